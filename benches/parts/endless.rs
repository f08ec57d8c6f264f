//! A game of falling blocks of any length.

use recess_rules::{
    AnyPlaythrough, GameCommand, Ms, Playthrough, ScriptLine, Setup,
    blocks::{self, Action, Blocks, Key, Shape},
};

/// Drops O pieces side by side, so that rows clear for ever. There is a piece a second, with about ten log entries.
pub fn script(length: Ms) -> (Playthrough<Blocks>, Vec<ScriptLine<Action>>) {
    let pieces = length as usize / 1_000;
    let start =
        Playthrough::start(Setup::new(1, blocks::Options { queue: vec![Shape::O; pieces + 1], ..Default::default() }));
    let act = |action| ScriptLine::Do(None, GameCommand::Act(action));
    let piece = |number: usize| {
        let (key, taps) =
            [(Key::Left, 4), (Key::Left, 2), (Key::Left, 0), (Key::Right, 2), (Key::Right, 4)][number % 5];
        let tap = [act(Action::Press(key)), ScriptLine::Wait(50), act(Action::Release(key)), ScriptLine::Wait(50)];
        let turns = vec![act(Action::Tap(Key::Cw)); 4];
        [tap.repeat(taps), turns, vec![ScriptLine::Wait(1_000 - 100 * taps as Ms), act(Action::Tap(Key::Drop))]]
            .concat()
    };
    (start.expect("a deal"), (0..pieces).flat_map(piece).collect())
}

pub fn played(length: Ms) -> Playthrough<Blocks> {
    let (mut play, script) = script(length);
    for line in script {
        match line {
            ScriptLine::Do(_, command) => {
                play.play(command);
            }
            ScriptLine::Wait(duration) => play.advance_to(play.now() + duration),
            ScriptLine::Pause | ScriptLine::Resume => {}
        }
    }
    assert_eq!(play.now(), length);
    play
}
