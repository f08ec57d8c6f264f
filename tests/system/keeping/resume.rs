use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use recess::internals::{
    games::link::rules::{Link, Options},
    kit::GameId,
    shell::{
        keeping::Shelf,
        session::Session,
        state::{AppState, Page},
    },
};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::{desk::Desk, program::assert_fields, screens::copy_folder};

fn without_state(mut report: Value) -> Value {
    (report["state"], report["refused"]) = (Value::Null, Value::Null);
    report
}

#[test]
fn closing_the_window_loses_nothing_and_the_card_returns_to_it_paused() {
    for game in GameId::VARIANTS {
        let mut desk = Desk::new();
        desk.click(&game.key("card"));
        desk.tap(&[Space, Space, ArrowUp, Space]);
        desk.wait(537);
        desk.wait_until(|desk| desk.get::<Session>().play.mover_is_person());
        let before = without_state(desk.report());
        let mut desk = desk.reopen();
        desk.assert_shows("Continue");
        desk.click(&game.key("card"));
        assert_eq!((desk.state(), without_state(desk.report())), (AppState::Paused, before), "{game:?}");
    }
}

#[test]
fn what_is_on_disk_is_never_two_seconds_old() {
    let mut desk = Desk::playing::<Link>(Options::default(), "");
    for _ in 0..6 {
        (0..7).for_each(|_| (desk.wait(100), desk.flush()).1);
        let copy = tempfile::tempdir().unwrap();
        copy_folder(desk.folder.path(), copy.path());
        let survivor = Desk::at(Arc::new(copy));
        let shelf = survivor.get::<Shelf>();
        let saved = shelf.slots_of(GameId::Link).first().map_or(0, |slot| shelf.glimpse(slot).unwrap().time);
        assert!(desk.get::<Session>().play.now() - saved <= 1_200);
    }
}

#[test]
fn each_mode_keeps_its_own_and_starting_over_one_asks_first() {
    let mut desk = Desk::new();
    desk.click("link-card control-hint pause save-and-leave link-setup link-mode new-game");
    assert_fields(&desk.report(), json!({ "state": "Playing", "mode": "pocket" }));
    desk.click("control-shuffle pause save-and-leave link-setup new-game");
    assert_eq!(desk.page(), Some(Page::Replace));
    desk.click("cancel new-game replace-keep");
    assert_fields(&desk.report(), json!({ "state": "Paused", "mode": "pocket", "shuffles": 2 }));
    desk.click("save-and-leave link-setup new-game replace-confirm");
    assert_fields(&desk.report(), json!({ "state": "Playing", "shuffles": 3 }));
    let mut desk = desk.reopen();
    desk.click("link-setup continue-classic");
    assert_fields(&desk.report(), json!({ "mode": "classic", "hints": 2 }));
}

#[test]
fn a_daily_game_replaces_no_other() {
    let mut desk = Desk::new();
    desk.click("link-card control-hint pause save-and-leave daily link-daily control-shuffle");
    let mut desk = desk.reopen();
    desk.click("link-card");
    assert_fields(&desk.report(), json!({ "hints": 2, "shuffles": 3 }));
    desk.click("save-and-leave daily link-daily");
    assert_fields(&desk.report(), json!({ "state": "Paused", "hints": 3, "shuffles": 2 }));
}

#[test]
fn a_game_between_levels_is_kept_and_a_finished_one_is_not() {
    let mut desk = Desk::playing::<Link>(Options::default(), "AA");
    desk.clear_level();
    let mut desk = desk.reopen();
    desk.click("link-card");
    desk.wait_for_result();
    desk.click("next-level pause give-up give-up-confirm");
    assert!(desk.reopen().get::<Shelf>().slots_of(GameId::Link).is_empty());
}

#[test]
fn a_key_that_was_down_when_the_window_closed_is_not_down_afterwards() {
    let mut desk = Desk::new();
    desk.click("blocks-card");
    desk.key(ArrowLeft, bevy::input::ButtonState::Pressed);
    desk.frame(0);
    let piece = desk.report()["piece"].clone();
    let mut desk = desk.reopen();
    desk.click("blocks-card resume");
    desk.wait(2_200);
    assert_eq!(desk.report()["piece"], piece);
}
