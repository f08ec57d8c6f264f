use bevy::{
    input::{ButtonState::*, gamepad::GamepadConnection},
    prelude::{KeyCode::*, *},
};
use recess::{
    games::blocks::entities::{Locked, Mino},
    session::{settings::Settings, state::AppState},
    ui::sound::Sound,
};
use recess_rules::{
    GameId, RawRon,
    blocks::{Blocks, Handling, Key, Options, Shape},
};

use crate::test_app::{TestApp, setup};

fn squares() -> Options {
    Options { queue: vec![Shape::O; 20], ..default() }
}

fn app() -> TestApp {
    TestApp::playing::<Blocks>(squares(), "")
}

fn column(app: &TestApp) -> i32 {
    app.game::<Blocks>().own().piece().unwrap().cells()[0].col
}

#[test]
fn a_game_is_played_from_the_menu_to_its_end_by_keys() {
    let mut app = TestApp::new();
    app.tap(&[ArrowRight, Enter]);
    while app.state() == AppState::Playing {
        app.tap(&[Space]);
    }
    // A drop that was meant for the game presses no button.
    app.tap(&[Space, Space]);
    app.wait_for_result();
    assert_eq!((app.state(), app.focus()), (AppState::Lost, Some("new-game")));
    app.tap(&[Escape]);
    assert_eq!(app.state(), AppState::MainMenu);
}

#[test]
fn a_tap_within_one_frame_moves_once_and_shows_in_that_frame() {
    let mut app = app();
    let drawn_x = |app: &mut TestApp| {
        app.world()
            .query_filtered::<&Transform, With<Mino>>()
            .iter(app.inner.world())
            .map(|transform| transform.translation.x)
            .sum::<f32>()
    };
    app.wait(200);
    let before = drawn_x(&mut app);
    app.queue_tap(ArrowLeft);
    app.frame(16);
    assert!(drawn_x(&mut app) < before - 1.0 && app.has_played(Sound::Shift));
    app.wait(600);
    assert_eq!(column(&app), 3);
}

#[test]
fn two_keys_within_one_frame_act_in_their_order() {
    let mut app = app();
    for key in [ArrowLeft, Space, ArrowRight] {
        app.queue_tap(key);
    }
    app.frame(16);
    assert_eq!((app.report()["board"][19].as_str(), column(&app)), (Some("...OO....."), 5));
}

#[test]
fn a_cell_keeps_its_entity_from_appearing_to_resting() {
    let mut app = app();
    let falling: Vec<Entity> = app.world().query_filtered::<Entity, With<Mino>>().iter(app.inner.world()).collect();
    app.tap(&[ArrowUp, KeyZ, Space]);
    assert!(falling.len() == 4 && falling.iter().all(|&mino| app.world().get::<Locked>(mino).is_some()));
}

#[test]
fn a_held_key_is_released_by_lost_focus_or_an_unplugged_pad() {
    let mut keys = app();
    keys.key(ArrowLeft, Pressed);
    keys.frame(0);
    keys.lose_focus();
    assert!(keys.state() == AppState::Paused && !keys.game::<Blocks>().own().is_held(Key::Left));

    let mut pad = app();
    pad.pad_button(GamepadButton::DPadLeft, 1.0);
    pad.connect(GamepadConnection::Disconnected);
    pad.wait(600);
    assert_eq!(column(&pad), 3);
}

#[test]
fn a_pause_hides_the_field_and_ends_in_a_countdown() {
    let mut app = app();
    app.tap(&[Escape, ArrowLeft]);
    let shown = |app: &mut TestApp| {
        app.world()
            .query_filtered::<&InheritedVisibility, With<Mino>>()
            .iter(app.inner.world())
            .filter(|shown| shown.get())
            .count()
    };
    assert_eq!((shown(&mut app), app.find("next-")), (0, None));
    app.tap(&[Escape, ArrowLeft, Space]);
    app.wait(1_400);
    assert!(
        shown(&mut app) == 4 && column(&app) == 4 && app.report()["time_ms"] == 0 && app.find("countdown").is_some()
    );
    app.wait(300);
    assert!(app.find("countdown").is_none() && app.report()["time_ms"] != 0);
}

#[test]
fn left_held_through_the_countdown_with_instant_repeat_reaches_the_wall() {
    let mut app = TestApp::new();
    let chosen = Options { handling: Handling { das: 100, arr: 0, ..default() }, ..default() };
    app.world().resource_mut::<Settings>().options.insert(GameId::Blocks, RawRon::of(&chosen));
    app.start::<Blocks>(&setup(squares(), ""));
    app.tap(&[Escape, Escape]);
    app.key(ArrowLeft, Pressed);
    app.wait(1_550);
    assert_eq!(column(&app), 0);
}

#[test]
fn one_push_drops_one_piece_however_it_wobbles() {
    let mut app = app();
    for (x, y) in [(0.0, 0.7), (0.0, 0.5), (0.1, 0.9), (0.9, 0.3), (0.2, 0.95), (0.0, 0.0)] {
        app.stick(x, y);
        app.wait(100);
    }
    assert_eq!(app.count::<Locked>(), 4);
    app.tap_pad(&[GamepadButton::DPadUp; 3]);
    assert_eq!(app.count::<Locked>(), 8, "a bouncing contact is one push");
    app.wait(100);
    app.tap_pad(&[GamepadButton::DPadUp]);
    assert_eq!(app.count::<Locked>(), 12);
}

#[test]
fn the_speed_is_chosen_on_the_screen_or_by_a_key() {
    let mut app = app();
    app.click("speed-3");
    assert_eq!(app.game::<Blocks>().own().level(), 3);
    app.tap(&[Tab]);
    assert_eq!(app.game::<Blocks>().own().level(), 1);
}

#[test]
fn a_level_up_is_celebrated_without_taking_a_key_from_the_game() {
    let mut app = TestApp::playing::<Blocks>(
        Options { queue: vec![Shape::I, Shape::I, Shape::O], ..default() },
        &"#####.####/".repeat(8),
    );
    app.tap(&[KeyX, Space, KeyX, Space]);
    app.frame(16);
    assert!(app.find("celebration").is_some() && app.has_played(Sound::LevelUp));
    app.tap(&[ArrowLeft]);
    assert_eq!((app.find("celebration"), column(&app)), (None, 3));
}

#[test]
fn a_click_that_skips_a_celebration_still_presses_its_button() {
    let mut app =
        TestApp::playing::<Blocks>(Options { queue: vec![Shape::I; 2], ..default() }, &"#####.####/".repeat(8));
    app.tap(&[KeyX, Space, KeyX, Space]);
    app.wait(100);

    app.click("pause");

    assert_eq!((app.find("celebration"), app.state()), (None, AppState::Paused));
}
