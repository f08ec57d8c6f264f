//! Random input on every screen. `MONKEY=1000000` makes the run longer, and `SEED` changes the seed.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
    ui_widgets::Button,
};
use recess::session::{
    board::Board,
    online::OnlineScreens,
    state::{AppState, Page},
};
use recess_rules::SeededRng;

use crate::{mutations::env_number, test_app::TestApp};

const KEYS: [KeyCode; 34] = [
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Space, Tab,
    Escape, Backspace, Delete, KeyW, KeyA, KeyS, KeyD, KeyF, KeyC, KeyX, KeyU, KeyY, KeyB, KeyM, KeyP, KeyT, ShiftLeft,
    F1, F5, F6, F7, F8,
];
const BUTTONS: [GamepadButton; 6] = [
    GamepadButton::South,
    GamepadButton::East,
    GamepadButton::Start,
    GamepadButton::DPadUp,
    GamepadButton::DPadDown,
    GamepadButton::DPadLeft,
];
const WORDS: [&str; 5] = ["名", "../x", "{ $a }", "TIO", "\u{202e}👩‍👩‍👧 "];
/// The number of events between two returns to the menu.
const EVENTS_PER_ROUND: u64 = 400;

fn send_random_input(app: &mut TestApp, rng: &mut SeededRng) {
    let state = [ButtonState::Pressed, ButtonState::Released][rng.below(2)];
    match rng.below(100) {
        0..45 => app.queue_tap(KEYS[rng.below(KEYS.len())]),
        45..52 => app.key(KEYS[rng.below(KEYS.len())], state),
        52..66 => app.point_at(Vec2::new(rng.below(1_400) as f32, rng.below(800) as f32) - 20.0),
        66..80 => app.mouse([MouseButton::Left, MouseButton::Left, MouseButton::Right][rng.below(3)], state),
        80..90 => {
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
        98 => app.resize(640 + rng.below(900) as u32, 480 + rng.below(500) as u32, 1.0),
        _ => app.frame(rng.below(4_000) as u64),
    }
    if rng.below(3) == 0 {
        app.frame(rng.below(60) as u64);
    }
}

/// Leaves each screen as a lost player would: by a button that leads out, or else by Escape.
fn return_to_menu(app: &mut TestApp) {
    app.mouse(MouseButton::Left, ButtonState::Released);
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
    app.settle();
    [
        app.count::<Board>(),
        app.count::<Transform>(),
        app.count::<Node>(),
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
