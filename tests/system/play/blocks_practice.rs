//! Lessons, puzzles, openers, charts and the review, in the app.

use bevy::prelude::{KeyCode::*, *};
use recess::{
    games::blocks::entities::Advice,
    session::state::{AppState, Page},
};
use recess_rules::{
    GameId,
    blocks::{Blocks, Mode, Shape},
};
use serde_json::json;

use super::blocks_modes::options;
use crate::{
    program::{assert_fields, error_message, json_output, lines_of, run},
    test_app::TestApp,
};

#[test]
fn the_first_lesson_is_failed_retried_and_solved_by_pad_with_a_hint() {
    use GamepadButton::*;
    let mut app = TestApp::new();
    app.click("blocks-modes mode-lesson lesson-1");
    app.assert_shows("Empty the field");
    app.tap_pad(&[DPadUp, West]);
    app.wait_until(|app| app.shows("out of reach"));
    app.wait(500);
    app.tap_pad(&[LeftThumb, West]);
    let advice = |app: &mut TestApp| app.world().query::<&Advice>().single(app.inner.world()).unwrap().0;
    app.wait_until(|app| advice(app).is_some());
    assert_eq!(advice(&mut app).map(|piece| (piece.shape, piece.x)), Some((Shape::I, 9)));
    app.tap_pad(&[LeftTrigger, South, DPadRight, DPadRight, DPadRight, DPadRight, DPadUp]);
    app.wait_for_result();
    app.click("blocks-next-exercise");
    assert_fields(&app.report(), json!({ "mode": "lesson", "level": 2 }));
    let mut app = app.reopen();
    app.click("blocks-modes");
    assert_eq!(app.text_of("progress-lesson"), "1 of 10 done");
}

#[test]
fn a_hint_for_the_other_piece_says_to_use_hold() {
    let mut app =
        TestApp::playing::<Blocks>(recess_rules::blocks::Options { level: 3, ..options(Mode::Puzzle, "") }, "");
    app.tap(&[F5]);
    app.wait_until(|app| app.find("notice").is_some());
    app.assert_shows("Use Hold first");
}

#[test]
fn a_copied_game_is_followed_as_an_opener_and_resumes() {
    let mut app = TestApp::playing::<Blocks>(options(Mode::Zen, "OI"), "");
    app.tap(&[ArrowLeft, Space, ArrowRight, Space]);
    app.click("pause fumen-game save-and-leave blocks-modes mode-opener fumen-follow");
    app.tap(&[Space, ArrowLeft, Space]);
    let mut app = app.reopen();
    app.click("blocks-setup continue-opener resume");
    app.wait(1_550);
    assert_eq!(app.report()["pieces"], 1);
    app.tap(&[ArrowRight, Space]);
    assert_eq!(app.state(), AppState::Won);
}

#[test]
fn a_result_charts_the_game_and_its_review_opens_the_replay_at_a_mistake() {
    let mut app = TestApp::playing::<Blocks>(options(Mode::Sprint, ""), "");
    app.wait(1_550);
    while app.state() == AppState::Playing {
        app.wait(1_000);
        app.tap(&[Space]);
    }
    app.wait_for_result();
    let chart = app.find("blocks-pace-chart").unwrap();
    assert!(app.world().get::<Children>(chart).unwrap().len() >= 3 && app.find("blocks-attack-chart").is_some());
    app.click("blocks-review");
    app.wait_until(|app| app.find("mistake-3").is_some());
    app.click("mistake-2");
    let advice = app.world().query::<&Advice>().single(app.inner.world()).unwrap().0.unwrap();
    assert!(app.state() == AppState::Replaying && app.game::<Blocks>().own().field().stack().fits(advice));
    app.tap(&[Escape]);
    app.settle();
    assert_eq!(app.page(), Some(Page::Own(GameId::Blocks, "review")));
}

#[test]
fn the_command_line_solves_a_puzzle_and_takes_the_new_options() {
    let solution = json_output("solve blocks --mode puzzle --level 40", "");
    let state = run("blocks --mode puzzle --level 40", "", &lines_of(&solution["moves"]).replace('\n', ","));
    assert_fields(&state, json!({ "state": "Won", "level": 40, "refused": 0 }));

    let state =
        run("blocks --mode custom --custom Gravity=21,previews=1,hold=off --rule-set surge", "", "wait 500, hold");
    assert_fields(&state, json!({ "pieces": 1, "refused": 1 }));
    assert_eq!(run("blocks --mode master", "", "drop")["grade"], "9");
    assert!(error_message("run blocks --mode sprint --rows 30", "").contains("20, 40 or 100"));
    assert!(error_message("run blocks --mode custom --custom gravity=22", "").contains("gravity"));
    assert!(error_message("run blocks --rule-set surge", "").contains("--rule-set"));
    assert!(error_message("bot blocks --mode sprint --redo-faults", "").contains("--redo-faults"));
}
