//! Random input on every screen. `MONKEY=1000000` makes the run longer, and `SEED` changes the seed.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::{KeyCode::*, *},
    ui_widgets::Button,
};
use recess::{
    session::{
        board::Board,
        online::OnlineScreens,
        state::{AppState, Page},
    },
    ui::{
        Redraw,
        accessibility::{AccessibilityTree, ElementAction, perform},
        focus,
        screen::Screen,
    },
};
use recess_net::protocol::JoinMode;
use recess_rules::{GameId, SeededRng};

use crate::{
    mutations::env_number,
    online::real_time::{Pair, settings},
    test_app::TestApp,
};

const KEYS: [KeyCode; 40] = [
    KeyI, KeyJ, KeyK, KeyL, KeyN, KeyO, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, ArrowLeft,
    ArrowRight, Enter, Space, Space, Tab, Escape, Backspace, Delete, KeyW, KeyA, KeyS, KeyD, KeyF, KeyC, KeyX, KeyU,
    KeyY, KeyB, KeyM, KeyP, KeyT, ShiftLeft, F1, F5, F6, F7, F8,
];
const BUTTONS: [GamepadButton; 6] = [
    GamepadButton::South,
    GamepadButton::East,
    GamepadButton::Start,
    GamepadButton::DPadUp,
    GamepadButton::DPadDown,
    GamepadButton::DPadLeft,
];
const WORDS: [&str; 7] = ["a1 b1", "n12 a0", "名", "../x", "{ $a }", "TIO", "\u{202e}👩‍👩‍👧 "];
/// The number of events between two returns to the menu.
const EVENTS_PER_ROUND: u64 = 400;

fn send_random_input(app: &mut TestApp, rng: &mut SeededRng) {
    app.inner.init_resource::<AccessibilityTree>();
    let state = [ButtonState::Pressed, ButtonState::Released][rng.below(2)];
    match rng.below(100) {
        35..45 => {
            let phase = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled][rng.below(4)];
            let id = rng.below(3) as u64;
            let position = Vec2::new(rng.below(900) as f32, rng.below(700) as f32);
            // No system reports a finger that is down already as coming down, or one that is not as doing anything else.
            if app.get::<Touches>().get_pressed(id).is_some() != (phase == TouchPhase::Started) {
                app.finger(id, phase, position);
                app.frame(0);
            }
        }
        0..35 => app.queue_tap(KEYS[rng.below(KEYS.len())]),
        45..52 => app.key(KEYS[rng.below(KEYS.len())], state),
        52..66 => app.point_at(Vec2::new(rng.below(1_400) as f32, rng.below(800) as f32) - 20.0),
        66..80 => app.mouse([MouseButton::Left, MouseButton::Left, MouseButton::Right][rng.below(3)], state),
        80..82 => {
            let elements = app.get::<AccessibilityTree>().elements.iter().map(|element| element.entity);
            if let Some(element) = rng.pick(&elements.collect::<Vec<_>>()) {
                let action = if state.is_pressed() { ElementAction::Click } else { ElementAction::Increment };
                perform(app.world(), element, action);
                app.frame(0);
            }
        }
        82..90 => {
            let buttons: Vec<Vec2> = app
                .world()
                .query_filtered::<&UiGlobalTransform, With<Button>>()
                .iter(app.inner.world())
                .map(|transform| transform.translation)
                .collect();
            if let Some(position) = rng.pick(&buttons) {
                app.click_at(position);
            }
        }
        90..96 => app.pad_button(BUTTONS[rng.below(BUTTONS.len())], rng.below(2) as f32),
        96 => app.type_by_ime(WORDS[rng.below(WORDS.len())]),
        97 => app.set_focus(state.is_pressed()),
        98 => app.resize(360 + rng.below(1_200) as u32, 360 + rng.below(620) as u32, 1.0),
        _ => app.frame(rng.below(4_000) as u64),
    }
    if rng.below(3) == 0 {
        app.frame(rng.below(60) as u64);
    }
}

