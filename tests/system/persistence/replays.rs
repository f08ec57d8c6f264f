use std::fs;

use bevy::prelude::{KeyCode::*, *};
use recess::session::{
    Session,
    state::{AppState, Page},
};
use recess_rules::snake::{Options, Snake};
use serde_json::json;

use crate::{
    program::{assert_fields, error_message, json_of, json_output, output, output_in},
    test_app::TestApp,
};

fn record(game: &str, script: &str) -> (serde_json::Value, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("replay"), "overwritten").unwrap();
    let state = json_of(&output_in(
        folder.path(),
        &format!("run {game} --seed 12345 --script - --record replay"),
        script.replace(',', "\n").as_bytes(),
    ));
    (state, fs::read_to_string(folder.path().join("replay")).unwrap())
}

/// Drives the snake round the board for eight seconds and then into the wall.
fn crashed() -> TestApp {
    let mut app = TestApp::playing::<Snake>(Options::default(), "");
    for (key, steps) in [(ArrowRight, 10), (ArrowUp, 8), (ArrowLeft, 22), (ArrowDown, 14), (ArrowRight, 40)] {
        app.tap(&[key]);
        app.wait(steps * 120);
    }
    app.wait_for_result();
    app
}

#[test]
fn a_checked_replay_prints_what_its_run_printed() {
    let games = [
        ("link --shift down", "hint, wait 300, pick 9 9, shuffle, pick 0 0, wait 50, pause"),
        ("blocks", "press left, wait 900, drop, cw, hold, wait 600000"),
        ("snake", "up, wait 300, down, left, wait 500"),
        ("checkers --seats 3", "move 6 14, wait 70, undo, move 9 18, resign, resign"),
    ];
    for (game, script) in games {
        let (state, replay) = record(game, script);
        assert!(replay.contains("seed: 12345,"));
        assert_eq!(json_output("replay - --check", &replay), state);
        assert_eq!(json_output("replay - --check", format!("\u{feff}{}", replay.replace('\n', "\r\n"))), state);
    }
}

#[test]
fn a_replay_that_lies_exits_with_one() {
    let (_, replay) = record("blocks", "left, drop, wait 20, drop, wait 600000");
    for (original, tampered) in [
        ("seed: 12345", "seed: 54321"),
        ("score: 0", "score: 800"),
        ("Left", "Right"),
        ("Left", "Hold"),
        ("time_ms: ", "time_ms: 1"),
        ("(20,", "(9000000,"),
    ] {
        let output = output("replay - --check", replay.replacen(original, tampered, 1));
        assert!(
            replay.contains(original) && output.status.code() == Some(1) && !output.stdout.is_empty(),
            "{tampered}"
        );
    }
}

#[test]
fn a_cut_endless_or_newer_replay_is_bad_input() {
    let (_, replay) = record("snake --wrap", "right, wait 100");
    for cut in (0..replay.trim_end().len()).step_by(37) {
        assert!(error_message("replay - --check", &replay[..cut]).contains("line"));
    }
    assert!(
        error_message("replay - --check", replay.replace("time_ms: 100", "time_ms: 99999999999999"))
            .contains("30 days")
    );
    assert!(error_message("replay - --check", replay.replace("version: 2", "version: 3")).contains("newer version"));
    assert!(error_message("replay - --check", replay.replace("dealer: 1", "dealer: 2")).contains("dealer 2"));
    assert!(
        error_message("replay - --check", replay.replace("size: None", "size: Some(\"9999x9999\")")).contains("256")
    );
    assert!(error_message("replay - --check", "(".repeat(100_000)).contains("damaged"));
    assert!(error_message("replay /dev/zero --check", "").contains("16 MiB"));
    assert!(error_message("replay -", replay.replace("Act(Right)", "Act(Left)")).contains("do not lead"));
}

#[test]
fn the_viewer_rolls_steps_changes_speed_and_seeks() {
    let mut app = crashed();
    let ended = app.report();
    let now = |app: &TestApp| app.get::<Session>().play.now();
    app.click("to-menu replays watch-");
    app.wait(1_000);
    assert_eq!((app.state(), now(&app)), (AppState::Replaying, 1_000));
    app.click("slower slower slower");
    app.wait(1_000);
    assert_eq!(now(&app), 1_250);
    app.click("step-forward");
    app.wait(1_000);
    assert_eq!(now(&app), 1_320);
    app.click("step-back");
    assert_eq!(now(&app), 1_200);
    app.click("seek");
    assert!(now(&app).abs_diff(ended["time_ms"].as_u64().unwrap() / 2) < 30);
    app.click(&format!("{} roll", "faster ".repeat(7)));
    app.assert_shows("16×");
    app.wait(400);
    assert_fields(
        &app.report(),
        json!({ "board": ended["board"], "time_ms": ended["time_ms"], "entities": ended["entities"] }),
    );
    app.tap(&[Escape]);
    assert_eq!((app.state(), app.page()), (AppState::MainMenu, Some(Page::Replays)));
}

#[test]
fn play_from_here_and_going_back_take_over_after_a_countdown() {
    let mut app = crashed();
    let ended = app.get::<Session>().play.now();
    app.click("go-back-seconds");
    assert_fields(&app.report(), json!({ "state": "Playing", "time_ms": ended - 5_000 }));
    assert!(app.find("countdown").is_some() && app.get::<Session>().origin.assisted);

    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
    app.click("watch-replay");
    app.wait(600);
    app.click("play-from-here");
    app.tap(&[ArrowDown]);
    app.wait(1_700);
    assert_fields(&app.report(), json!({ "state": "Playing", "head": [11, 20] }));
}

#[test]
fn an_exported_replay_opens_elsewhere() {
    let mut app = crashed();
    let ended = app.report();
    app.click("to-menu replays export-");
    let file = app.folder.path().join("exported/snake-2026-12-25-120000.ron");
    app.assert_shows(file.to_str().unwrap());
    assert_eq!(json_output("replay - --check", fs::read(&file).unwrap()), ended);
    assert!(fs::metadata(&file).unwrap().len() < 2_000);

    let mut elsewhere = TestApp::new();
    elsewhere.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: file });
    elsewhere.settle();
    assert_eq!(elsewhere.state(), AppState::Replaying);
}
