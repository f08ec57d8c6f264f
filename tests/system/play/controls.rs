use bevy::prelude::{KeyCode::*, *};
use recess::session::{settings::Settings, state::Page};
use recess_rules::link::{Item, Link, Options};

use crate::test_app::{TestApp, setup};

#[test]
fn a_rebound_key_works_is_kept_and_shows_in_help() {
    let mut app = TestApp::new();
    app.click("settings controls tab-link-name control-hint-FirstKey");
    app.tap(&[KeyH]);
    assert_eq!(app.focus(), Some("control-hint-FirstKey"));
    app.click("control-hint-Pad");
    app.tap_pad(&[GamepadButton::LeftTrigger]);

    let mut app = app.reopen();
    app.start::<Link>(&setup(Options::default(), ""));
    app.tap(&[F5]);
    assert_eq!(app.game::<Link>().own().stock(Item::Hint).unwrap(), 3);
    app.tap(&[KeyH, F6]);
    app.tap_pad(&[GamepadButton::LeftTrigger]);
    assert_eq!(app.game::<Link>().own().stock(Item::Hint).unwrap(), 1);
    app.tap(&[F1]);
    assert!(app.texts().contains(&"H".into()) && app.shows("Pad LB") && !app.shows("F5"));
}

#[test]
fn a_clash_is_pointed_out_until_it_is_reset() {
    let mut app = TestApp::new();
    app.click("settings controls tab-snake-name control-up-SecondKey");
    app.tap(&[KeyM]);
    assert_eq!(app.text_of("clash"), "M is also bound to “Mute”.");
    assert!(!app.get::<Settings>().sound.muted, "the key that is being bound does nothing else");
    app.click("controls-reset");
    assert_eq!(app.find("clash"), None);
}

#[test]
fn the_default_bindings_do_not_clash() {
    let mut app = TestApp::new();
    app.click("settings controls");
    for tab in ["tab-controls-general", "tab-link-name", "tab-blocks-name", "tab-snake-name", "tab-checkers-name"] {
        app.click(tab);
        assert_eq!(app.find("clash"), None, "{tab}");
    }
}

#[test]
fn escape_keeps_a_binding_and_the_page() {
    let mut app = TestApp::new();
    app.click("settings controls control-mute-FirstKey");
    app.tap(&[Escape]);
    assert_eq!((app.page(), app.get::<Settings>().bindings.len()), (Some(Page::Controls(None)), 0));
}

#[test]
fn m_mutes_and_f11_fills_the_screen_but_music_starts_off() {
    let mut app = TestApp::new();
    assert!(!app.get::<Settings>().sound.music);
    app.tap(&[KeyM, F11]);
    assert!(app.get::<Settings>().sound.muted && app.get::<Settings>().display.full_screen);
}

#[test]
fn only_a_first_game_shows_tips() {
    let mut app = TestApp::playing::<Link>(Options::default(), "");
    assert!(app.find("tips").is_some());
    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
    app.click("new-game");
    assert!(app.find("tips").is_none());
}
