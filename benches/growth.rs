//! Time and memory as a job grows tenfold, and tenfold again.

mod parts;

use std::{sync::mpsc, time::Duration};

use divan::{AllocProfiler, Bencher};
use parts::endless;
use recess::{
    app,
    platform::storage::{RecordId, Score, ScoreEdit, ScoreJournal, Store},
};
use recess_rules::{
    AnyPlaythrough, Game, GameOrigin, Ms, Playthrough, Replay, Setup, Size, from_ron,
    link::{self, Link},
    snake::{self, Snake},
    to_ron,
};
use tempfile::TempDir;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// The sides of square boards with about 150, 1,500 and 15,000 cells.
const SIDES: [usize; 3] = [12, 38, 120];

fn main() {
    divan::Divan::default().max_time(Duration::from_secs(2)).config_with_args().main();
}

/// Measures dealing a board and spawning its entities.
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
    let text = to_ron(&Replay::of(&endless::played(minutes * 60_000), GameOrigin::default()));
    bencher.bench(|| {
        let replay: Replay = from_ron(&text).expect("its own text");
        replay.game.rules().open(&replay).expect("a true replay")
    });
}

/// Start-up reads this list, and none of the replays in it.
#[divan::bench(args = [200, 2_000, 20_000])]
fn read_and_rank_saved_games(bencher: Bencher, count: u64) {
    let (_folder, store, _) = scores_of(count);
    bencher.bench(|| {
        let file = ScoreJournal::open(&store, mpsc::channel().0);
        file.scores().place_of(&file.scores().all()[0])
    });
}

#[divan::bench(args = [2_000, 20_000, 200_000])]
fn record_a_game(bencher: Bencher, count: u64) {
    let (_folder, store, sample) = scores_of(count);
    let mut file = ScoreJournal::open(&store, mpsc::channel().0);
    let fresh = || ScoreEdit::Add(Box::new(Score { id: RecordId::fresh(), ..sample.clone() }));
    bencher.bench_local(|| file.commit(&store, &fresh()).expect("a folder that can be written"));
}

/// Returns a folder with `count` games, of which the last 200 have replays, and one score to copy.
fn scores_of(count: u64) -> (TempDir, Store, Score) {
    let folder = tempfile::tempdir().expect("a folder");
    let store = Store::new(folder.path().into(), mpsc::channel().0);
    store.export("scores.ron", include_str!("../saves/v1/scores.ron")).expect("a file");
    let demo = ScoreJournal::open(&store, mpsc::channel().0).scores().all().to_vec();
    let mut lines = String::new();
    for (number, score) in (0..count).zip(demo.iter().cycle()) {
        let score = Score { id: RecordId(number), has_replay: number + 200 >= count, ..score.clone() };
        lines += &(serde_json::to_string(&score).expect("a score") + "\n");
    }
    store.export(ScoreJournal::NAME, lines).expect("a file");
    (folder, store, demo[0].clone())
}
