use std::{collections::BTreeSet, time::Duration};

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::{KeyCode::*, *},
    text::{FontAtlasSet, TextLayoutInfo},
};
use recess::{
    platform::redraw::RedrawPolicy,
    session::state::{AppState, Page},
    ui::focus::{Focusable, OnAdjust, OnArrow},
};
use recess_rules::{
    GameId,
    link::{Link, Options},
};
use serde_json::json;
use strum::VariantArray;

use crate::{program::assert_fields, screens::visit_every_screen, test_app::TestApp};

#[test]
fn the_setup_page_chooses_what_the_card_plays() {
    let mut app = TestApp::new();
    app.tap(&[ArrowDown, ArrowRight, Enter]);
    assert_eq!((app.page(), app.focus()), (Some(Page::Setup(GameId::Link)), Some("new-game")));
    app.click("link-level-right link-level-right new-game");
    assert_fields(&app.report(), json!({ "level": 3 }));
    let mut app = app.reopen();
    app.click("link-setup link-mode back link-card");
    assert_fields(&app.report(), json!({ "mode": "pocket", "level": 1 }));
}

#[test]
fn the_pause_screen_resumes_helps_and_gives_up() {
    let mut app = TestApp::playing::<Link>(Options::default(), "");
    app.set_focus(false);
    assert_eq!(app.state(), AppState::Playing, "a new window has had no focus to lose");
    app.lose_focus();
    app.wait(5_000);
    app.click("help");
    app.assert_shows("two turns");
    app.tap(&[Escape]);
    app.click("resume");
    assert_fields(&app.report(), json!({ "state": "Playing", "time_ms": 0, "entities": 72 }));
    // The key that presses Resume picks no tile.
    app.tap(&[Escape, Enter]);
    assert_fields(&app.report(), json!({ "state": "Playing", "selected": null }));
    app.click("pause give-up give-up-confirm");
    assert_eq!(app.state(), AppState::Lost);
}

#[test]
fn about_has_the_version_and_quit_passes_through_exiting() {
    let mut app = TestApp::new();
    app.click("about");
    app.assert_shows(env!("CARGO_PKG_VERSION"));
    app.click("back quit");
    assert_eq!((app.state(), app.inner.should_exit()), (AppState::Exiting, Some(AppExit::Success)));
}

#[test]
fn any_key_skips_a_celebration() {
    let mut app = TestApp::playing::<Link>(Options::default(), "AA");
    app.pick(&[[0, 0], [0, 1]]);
    app.wait(400);
    assert!(app.find("celebration").is_some() && app.find("headline").is_none());
    app.tap(&[Enter]);
    assert!(app.find("celebration").is_none() && app.find("headline").is_some() && app.state() == AppState::Won);
}

#[test]
fn the_pad_reaches_every_button_of_every_screen_and_the_focus_always_shows() {
    visit_every_screen(&mut TestApp::demo(), |app, screen| {
        let all: BTreeSet<Entity> =
            app.world().query_filtered::<Entity, With<Focusable>>().iter(app.inner.world()).collect();
        let first = if all.is_empty() { None } else { app.get::<InputFocus>().get() };
        let mut reached = BTreeSet::from_iter(first);
        let mut unvisited = Vec::from_iter(first);
        while let Some(from) = unvisited.pop() {
            let directions =
                [GamepadButton::DPadUp, GamepadButton::DPadDown, GamepadButton::DPadLeft, GamepadButton::DPadRight];
            // On an adjustable widget, left and right change the value and do not move the focus.
            let is_adjustable = app.world().get::<OnAdjust>(from).is_some();
            for direction in directions.into_iter().take(if is_adjustable { 2 } else { 4 }) {
                app.world().resource_mut::<InputFocus>().set(from, FocusCause::Navigated);
                // A canvas keeps the focus until its cursor is at the edge.
                let presses = if app.world().get::<OnArrow>(from).is_some() { 40 } else { 1 };
                for _ in 0..presses {
                    if app.get::<InputFocus>().get() == Some(from) {
                        app.tap_pad(&[direction]);
                    }
                }
                let to = app.get::<InputFocus>().get().unwrap();
                assert!(app.world().get::<Outline>(to).is_some() && app.count::<Outline>() == 1, "{screen}");
                if reached.insert(to) {
                    unvisited.push(to);
                }
            }
        }
        let missed: Vec<_> = all.difference(&reached).map(|&entity| app.inner.world().get::<Name>(entity)).collect();
        assert!(missed.is_empty(), "{screen}: {missed:?}");
    });
}

