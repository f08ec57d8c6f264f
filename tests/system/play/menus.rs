use std::{collections::BTreeSet, time::Duration};

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::{KeyCode::*, *},
    text::{FontAtlasSet, TextLayoutInfo},
};
use recess::internals::{
    games::link::rules::{Link, Options},
    kit::GameId,
    shell::{
        pace::Pace,
        state::{AppState, Page},
        ui::focus::{Adjust, Focusable, Steer},
    },
};
use serde_json::json;
use strum::VariantArray;

use crate::{desk::Desk, program::assert_fields, screens::visit_every_screen};

#[test]
fn the_setup_page_chooses_what_the_card_plays() {
    let mut desk = Desk::new();
    desk.tap(&[ArrowDown, Enter]);
    assert_eq!((desk.page(), desk.focus()), (Some(Page::Setup(GameId::Link)), Some("new-game")));
    desk.click("link-level-right link-level-right new-game");
    assert_fields(&desk.report(), json!({ "level": 3 }));
    let mut desk = desk.reopen();
    desk.click("link-setup link-mode back link-card");
    assert_fields(&desk.report(), json!({ "mode": "pocket", "level": 1 }));
}

#[test]
fn the_pause_screen_resumes_helps_and_gives_up() {
    let mut desk = Desk::playing::<Link>(Options::default(), "");
    desk.set_focus(false);
    assert_eq!(desk.state(), AppState::Playing, "a new window has had no focus to lose");
    desk.lose_focus();
    desk.wait(5_000);
    desk.click("help");
    desk.assert_shows("two turns");
    desk.tap(&[Escape]);
    desk.click("resume");
    assert_fields(&desk.report(), json!({ "state": "Playing", "time_ms": 0, "entities": 72 }));
    // The key that presses Resume picks no tile.
    desk.tap(&[Escape, Enter]);
    assert_fields(&desk.report(), json!({ "state": "Playing", "selected": null }));
    desk.click("pause give-up give-up-confirm");
    assert_eq!(desk.state(), AppState::Lost);
}

#[test]
fn about_has_the_version_and_quit_passes_through_exiting() {
    let mut desk = Desk::new();
    desk.click("about");
    desk.assert_shows(env!("CARGO_PKG_VERSION"));
    desk.click("back quit");
    assert_eq!((desk.state(), desk.app.should_exit()), (AppState::Exiting, Some(AppExit::Success)));
}

#[test]
fn any_key_skips_a_celebration() {
    let mut desk = Desk::playing::<Link>(Options::default(), "AA");
    desk.pick(&[[0, 0], [0, 1]]);
    desk.wait(400);
    assert!(desk.find("celebration").is_some() && desk.find("headline").is_none());
    desk.tap(&[Enter]);
    assert!(desk.find("celebration").is_none() && desk.find("headline").is_some() && desk.state() == AppState::Won);
}

#[test]
fn the_pad_reaches_every_button_of_every_screen_and_the_focus_always_shows() {
    visit_every_screen(&mut Desk::demo(), |desk, screen| {
        let all: BTreeSet<Entity> =
            desk.world().query_filtered::<Entity, With<Focusable>>().iter(desk.app.world()).collect();
        let first = desk.get::<InputFocus>().get().filter(|_| !all.is_empty());
        let (mut reached, mut unvisited) = (BTreeSet::from_iter(first), Vec::from_iter(first));
        while let Some(from) = unvisited.pop() {
            let ways =
                [GamepadButton::DPadUp, GamepadButton::DPadDown, GamepadButton::DPadLeft, GamepadButton::DPadRight];
            for way in ways.into_iter().take(if desk.world().get::<Adjust>(from).is_some() { 2 } else { 4 }) {
                desk.world().resource_mut::<InputFocus>().set(from, FocusCause::Navigated);
                // A canvas keeps the focus until its cursor is at the edge.
                for _ in 0..if desk.world().get::<Steer>(from).is_some() { 40 } else { 1 } {
                    if desk.get::<InputFocus>().get() == Some(from) {
                        desk.tap_pad(&[way]);
                    }
                }
                let to = desk.get::<InputFocus>().get().unwrap();
                assert!(desk.world().get::<Outline>(to).is_some() && desk.count::<Outline>() == 1, "{screen}");
                unvisited.extend(reached.insert(to).then_some(to));
            }
        }
        let missed: Vec<_> = all.difference(&reached).map(|&entity| desk.app.world().get::<Name>(entity)).collect();
        assert!(missed.is_empty(), "{screen}: {missed:?}");
    });
}

