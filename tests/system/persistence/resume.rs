use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use recess::session::{
    Session,
    persistence::SavedGames,
    state::{AppState, Page},
};
use recess_rules::{
    GameId,
    link::{Link, Options},
};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::{program::assert_fields, screens::copy_folder, test_app::TestApp};

fn without_state(mut report: Value) -> Value {
    report["state"] = Value::Null;
    report["refused"] = Value::Null;
    report
}

#[test]
fn closing_the_window_loses_nothing_and_the_card_returns_to_it_paused() {
    for game in GameId::VARIANTS {
        let mut app = TestApp::new();
        app.click(&game.key("card"));
        app.tap(&[Space, Space, ArrowUp, Space]);
        app.wait(537);
        app.wait_until(|app| app.get::<Session>().play.mover_is_person());
        let before = without_state(app.report());
        let mut app = app.reopen();
        app.assert_shows("Continue");
        app.click(&game.key("card"));
        assert_eq!((app.state(), without_state(app.report())), (AppState::Paused, before), "{game:?}");
    }
}

#[test]
fn what_is_on_disk_is_never_two_seconds_old() {
    let mut app = TestApp::playing::<Link>(Options::default(), "");
    for _ in 0..6 {
        for _ in 0..7 {
            app.wait(100);
            app.flush();
        }
        let copy = tempfile::tempdir().unwrap();
        copy_folder(app.folder.path(), copy.path());
        let restarted = TestApp::at(Arc::new(copy));
        let saved_games = restarted.get::<SavedGames>();
        let saved =
            saved_games.slots_of(GameId::Link).first().map_or(0, |slot| saved_games.summary(slot).unwrap().time);
        assert!(app.get::<Session>().play.now() - saved <= 1_200);
    }
}

#[test]
fn each_mode_keeps_its_own_and_starting_over_one_asks_first() {
    let mut app = TestApp::new();
    app.click("link-card control-hint pause save-and-leave link-setup link-mode new-game");
    assert_fields(&app.report(), json!({ "state": "Playing", "mode": "pocket" }));
    app.click("control-shuffle pause save-and-leave link-setup new-game");
    assert_eq!(app.page(), Some(Page::Replace));
    app.click("cancel new-game replace-keep");
    assert_fields(&app.report(), json!({ "state": "Paused", "mode": "pocket", "shuffles": 2 }));
    app.click("save-and-leave link-setup new-game replace-confirm");
    assert_fields(&app.report(), json!({ "state": "Playing", "shuffles": 3 }));
    let mut app = app.reopen();
    app.click("link-setup continue-classic");
    assert_fields(&app.report(), json!({ "mode": "classic", "hints": 2 }));
}

#[test]
fn a_daily_game_replaces_no_other() {
    let mut app = TestApp::new();
    app.click("link-card control-hint pause save-and-leave daily link-daily control-shuffle");
    let mut app = app.reopen();
    app.click("link-card");
    assert_fields(&app.report(), json!({ "hints": 2, "shuffles": 3 }));
    app.click("save-and-leave daily link-daily");
    assert_fields(&app.report(), json!({ "state": "Paused", "hints": 3, "shuffles": 2 }));
}

#[test]
fn a_game_between_levels_is_kept_and_a_finished_one_is_not() {
    let mut app = TestApp::playing::<Link>(Options::default(), "AA");
    app.clear_level();
    let mut app = app.reopen();
    app.click("link-card");
    app.wait_for_result();
    app.click("next-level pause give-up give-up-confirm");
    assert!(app.reopen().get::<SavedGames>().slots_of(GameId::Link).is_empty());
}

#[test]
fn a_key_that_was_down_when_the_window_closed_is_not_down_afterwards() {
    let mut app = TestApp::new();
    app.click("blocks-card");
    app.key(ArrowLeft, bevy::input::ButtonState::Pressed);
    app.frame(0);
    let piece = app.report()["piece"].clone();
    let mut app = app.reopen();
    app.click("blocks-card resume");
    app.wait(2_200);
    assert_eq!(app.report()["piece"], piece);
}
