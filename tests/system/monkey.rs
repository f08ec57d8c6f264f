//! Random input on every screen. `MONKEY=1000000` makes the run longer, and `SEED` another.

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

use crate::{mutations::setting, test_app::TestApp};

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
/// Events between two returns to the menu.
const OUTING: u64 = 400;

fn meddle(app: &mut TestApp, rng: &mut SeededRng) {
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
                .map(|place| place.translation)
                .collect();
            rng.pick(&buttons).into_iter().for_each(|place| app.click_at(place));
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

/// As a lost player would: a button that leads out, or else Escape.
fn find_the_menu(app: &mut TestApp) {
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

/// Once every notice has gone. Bevy keeps systems and resources as entities too, which have no place.
fn belongings(app: &mut TestApp) -> [usize; 5] {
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
    let (mut rng, mut app) = (SeededRng::new(setting("SEED", 1)), TestApp::demo());
    let at_first = belongings(&mut app);
    for _ in 0..setting("MONKEY", 6_000).div_ceil(OUTING) {
        for _ in 0..OUTING {
            meddle(&mut app, &mut rng);
            if app.state() == AppState::Exiting {
                app = app.reopen();
            }
        }
        app.settle();
        if app.state() == AppState::Exiting {
            app = app.reopen();
        }
        find_the_menu(&mut app);
        assert_eq!(belongings(&mut app), at_first, "{:?}", app.texts());
    }
}
