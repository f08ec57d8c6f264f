//! A game of falling blocks of any length.

use recess::internals::{
    games::blocks::rules::{self as blocks, Action, Blocks, Key, Shape},
    kit::{AnyPlaythrough, Deed, Ms, Order, Playthrough, Setup},
};

/// Squares side by side, which clear for ever: a piece a second, with about ten log entries each.
pub fn script(length: Ms) -> (Playthrough<Blocks>, Vec<Order<Action>>) {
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

pub fn played(length: Ms) -> Playthrough<Blocks> {
    let (mut play, script) = script(length);
    for order in script {
        match order {
            Order::Do(_, deed) => _ = play.play(deed),
            Order::Wait(span) => play.advance_to(play.now() + span),
            Order::Pause | Order::Resume => {}
        }
    }
    assert_eq!(play.now(), length);
    play
}
