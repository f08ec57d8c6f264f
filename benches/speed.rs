//! The speeds that the manual quotes.

use std::time::Duration;

use divan::{Bencher, counter::ItemsCount};
use recess::internals::{
    app,
    games::{
        self,
        blocks::rules::{self as blocks, Action, Blocks, Key, Shape},
        checkers::rules::{self as checkers, Position, perft},
        link::rules::{self as link, Link, path::legal_pairs},
    },
    kit::{AnyPlaythrough, Deed, Game, Ms, Order, Origin, Playthrough, Replay, Setup, from_ron, to_ron},
    shell::session::Session,
};

const HOUR: Ms = 60 * 60 * 1_000;

fn main() {
    divan::Divan::default().max_time(Duration::from_secs(3)).config_with_args().main();
}

/// A 12×6 board, after so many matches.
#[divan::bench(args = [0, 9, 18, 27])]
fn all_legal_pairs(bencher: Bencher, matches: usize) {
    let mut play = Playthrough::<Link>::start(Setup::new(1, link::Options::default())).expect("a deal");
    for _ in 0..matches {
        let pair = legal_pairs(play.game().board()).next().expect("a pair");
        pair.into_iter().for_each(|cell| _ = play.play(Deed::Act(link::Action::Pick(cell))));
    }
    bencher.bench(|| legal_pairs(divan::black_box(play.game().board())).collect::<Vec<_>>());
}

#[divan::bench(counter = ItemsCount::new(87_946_884u64))]
fn perft_checkers_depth_6(bencher: Bencher) {
    let start = Position::of(&Setup::new(0, checkers::Options::default())).expect("the start");
    bencher.bench(|| perft(divan::black_box(&start), 6));
}

/// Squares side by side, which clear for ever: a piece a second, with about ten log entries each.
fn endless_blocks(length: Ms) -> (Playthrough<Blocks>, Vec<Order<Action>>) {
    let pieces = length as usize / 1_000;
    let start =
        Playthrough::start(Setup::new(1, blocks::Options { queue: vec![Shape::O; pieces + 1], ..Default::default() }));
    let act = |action| Order::Do(None, Deed::Act(action));
    let piece = |number: usize| {
        let (key, taps) =
            [(Key::Left, 4), (Key::Left, 2), (Key::Left, 0), (Key::Right, 2), (Key::Right, 4)][number % 5];
        let tap = [act(Action::Press(key)), Order::Wait(50), act(Action::Release(key)), Order::Wait(50)];
        let turns = vec![act(Action::Tap(Key::Cw)); 4];
        [tap.repeat(taps), turns, vec![Order::Wait(1_000 - 100 * taps as Ms), act(Action::Tap(Key::Drop))]].concat()
    };
    (start.expect("a deal"), (0..pieces).flat_map(piece).collect())
}

/// Items are milliseconds of game time, so 100 K a second is 100 times real time.
#[divan::bench(counter = ItemsCount::new(60_000u64))]
fn run_a_minute_in_16_ms_frames(bencher: Bencher) {
    let (start, script) = endless_blocks(60_000);
    bencher.bench_local(|| {
        let mut app = app::core();
        Session::new(start.duplicate(), Origin::default()).open(app.world_mut());
        app::play_script::<Blocks>(&mut app, &script, 16);
        assert_eq!(app.world().resource::<Session>().play.now(), 60_000);
    });
}

fn an_hour_of_blocks() -> Playthrough<Blocks> {
    let (mut play, script) = endless_blocks(HOUR);
    for order in script {
        match order {
            Order::Do(_, deed) => _ = play.play(deed),
            Order::Wait(span) => play.advance_to(play.now() + span),
            Order::Pause | Order::Resume => {}
        }
    }
    assert_eq!(play.now(), HOUR);
    play
}

/// From the text of its file to a checked game.
#[divan::bench]
fn resume_an_hour(bencher: Bencher) {
    let text = to_ron(&Replay::of(&an_hour_of_blocks(), Origin::default()));
    bencher.bench(|| games::rulebook(Blocks::ID).open(&from_ron(&text).expect("its own text")).expect("a true replay"));
}

#[divan::bench]
fn seek_to_the_end_of_an_hour(bencher: Bencher) {
    let play = an_hour_of_blocks();
    bencher.bench(|| play.wound_back().advance_to(HOUR));
}

/// The part of a save that the frame does: two copies.
#[divan::bench]
fn hand_an_hour_to_the_saver(bencher: Bencher) {
    let play = an_hour_of_blocks();
    bencher.bench(|| [play.duplicate(), play.duplicate()]);
}
