//! The speeds that the manual quotes.

mod parts;

use std::time::Duration;

use divan::{Bencher, counter::ItemsCount};
use parts::endless;
use recess::{app, session::Session};
use recess_rules::{
    AnyPlaythrough, Game, GameCommand, GameOrigin, Ms, Playthrough, Replay, Setup,
    blocks::Blocks,
    checkers::{self, Position, perft},
    from_ron,
    link::{self, Link, path::legal_pairs},
    to_ron,
};

const HOUR: Ms = 60 * 60 * 1_000;

fn main() {
    divan::Divan::default().max_time(Duration::from_secs(3)).config_with_args().main();
}

/// Searches a 12×6 board after `matches` pairs have been removed.
#[divan::bench(args = [0, 9, 18, 27])]
fn all_legal_pairs(bencher: Bencher, matches: usize) {
    let mut play = Playthrough::<Link>::start(Setup::new(1, link::Options::default())).expect("a deal");
    for _ in 0..matches {
        let pair = legal_pairs(play.game().board()).next().expect("a pair");
        for cell in pair {
            play.play(GameCommand::Act(link::Action::Pick(cell)));
        }
    }
    bencher.bench(|| legal_pairs(divan::black_box(play.game().board())).collect::<Vec<_>>());
}

#[divan::bench(counter = ItemsCount::new(87_946_884u64))]
fn perft_checkers_depth_6(bencher: Bencher) {
    let start = Position::of(&Setup::new(0, checkers::Options::default())).expect("the start");
    bencher.bench(|| perft(divan::black_box(&start), 6));
}

/// Items are milliseconds of game time, so 100 K a second is 100 times real time.
#[divan::bench(counter = ItemsCount::new(60_000u64))]
fn run_a_minute_in_16_ms_frames(bencher: Bencher) {
    let (start, script) = endless::script(60_000);
    bencher.bench_local(|| {
        let mut app = app::core();
        Session::new(start.duplicate(), GameOrigin::default()).open(app.world_mut());
        app::play_script::<Blocks>(&mut app, &script, 16);
        assert_eq!(app.world().resource::<Session>().play.now(), 60_000);
    });
}

/// Measures parsing the saved file and checking its replay.
#[divan::bench]
fn resume_an_hour(bencher: Bencher) {
    let text = to_ron(&Replay::of(&endless::played(HOUR), GameOrigin::default()));
    bencher.bench(|| Blocks::ID.rules().open(&from_ron(&text).expect("its own text")).expect("a true replay"));
}

#[divan::bench]
fn seek_to_the_end_of_an_hour(bencher: Bencher) {
    let play = endless::played(HOUR);
    bencher.bench(|| play.rewound().advance_to(HOUR));
}

/// Measures the part of a save that runs within the frame, which is making two copies.
#[divan::bench]
fn hand_an_hour_to_the_saver(bencher: Bencher) {
    let play = endless::played(HOUR);
    bencher.bench(|| [play.duplicate(), play.duplicate()]);
}