#[test]
fn a_screen_at_rest_asks_for_no_frames() {
    let mut app = TestApp::new();
    let redraw_delay = |app: &mut TestApp, buttons: &str| {
        app.click(buttons);
        app.wait(1_500);
        app.flush();
        app.wait_until(|app| app.get::<RedrawPolicy>().wait() != Some(Duration::from_millis(100)));
        app.get::<RedrawPolicy>().wait()
    };
    assert_eq!(redraw_delay(&mut app, ""), None);
    assert_eq!(redraw_delay(&mut app, "checkers-card"), None);
    assert_eq!(redraw_delay(&mut app, "pause"), None);
    assert!(
        redraw_delay(&mut app, "save-and-leave link-card") > Some(Duration::ZERO),
        "a running clock wakes it now and then"
    );
}

#[test]
fn playing_leaves_no_entity_behind() {
    let mut app = TestApp::new();
    let mut after_a_round = || {
        for game in GameId::VARIANTS {
            app.click(&game.key("card"));
            app.tap(&[Space, ArrowUp, Space]);
            app.wait(300);
            app.wait_until(|app| app.get::<recess::session::Session>().play.mover_is_person());
            app.click("pause give-up give-up-confirm");
            app.wait_for_result();
            app.click("to-menu");
        }
        app.wait(4_000);
        (
            app.world().query::<()>().iter(app.inner.world()).count(),
            app.get::<Assets<Mesh>>().len(),
            app.get::<Assets<ColorMaterial>>().len(),
        )
    };
    assert_eq!(after_a_round(), after_a_round());
}

#[test]
fn a_font_that_comes_again_is_not_loaded_anew() {
    let mut app = TestApp::new();
    let mut fonts = BTreeSet::new();
    let mut fonts_after_a_round = || {
        app.click("settings back link-setup new-game");
        app.wait(12_000);
        app.click("pause save-and-leave");
        fonts.extend(app.get::<FontAtlasSet>().keys().map(|key| key.id));
        fonts.len()
    };
    let counts = [(); 5].map(|()| fonts_after_a_round());
    assert_eq!(counts[2], counts[4], "{counts:?}");
}

#[test]
fn dragging_the_window_through_many_sizes_frees_their_glyphs_but_none_that_is_shown() {
    let mut app = TestApp::new();
    app.click("link-setup new-game");
    let initial_count = app.get::<Assets<Image>>().len();
    for height in (480..2_160).step_by(60) {
        app.resize(height * 16 / 9, height, 1.0);
        app.settle();
        let world = app.world();
        let mut texts = world.query::<&TextLayoutInfo>();
        let mut glyphs = texts.iter(world).flat_map(|text| &text.glyphs).peekable();
        let images = world.resource::<Assets<Image>>();
        assert!(
            glyphs.peek().is_some() && glyphs.all(|glyph| images.contains(glyph.atlas_info.texture)),
            "at {height}"
        );
        assert!(images.len() < initial_count + 20, "{} images at {height}, from {initial_count}", images.len());
    }
}

#[test]
fn a_widget_ignores_input_once_an_earlier_key_of_the_frame_has_closed_its_game() {
    let mut app = TestApp::demo();
    app.click("replays");
    for (widget, key) in [
        ("step-forward", Enter),
        ("step-back", Enter),
        ("roll", Space),
        ("play-from-here", Enter),
        ("seek", ArrowRight),
    ] {
        app.click("watch-");
        recess::ui::focus::go_to(app.world(), widget);
        app.queue_tap(Escape);
        app.tap(&[key]);
        app.settle();
        assert_eq!((app.state(), app.page()), (AppState::MainMenu, Some(Page::Replays)), "{widget}");
    }
}

#[test]
fn an_action_on_a_page_keeps_the_entities_of_its_widgets() {
    let mut app = TestApp::new();
    app.click("settings");
    let widgets = |app: &mut TestApp| -> BTreeSet<Entity> {
        app.world().query_filtered::<Entity, With<Focusable>>().iter(app.inner.world()).collect()
    };
    let before = widgets(&mut app);
    app.click("theme symbols text-size music");
    assert_eq!((widgets(&mut app), app.focus()), (before, Some("music")));
    app.assert_shows("Light");
}
