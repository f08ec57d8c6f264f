//! Game speed, contrast, flashes, dead zones, and play with a pointer alone.

use bevy::{input::ButtonState, prelude::*};
use recess::{
    games::blocks::view::Flash,
    session::{Session, registry::GameRegistry, settings::Settings, state::AppState},
    ui::{
        Enabled, Redraw,
        theme::{Palette, Theme, ThemeColor},
    },
};
use recess_rules::{
    GameId, Seat,
    blocks::{self, Blocks},
    checkers::Checkers,
    link::Link,
    snake::Snake,
};
use strum::VariantArray;

use crate::{
    screens::visit_every_screen,
    test_app::{TestApp, setup},
};

/// The ratio of WCAG 2.
fn contrast(first: Color, second: Color) -> f32 {
    let luminance = |color: Color| LinearRgba::from(Srgba::from_u8_array(color.to_srgba().to_u8_array())).luminance();
    let [first, second] = [first, second].map(|color| luminance(color) + 0.05);
    first.max(second) / first.min(second)
}

#[test]
fn all_text_has_the_contrast_of_wcag_aa_and_in_high_contrast_of_aaa() {
    use ThemeColor::*;
    let app = TestApp::new();
    let accents = GameId::VARIANTS.iter().map(|&game| Some(app.get::<GameRegistry>().get(game).accent));
    let mut pairs = vec![(OnAccent, Accent), (Background, Text)];
    for ground in [Background, Card, Raised] {
        pairs.extend([Text, Muted, AccentText, Good, Danger].map(|ink| (ink, ground)));
    }
    let mut faults = Vec::new();
    for accent in accents.chain([None]) {
        for &theme in Theme::VARIANTS {
            let palette = Palette { theme, accent };
            let mut pairs = pairs.clone();
            // The menu's buttons have the colour of their game in every theme.
            pairs.extend(accent.map(|accent| (OnAccent, Custom(accent))));
            for (ink, button) in [(Text, Raised), (Muted, Raised), (OnAccent, Accent)] {
                pairs.push((ink, Custom(palette.hovered(palette.get(button)))));
            }
            for (ink, ground) in pairs {
                let ratio = contrast(palette.get(ink), palette.get(ground));
                if ratio < theme.pick(4.5, 4.5, 7.0) {
                    faults.push(format!("{ink:?} on {ground:?} in {theme:?}: {ratio}"));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

fn blend(above: Color, below: Color) -> Color {
    below.to_srgba().mix(&above.to_srgba().with_alpha(1.0), above.alpha()).into()
}

/// Returns the colour behind a text, from the nodes around it.
fn background_of(world: &World, entity: Entity) -> Color {
    let mut color = match world.get::<ChildOf>(entity) {
        Some(child_of) => background_of(world, child_of.parent()),
        None => world.resource::<ClearColor>().0,
    };
    // A shadow, such as the edge in high contrast, lies behind its whole node.
    for shadow in world.get::<BoxShadow>(entity).iter().flat_map(|shadows| shadows.iter()) {
        color = blend(shadow.color, color);
    }
    world.get::<BackgroundColor>(entity).map_or(color, |fill| blend(fill.0, color))
}

/// WCAG asks no contrast of a disabled control.
fn is_disabled(world: &World, entity: Entity) -> bool {
    world.get::<Enabled>(entity).is_some_and(|enabled| !enabled.0)
        || world.get::<ChildOf>(entity).is_some_and(|child_of| is_disabled(world, child_of.parent()))
}

#[test]
fn every_text_on_every_screen_has_enough_contrast_with_what_is_behind_it() {
    for &theme in Theme::VARIANTS {
        let mut app = TestApp::demo();
        app.world().resource_mut::<Settings>().look.theme = theme;
        app.world().write_message(Redraw);
        visit_every_screen(&mut app, |app, screen| {
            let mut texts = app.world().query::<(Entity, &Text, &TextColor)>();
            let world = app.inner.world();
            for (entity, text, color) in texts.iter(world) {
                let background = background_of(world, entity);
                let ratio = contrast(blend(color.0, background), background);
                let is_exempt = text.is_empty() || is_disabled(world, entity);
                assert!(ratio >= 4.5 || is_exempt, "{screen}, in {theme:?}: “{}” has {ratio}", text.0);
            }
        });
    }
}

#[test]
fn at_half_speed_the_clock_runs_half_as_fast_and_the_game_is_unranked_for_good() {
    let mut app = TestApp::new();
    app.click(&format!("settings {} back", "game-speed-left ".repeat(5)));
    app.start::<Link>(&setup(default(), ""));
    app.wait(2_000);
    assert_eq!(app.get::<Session>().play.now(), 1_000);
    app.match_pair();

    app.world().resource_mut::<Settings>().access.speed = 100;
    let mut app = app.reopen();
    app.click("link-card resume");
    app.wait(1_000);
    assert_eq!(app.get::<Session>().play.now(), 2_000);
    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
    assert_eq!(app.text_of("unranked"), "Unranked: it was played below full speed.");
}

#[test]
fn the_speed_leaves_checkers_ranked_and_a_stored_zero_counts_as_the_least() {
    let mut app = TestApp::new();
    app.world().resource_mut::<Settings>().access.speed = 0;
    app.start::<Checkers>(&setup(default(), ""));
    app.wait(500);
    assert!(!app.get::<Session>().origin.assisted);
    app.start::<Link>(&setup(default(), ""));
    app.wait(500);
    assert_eq!(app.get::<Session>().play.now(), 250);
}

#[test]
fn a_stick_within_its_dead_zone_does_nothing() {
    for (dead_zone, push, moves) in [(35, 0.7, true), (55, 0.7, false), (35, 0.5, false), (15, 0.5, true)] {
        let mut app = TestApp::new();
        app.world().resource_mut::<Settings>().access.dead_zone = dead_zone;
        app.stick(push, 0.0);
        assert_eq!(app.focus() != Some("link-card"), moves, "{push} with {dead_zone}%");
    }
}

#[test]
fn a_well_flashes_three_times_a_second_at_most_however_fast_the_play() {
    let mut app = TestApp::playing::<Blocks>(
        blocks::Options { mode: blocks::Mode::Zen, queue: vec![blocks::Shape::I; 20], ..default() },
        "",
    );
    app.wait_until(|app| app.get::<Session>().countdown.is_none());
    let mut seen = Vec::new();
    let mut flashes = Vec::new();
    for tenth in (0..32).step_by(2) {
        app.queue_tap(KeyCode::Space);
        app.wait(100);
        let lights: Vec<Entity> = app.world().query_filtered::<Entity, With<Flash>>().iter(app.inner.world()).collect();
        if lights.iter().any(|light| !seen.contains(light)) {
            flashes.push(tenth);
        }
        seen = lights;
        app.wait(100);
    }
    assert_eq!(app.game::<Blocks>().well(Seat::FIRST).stats().pieces, 16);
    assert!(flashes.len() > 4 && flashes.windows(4).all(|four| four[3] - four[0] > 10), "{flashes:?}");
}

#[test]
fn falling_blocks_and_snake_are_played_with_a_mouse_alone() {
    let mut app = TestApp::new();
    app.click("settings mouse-buttons back blocks-card");
    app.wait_until(|app| app.get::<Session>().countdown.is_none());
    let left = app.area_of("touch-left").center();
    app.point_at(left);
    app.mouse(MouseButton::Left, ButtonState::Pressed);
    app.wait(100);
    assert!(app.game::<Blocks>().well(Seat::FIRST).is_held(blocks::Key::Left));
    app.mouse(MouseButton::Left, ButtonState::Released);
    app.click("touch-hard-drop");
    let well = app.game::<Blocks>().well(Seat::FIRST);
    assert!(well.stats().pieces == 1 && !well.is_held(blocks::Key::Left));

    app.start::<Snake>(&setup(default(), ""));
    app.click("touch-up");
    app.wait(120);
    assert_eq!((app.state(), &app.report()["head"]), (AppState::Playing, &serde_json::json!([9, 15])));
}
