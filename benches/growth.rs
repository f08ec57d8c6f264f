//! Time and memory as a job grows tenfold, and tenfold again.

mod parts;

use std::time::Duration;

use divan::{AllocProfiler, Bencher};
use parts::endless;
use recess::internals::{
    app,
    games::{
        self,
        link::rules::{self as link, Link},
        snake::rules::{self as snake, Snake},
    },
    kit::{AnyPlaythrough, Game, Ms, Origin, Playthrough, Replay, Setup, Size, from_ron, to_ron},
    store::{GameNumber, Score, Scores},
};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// Of square boards with about 150, 1,500 and 15,000 cells.
const SIDES: [usize; 3] = [12, 38, 120];

fn main() {
    divan::Divan::default().max_time(Duration::from_secs(2)).config_with_args().main();
}

/// From the deal to a board of entities.
fn open<G: Game>(bencher: Bencher, options: G::Options) {
    bencher.with_inputs(app::core).bench_local_refs(|app| {
        app::state_of(app, Playthrough::<G>::start(Setup::new(1, options.clone())).expect("a deal").duplicate())
    });
}

#[divan::bench(args = SIDES)]
fn open_a_link_board(bencher: Bencher, side: usize) {
    open::<Link>(
        bencher,
        link::Options { mode: link::Mode::Relaxed, size: Size::new(side, side), ..Default::default() },
    );
}

#[divan::bench(args = SIDES)]
fn open_a_snake_board(bencher: Bencher, side: usize) {
    open::<Snake>(bencher, snake::Options { size: Size::new(side, side), ..Default::default() });
}

#[divan::bench(args = [1, 10, 100])]
fn resume_minutes(bencher: Bencher, minutes: Ms) {
    let text = to_ron(&Replay::of(&endless::played(minutes * 60_000), Origin::default()));
    bencher.bench(|| {
        let replay: Replay = from_ron(&text).expect("its own text");
        games::rulebook(replay.game).open(&replay).expect("a true replay")
    });
}

/// Start-up reads this list, and none of the replays in it.
#[divan::bench(args = [200, 2_000, 20_000])]
fn read_and_rank_saved_games(bencher: Bencher, count: u64) {
    let mut scores: Scores = from_ron(include_str!("../saves/v1/scores.ron")).expect("the demo's scores");
    let copies = (0..count).zip(scores.games.iter().cycle());
    scores.games = copies.map(|(number, score)| Score { number: GameNumber(number), ..score.clone() }).collect();
    let text = to_ron(&scores);
    bencher.bench(|| from_ron::<Scores>(&text).map(|scores| scores.place_of(&scores.games[0])).expect("its own text"));
}