#[test]
fn a_screen_at_rest_asks_for_no_frames() {
    let mut desk = Desk::new();
    let wish = |desk: &mut Desk, buttons: &str| {
        desk.click(buttons);
        desk.wait(1_500);
        desk.flush();
        desk.wait_until(|desk| desk.get::<Pace>().wait() != Some(Duration::from_millis(100)));
        desk.get::<Pace>().wait()
    };
    assert_eq!(wish(&mut desk, ""), None);
    assert_eq!(wish(&mut desk, "checkers-card"), None);
    assert_eq!(wish(&mut desk, "pause"), None);
    assert!(
        wish(&mut desk, "save-and-leave link-card") > Some(Duration::ZERO),
        "a running clock wakes it now and then"
    );
}

#[test]
fn playing_leaves_no_entity_behind() {
    let mut desk = Desk::new();
    let mut after_a_round = || {
        for game in GameId::VARIANTS {
            desk.click(&game.key("card"));
            desk.tap(&[Space, ArrowUp, Space]);
            desk.wait(300);
            desk.wait_until(|desk| desk.get::<recess::internals::shell::session::Session>().play.mover_is_person());
            desk.click("pause give-up give-up-confirm");
            desk.wait_for_result();
            desk.click("to-menu");
        }
        desk.wait(4_000);
        (
            desk.world().query::<()>().iter(desk.app.world()).count(),
            desk.get::<Assets<Mesh>>().len(),
            desk.get::<Assets<ColorMaterial>>().len(),
        )
    };
    assert_eq!(after_a_round(), after_a_round());
}

#[test]
fn a_font_that_comes_again_is_not_loaded_anew() {
    let (mut desk, mut fonts) = (Desk::new(), BTreeSet::new());
    let mut fonts_after_a_round = || {
        desk.click("settings back link-setup new-game");
        desk.wait(12_000);
        desk.click("pause save-and-leave");
        fonts.extend(desk.get::<FontAtlasSet>().keys().map(|key| key.id));
        fonts.len()
    };
    let counts = [(); 5].map(|()| fonts_after_a_round());
    assert_eq!(counts[2], counts[4], "{counts:?}");
}

#[test]
fn dragging_the_window_through_many_sizes_frees_their_glyphs_but_none_that_is_shown() {
    let mut desk = Desk::new();
    desk.click("link-setup new-game");
    let at_first = desk.get::<Assets<Image>>().len();
    for height in (480..2_160).step_by(60) {
        desk.resize(height * 16 / 9, height, 1.0);
        desk.settle();
        let world = desk.world();
        let mut texts = world.query::<&TextLayoutInfo>();
        let mut glyphs = texts.iter(world).flat_map(|text| &text.glyphs).peekable();
        let images = world.resource::<Assets<Image>>();
        assert!(
            glyphs.peek().is_some() && glyphs.all(|glyph| images.contains(glyph.atlas_info.texture)),
            "at {height}"
        );
        assert!(images.len() < at_first + 20, "{} images at {height}, from {at_first}", images.len());
    }
}

#[test]
fn a_widget_is_deaf_once_an_earlier_key_of_the_frame_has_closed_its_game() {
    let mut desk = Desk::demo();
    desk.click("replays");
    for (widget, key) in [
        ("step-forward", Enter),
        ("step-back", Enter),
        ("roll", Space),
        ("play-from-here", Enter),
        ("seek", ArrowRight),
    ] {
        desk.click("watch-");
        recess::internals::shell::ui::focus::go_to(desk.world(), widget);
        desk.queue_tap(Escape);
        desk.tap(&[key]);
        desk.settle();
        assert_eq!((desk.state(), desk.page()), (AppState::MainMenu, Some(Page::Replays)), "{widget}");
    }
}
