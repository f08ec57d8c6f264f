use bevy::{
    input::{ButtonState::*, gamepad::GamepadConnection},
    prelude::{KeyCode::*, *},
};
use recess::internals::{
    games::blocks::{
        play::{Locked, Mino},
        rules::{Blocks, Handling, Key, Options, Shape},
    },
    kit::GameId,
    kit::Raw,
    shell::{cue::Sound, settings::Settings, state::AppState},
};

use crate::desk::{Desk, setup};

fn squares() -> Options {
    Options { queue: vec![Shape::O; 20], ..default() }
}

fn desk() -> Desk {
    Desk::playing::<Blocks>(squares(), "")
}

fn column(desk: &Desk) -> i32 {
    desk.game::<Blocks>().own().piece().unwrap().cells()[0].col
}

#[test]
fn a_game_is_played_from_the_menu_to_its_end_by_keys() {
    let mut desk = Desk::new();
    desk.tap(&[ArrowRight, Enter]);
    while desk.state() == AppState::Playing {
        desk.tap(&[Space]);
    }
    // A drop that was meant for the game presses no button.
    desk.tap(&[Space, Space]);
    desk.wait_for_result();
    assert_eq!((desk.state(), desk.focus()), (AppState::Lost, Some("new-game")));
    desk.tap(&[Escape]);
    assert_eq!(desk.state(), AppState::MainMenu);
}

#[test]
fn a_tap_within_one_frame_moves_once_and_shows_in_that_frame() {
    let mut desk = desk();
    let drawn_x = |desk: &mut Desk| {
        desk.world()
            .query_filtered::<&Transform, With<Mino>>()
            .iter(desk.app.world())
            .map(|place| place.translation.x)
            .sum::<f32>()
    };
    desk.wait(200);
    let before = drawn_x(&mut desk);
    desk.queue_tap(ArrowLeft);
    desk.frame(16);
    assert!(drawn_x(&mut desk) < before - 1.0 && desk.has_heard(Sound::Shift));
    desk.wait(600);
    assert_eq!(column(&desk), 3);
}

#[test]
fn two_keys_within_one_frame_act_in_their_order() {
    let mut desk = desk();
    [ArrowLeft, Space, ArrowRight].into_iter().for_each(|key| desk.queue_tap(key));
    desk.frame(16);
    assert_eq!((desk.report()["board"][19].as_str(), column(&desk)), (Some("...OO....."), 5));
}

#[test]
fn a_cell_keeps_its_entity_from_appearing_to_resting() {
    let mut desk = desk();
    let falling: Vec<Entity> = desk.world().query_filtered::<Entity, With<Mino>>().iter(desk.app.world()).collect();
    desk.tap(&[ArrowUp, KeyZ, Space]);
    assert!(falling.len() == 4 && falling.iter().all(|&mino| desk.world().get::<Locked>(mino).is_some()));
}

#[test]
fn a_held_key_is_released_by_lost_focus_or_an_unplugged_pad() {
    let mut keys = desk();
    keys.key(ArrowLeft, Pressed);
    keys.frame(0);
    keys.lose_focus();
    assert!(keys.state() == AppState::Paused && !keys.game::<Blocks>().own().is_held(Key::Left));

    let mut pad = desk();
    pad.pad_button(GamepadButton::DPadLeft, 1.0);
    pad.connect(GamepadConnection::Disconnected);
    pad.wait(600);
    assert_eq!(column(&pad), 3);
}

#[test]
fn a_pause_hides_the_field_and_ends_in_a_countdown() {
    let mut desk = desk();
    desk.tap(&[Escape, ArrowLeft]);
    let shown = |desk: &mut Desk| {
        desk.world()
            .query_filtered::<&InheritedVisibility, With<Mino>>()
            .iter(desk.app.world())
            .filter(|shown| shown.get())
            .count()
    };
    assert_eq!((shown(&mut desk), desk.find("next-")), (0, None));
    desk.tap(&[Escape, ArrowLeft, Space]);
    desk.wait(1_400);
    assert!(
        shown(&mut desk) == 4
            && column(&desk) == 4
            && desk.report()["time_ms"] == 0
            && desk.find("countdown").is_some()
    );
    desk.wait(300);
    assert!(desk.find("countdown").is_none() && desk.report()["time_ms"] != 0);
}

#[test]
fn left_held_through_the_countdown_with_instant_repeat_reaches_the_wall() {
    let mut desk = Desk::new();
    let chosen = Options { handling: Handling { das: 100, arr: 0, ..default() }, ..default() };
    desk.world().resource_mut::<Settings>().options.insert(GameId::Blocks, Raw::of(&chosen));
    desk.start::<Blocks>(&setup(squares(), ""));
    desk.tap(&[Escape, Escape]);
    desk.key(ArrowLeft, Pressed);
    desk.wait(1_550);
    assert_eq!(column(&desk), 0);
}

#[test]
fn one_push_drops_one_piece_however_it_wobbles() {
    let mut desk = desk();
    for (x, y) in [(0.0, 0.7), (0.0, 0.5), (0.1, 0.9), (0.9, 0.3), (0.2, 0.95), (0.0, 0.0)] {
        desk.stick(x, y);
        desk.wait(100);
    }
    assert_eq!(desk.count::<Locked>(), 4);
    desk.tap_pad(&[GamepadButton::DPadUp; 3]);
    assert_eq!(desk.count::<Locked>(), 8, "a bouncing contact is one push");
    desk.wait(100);
    desk.tap_pad(&[GamepadButton::DPadUp]);
    assert_eq!(desk.count::<Locked>(), 12);
}

#[test]
fn the_speed_is_chosen_on_the_screen_or_by_a_key() {
    let mut desk = desk();
    desk.click("speed-3");
    assert_eq!(desk.game::<Blocks>().own().level(), 3);
    desk.tap(&[Tab]);
    assert_eq!(desk.game::<Blocks>().own().level(), 1);
}

#[test]
fn a_level_up_is_celebrated_without_taking_a_key_from_the_game() {
    let mut desk = Desk::playing::<Blocks>(
        Options { queue: vec![Shape::I, Shape::I, Shape::O], ..default() },
        &"#####.####/".repeat(8),
    );
    desk.tap(&[KeyX, Space, KeyX, Space]);
    desk.frame(16);
    assert!(desk.find("celebration").is_some() && desk.has_heard(Sound::LevelUp));
    desk.tap(&[ArrowLeft]);
    assert_eq!((desk.find("celebration"), column(&desk)), (None, 3));
}

#[test]
fn a_click_that_skips_a_celebration_still_presses_its_button() {
    let mut desk = Desk::playing::<Blocks>(Options { queue: vec![Shape::I; 2], ..default() }, &"#####.####/".repeat(8));
    desk.tap(&[KeyX, Space, KeyX, Space]);
    desk.wait(100);

    desk.click("pause");

    assert_eq!((desk.find("celebration"), desk.state()), (None, AppState::Paused));
}
