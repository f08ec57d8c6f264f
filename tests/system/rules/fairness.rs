//! There is no way to stall for ever, to win by resigning, or to rank with an easier game.

use recess_rules::{
    AnyPlaythrough, GameCommand, GameOrigin, Playthrough, Replay, Setup,
    blocks::{self, Action, Blocks, Key},
    from_ron, to_ron,
};
use serde_json::json;

use crate::{
    program::{assert_fields, json_output, run},
    test_app::setup,
};

/// An O rests on a ledge, with half of it over the edge.
fn on_a_ledge(rules: u16) -> Playthrough<Blocks> {
    let queue = blocks::Options::parse_queue("OO").unwrap();
    let options = blocks::Options { mode: blocks::Mode::Sprint, queue, ..Default::default() };
    let mut play = Playthrough::<Blocks>::start(Setup { rules, ..setup(options, "....##....") }).unwrap();
    for key in [Key::Soft; 18].into_iter().chain([Key::Right]) {
        play.play(GameCommand::Act(Action::Tap(key)));
    }
    play
}

fn hover(play: &mut Playthrough<Blocks>, at_rest: &[Action]) -> Option<u64> {
    for _ in 0..100 {
        for &action in at_rest.iter().chain(&[Action::Tap(Key::Right)]) {
            play.play(GameCommand::Act(action));
        }
        play.advance_to(play.now() + 900);
        play.play(GameCommand::Act(Action::Tap(Key::Left)));
        if play.game().own().stats().pieces > 0 {
            return Some(play.now());
        }
    }
    None
}

#[test]
fn a_replay_of_version_1_keeps_its_rule() {
    let mut play = on_a_ledge(1);
    assert_eq!(hover(&mut play, &[]), None);
    let text =
        to_ron(&Replay::of(&play, GameOrigin::default())).replace("version: 2", "version: 1").replace("rules: 1,", "");
    let replay: Replay = from_ron(&text).unwrap();
    assert!(!text.contains("rules") && replay.game.rules().open(&replay).is_ok());
}

#[test]
fn a_resignation_counts_on_anybodys_turn() {
    let state = run("checkers", "", "2: resign, 1: resign");
    assert_fields(&state, json!({ "state": "Won", "places": [1, 2], "refused": 1 }));
    assert_fields(
        &run("checkers --seats 3", "", "3: resign, 3: resign, 9: resign"),
        json!({ "turn": 1, "refused": 2 }),
    );
}

#[test]
fn the_rival_of_a_bots_race_plays() {
    let race = &json_output("bot link --mode race --seed 1 --skill 3", "")["games"][0];
    assert!(race["players"][1]["score"].as_u64().unwrap() > 0 && race["refused"] == 0, "{race}");
}
