//! Random input on every screen. `MONKEY=1000000` makes the run longer, and `SEED` another.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
    ui_widgets::Button,
};
use recess::internals::{
    kit::Chance,
    shell::{
        board::Board,
        state::{AppState, Page},
        venue::Venue,
    },
};

use crate::{desk::Desk, mutations::setting};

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

fn meddle(desk: &mut Desk, chance: &mut Chance) {
    let state = [ButtonState::Pressed, ButtonState::Released][chance.below(2)];
    match chance.below(100) {
        0..45 => desk.queue_tap(KEYS[chance.below(KEYS.len())]),
        45..52 => desk.key(KEYS[chance.below(KEYS.len())], state),
        52..66 => desk.point_at(Vec2::new(chance.below(1_400) as f32, chance.below(800) as f32) - 20.0),
        66..80 => desk.mouse([MouseButton::Left, MouseButton::Left, MouseButton::Right][chance.below(3)], state),
        80..90 => {
            let buttons: Vec<Vec2> = desk
                .world()
                .query_filtered::<&UiGlobalTransform, With<Button>>()
                .iter(desk.app.world())
                .map(|place| place.translation)
                .collect();
            chance.pick(&buttons).into_iter().for_each(|place| desk.click_at(place));
        }
        90..96 => desk.pad_button(BUTTONS[chance.below(BUTTONS.len())], chance.below(2) as f32),
        96 => desk.type_by_ime(WORDS[chance.below(WORDS.len())]),
        97 => desk.set_focus(state.is_pressed()),
        98 => desk.resize(640 + chance.below(900) as u32, 480 + chance.below(500) as u32, 1.0),
        _ => desk.frame(chance.below(4_000) as u64),
    }
    if chance.below(3) == 0 {
        desk.frame(chance.below(60) as u64);
    }
}

/// As a lost player would: a button that leads out, or else Escape.
fn find_the_menu(desk: &mut Desk) {
    desk.mouse(MouseButton::Left, ButtonState::Released);
    desk.resize(1_280, 720, 1.0);
    for _ in 0..20 {
        if (desk.state(), desk.page()) == (AppState::MainMenu, Some(Page::Front))
            && !desk.world().contains_resource::<Venue>()
        {
            return;
        }
        match ["controls-keep", "online-leave", "save-and-leave", "to-menu"]
            .into_iter()
            .find(|name| desk.find(name).is_some())
        {
            Some(name) => desk.click(name),
            None => desk.tap(&[Escape]),
        }
        desk.wait(200);
    }
    panic!("trapped in {:?} among {:?}", (desk.state(), desk.page()), desk.texts());
}

/// Once every notice has gone. Bevy keeps systems and resources as entities too, which have no place.
fn belongings(desk: &mut Desk) -> [usize; 5] {
    desk.wait_until(|desk| desk.find("notice").is_none());
    desk.settle();
    [
        desk.count::<Board>(),
        desk.count::<Transform>(),
        desk.count::<Node>(),
        desk.get::<Assets<Mesh>>().len(),
        desk.get::<Assets<ColorMaterial>>().len(),
    ]
}

#[test]
fn nothing_panics_no_screen_traps_it_and_nothing_is_left_behind() {
    let (mut chance, mut desk) = (Chance::new(setting("SEED", 1)), Desk::demo());
    let at_first = belongings(&mut desk);
    for _ in 0..setting("MONKEY", 6_000).div_ceil(OUTING) {
        for _ in 0..OUTING {
            meddle(&mut desk, &mut chance);
            if desk.state() == AppState::Exiting {
                desk = desk.reopen();
            }
        }
        desk.settle();
        if desk.state() == AppState::Exiting {
            desk = desk.reopen();
        }
        find_the_menu(&mut desk);
        assert_eq!(belongings(&mut desk), at_first, "{:?}", desk.texts());
    }
}