/// Leaves each screen as a lost player would: by a button that leads out, or else by Escape.
fn return_to_menu(app: &mut TestApp) {
    app.mouse(MouseButton::Left, ButtonState::Released);
    for id in app.get::<Touches>().iter().map(|touch| touch.id()).collect::<Vec<_>>() {
        app.finger(id, TouchPhase::Canceled, Vec2::ZERO);
    }
    app.resize(1_280, 720, 1.0);
    for _ in 0..20 {
        if (app.state(), app.page()) == (AppState::MainMenu, Some(Page::Front))
            && !app.world().contains_resource::<OnlineScreens>()
        {
            return;
        }
        match ["controls-keep", "online-leave", "save-and-leave", "to-menu"]
            .into_iter()
            .find(|name| app.find(name).is_some())
        {
            Some(name) => app.click(name),
            None => app.tap(&[Escape]),
        }
        app.wait(200);
    }
    panic!("trapped in {:?} among {:?}", (app.state(), app.page()), app.texts());
}

/// Counts once every notice has gone. It counts by component, since Bevy keeps systems and resources as entities too.
fn entity_and_asset_counts(app: &mut TestApp) -> [usize; 5] {
    app.wait_until(|app| app.find("notice").is_none());
    app.point_at(Vec2::ZERO);
    focus::clear(app.world());
    app.settle();
    // The menu's own nodes depend on the settings and the streak, so they are compared with those of a new one.
    let all_nodes = app.count::<Node>();
    let screen = app.world().query_filtered::<Entity, With<Screen>>().single(app.inner.world()).unwrap();
    app.world().despawn(screen);
    let other_nodes = app.count::<Node>();
    app.world().write_message(Redraw);
    app.settle();
    assert_eq!(app.count::<Node>(), all_nodes);
    [
        app.count::<Board>(),
        app.count::<Transform>(),
        other_nodes,
        app.get::<Assets<Mesh>>().len(),
        app.get::<Assets<ColorMaterial>>().len(),
    ]
}

#[test]
fn nothing_panics_no_screen_traps_it_and_nothing_is_left_behind() {
    let mut rng = SeededRng::new(env_number("SEED", 1));
    let mut app = TestApp::demo();
    let initial_counts = entity_and_asset_counts(&mut app);
    for _ in 0..env_number("MONKEY", 6_000).div_ceil(EVENTS_PER_ROUND) {
        for _ in 0..EVENTS_PER_ROUND {
            send_random_input(&mut app, &mut rng);
            if app.state() == AppState::Exiting {
                app = app.reopen();
            }
        }
        app.settle();
        if app.state() == AppState::Exiting {
            app = app.reopen();
        }
        return_to_menu(&mut app);
        assert_eq!(entity_and_asset_counts(&mut app), initial_counts, "{:?}", app.texts());
    }
}

#[test]
fn two_players_in_a_room_can_always_leave_and_the_server_goes_on() {
    let matches = [
        (GameId::Link, "race"),
        (GameId::Link, "coop"),
        (GameId::Blocks, "versus"),
        (GameId::Snake, "duel"),
        (GameId::Checkers, "classic"),
    ];
    let mut rng = SeededRng::new(env_number("SEED", 1));
    let rounds = env_number("MONKEY", 6_000).div_ceil(3 * EVENTS_PER_ROUND);
    for (game, mode) in matches.into_iter().cycle().take(rounds as usize) {
        let mut pair = Pair::playing(settings(game, mode, ""));
        for _ in 0..EVENTS_PER_ROUND {
            for app in pair.apps.iter_mut().filter(|app| app.state() != AppState::Exiting) {
                send_random_input(app, &mut rng);
            }
        }
        for app in &mut pair.apps {
            app.settle();
            if app.state() != AppState::Exiting {
                return_to_menu(app);
                assert_eq!(app.count::<Board>(), 0, "{game:?}");
            }
        }
        let newcomer = pair.host.guest("newcomer", JoinMode::Watch, settings(game, mode, ""));
        assert_eq!(newcomer.error, None);
    }
}
