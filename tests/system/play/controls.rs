use bevy::prelude::{KeyCode::*, *};
use recess::internals::{
    games::link::rules::{Item, Link, Options},
    shell::{settings::Settings, state::Page},
};

use crate::desk::{Desk, setup};

#[test]
fn a_rebound_key_works_is_kept_and_shows_in_help() {
    let mut desk = Desk::new();
    desk.click("settings controls tab-link-name control-hint-FirstKey");
    desk.tap(&[KeyH]);
    assert_eq!(desk.focus(), Some("control-hint-FirstKey"));
    desk.click("control-hint-Pad");
    desk.tap_pad(&[GamepadButton::LeftTrigger]);

    let mut desk = desk.reopen();
    desk.start::<Link>(&setup(Options::default(), ""));
    desk.tap(&[F5]);
    assert_eq!(desk.game::<Link>().own().stock(Item::Hint).unwrap(), 3);
    desk.tap(&[KeyH, F6]);
    desk.tap_pad(&[GamepadButton::LeftTrigger]);
    assert_eq!(desk.game::<Link>().own().stock(Item::Hint).unwrap(), 1);
    desk.tap(&[F1]);
    assert!(desk.texts().contains(&"H".into()) && desk.shows("Pad LB") && !desk.shows("F5"));
}

#[test]
fn a_clash_is_pointed_out_until_it_is_reset() {
    let mut desk = Desk::new();
    desk.click("settings controls tab-snake-name control-up-SecondKey");
    desk.tap(&[KeyM]);
    assert_eq!(desk.text_of("clash"), "M is also bound to “Mute”.");
    assert!(!desk.get::<Settings>().sound.muted, "the key that is being bound does nothing else");
    desk.click("controls-reset");
    assert_eq!(desk.find("clash"), None);
}

#[test]
fn the_usual_bindings_do_not_clash() {
    let mut desk = Desk::new();
    desk.click("settings controls");
    for tab in ["tab-controls-general", "tab-link-name", "tab-blocks-name", "tab-snake-name", "tab-checkers-name"] {
        desk.click(tab);
        assert_eq!(desk.find("clash"), None, "{tab}");
    }
}

#[test]
fn escape_keeps_a_binding_and_the_page() {
    let mut desk = Desk::new();
    desk.click("settings controls control-mute-FirstKey");
    desk.tap(&[Escape]);
    assert_eq!((desk.page(), desk.get::<Settings>().bindings.len()), (Some(Page::Controls(None)), 0));
}

#[test]
fn m_mutes_and_f11_fills_the_screen_but_music_starts_off() {
    let mut desk = Desk::new();
    assert!(!desk.get::<Settings>().sound.music);
    desk.tap(&[KeyM, F11]);
    assert!(desk.get::<Settings>().sound.muted && desk.get::<Settings>().display.full_screen);
}

#[test]
fn only_a_first_game_shows_tips() {
    let mut desk = Desk::playing::<Link>(Options::default(), "");
    assert!(desk.find("tips").is_some());
    desk.click("pause give-up give-up-confirm");
    desk.wait_for_result();
    desk.click("new-game");
    assert!(desk.find("tips").is_none());
}
