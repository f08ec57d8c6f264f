//! Input that comes at a bad moment: during a stall, for another window, or for the screen before.

use bevy::{
    input::{
        ButtonState::{self, *},
        gamepad::GamepadConnection,
        keyboard::Key,
    },
    prelude::{KeyCode::*, *},
    text::EditableText,
};
use recess::{
    games::link::entities::Cursor,
    session::{
        Session,
        board::BoardSlot,
        persistence::ScoreHistory,
        state::{AppState, Page},
    },
    ui::{Notice, Redraw},
};
use recess_rules::{
    Cell, LocalizedText,
    blocks::{Blocks, Mode, Options, Rival},
    link::{self, Link},
    snake::{self, Snake},
};

use crate::test_app::TestApp;

fn blocks(mode: Mode, queue: &str) -> Options {
    Options { mode, queue: Options::parse_queue(queue).unwrap(), ..default() }
}

impl TestApp {
    fn columns(&self) -> Vec<i8> {
        self.game::<Blocks>().wells().iter().map(|well| well.piece().unwrap().x).collect()
    }

    fn letter(&mut self, key: KeyCode, letter: &str, state: ButtonState, repeat: bool) {
        self.typed_key(key, Key::Character(letter.into()), state, repeat);
    }

    fn drop_until_lost(&mut self) {
        while self.state() == AppState::Playing {
            self.tap(&[Space]);
        }
    }
}

#[test]
fn a_stall_is_not_played_and_a_turn_made_in_it_counts() {
    let mut app = TestApp::playing::<Snake>(snake::Options::default(), "");
    app.tap(&[ArrowRight]);
    app.wait(250);
    app.queue_tap(ArrowUp);
    app.frame(3_000);
    app.wait(50);
    let report = app.report();
    assert!(app.state() == AppState::Playing && report["time_ms"] == 400 && report["head"][0] == 9, "{report}");
}

#[test]
fn a_stall_before_a_release_is_no_held_key() {
    let mut app = TestApp::playing::<Blocks>(blocks(Mode::Zen, "O"), "");
    app.key(ArrowLeft, Pressed);
    app.wait(50);
    app.key(ArrowLeft, Released);
    app.frame(400);
    app.wait(200);
    assert_eq!(app.columns(), [3]);
}

#[test]
fn a_slow_computer_still_plays() {
    let mut app = TestApp::playing::<Snake>(snake::Options::default(), "");
    app.tap(&[ArrowRight]);
    for _ in 0..6 {
        app.frame(400);
    }
    assert_eq!(app.report()["time_ms"], 500);
}

#[test]
fn a_shortcut_within_one_frame_types_no_letter() {
    let mut app = TestApp::new();
    app.click("code");
    app.letter(KeyX, "x", Pressed, false);
    app.settle();
    // The shortcut is select-all, since a paste would read this computer's own clipboard.
    app.typed_key(ControlLeft, Key::Control, Pressed, false);
    app.letter(KeyA, "a", Pressed, false);
    app.typed_key(ControlLeft, Key::Control, Released, false);
    app.letter(KeyB, "b", Pressed, false);
    app.settle();
    let field = app.world().query::<&EditableText>().single(app.inner.world()).unwrap();
    assert_eq!(field.value().to_string(), "b");
}

#[test]
fn hard_drops_after_a_loss_start_no_game() {
    let mut app = TestApp::playing::<Blocks>(Options::default(), "");
    app.world().resource_mut::<recess::session::settings::Settings>().name = "Ann".into();
    app.drop_until_lost();
    for _ in 0..5 {
        app.wait(600);
        app.tap(&[Space]);
    }
    assert_eq!((app.state(), app.focus()), (AppState::Lost, Some("new-game")));
    app.wait(1_000);
    app.tap(&[Space]);
    assert_eq!(app.state(), AppState::Playing);
}

#[test]
fn a_key_held_from_the_game_is_not_typed_into_the_name() {
    let mut app = TestApp::playing::<Link>(link::Options::default(), "");
    app.pick(&link::path::legal_pairs(&app.game::<Link>().board().clone()).next().unwrap().map(Into::into));
    app.letter(KeyS, "s", Pressed, false);
    while app.state() == AppState::Playing {
        app.world().resource_mut::<Session>().play.advance_to(u32::MAX.into());
        app.frame(0);
    }
    for _ in 0..120 {
        app.letter(KeyS, "s", Pressed, true);
        app.frame(50);
    }
    assert_eq!((app.focus(), app.get::<ScoreHistory>().all()[0].name.as_str()), (Some("name"), ""));
    app.letter(KeyS, "s", Released, false);
    app.letter(KeyS, "s", Pressed, false);
    app.settle();
    assert_eq!(app.get::<ScoreHistory>().all()[0].name, "s");
}

#[test]
fn a_pad_does_nothing_while_the_window_is_behind_another_or_minimised() {
    let ways: [fn(&mut TestApp, bool); 2] = [|app, is_away| app.set_focus(!is_away), TestApp::set_minimised];
    for set_away in ways {
        let mut app = TestApp::playing::<Blocks>(Options::default(), "");
        app.set_focus(true);
        set_away(&mut app, true);
        app.tap_pad(&[GamepadButton::Start, GamepadButton::South]);
        assert_eq!(app.state(), AppState::Paused);
        set_away(&mut app, false);
        app.tap_pad(&[GamepadButton::Start]);
        assert_eq!(app.state(), AppState::Playing);
    }
}

#[test]
fn a_pad_that_disconnects_pauses_the_game_and_keeps_its_seat() {
    let mut app = TestApp::playing::<Blocks>(Options { rival: Rival::Person, ..blocks(Mode::Versus, "OO") }, "");
    app.wait(1_550);
    app.tap_pad(&[GamepadButton::DPadRight]);
    let rivals_pad = app.pad.take();
    app.tap_pad(&[GamepadButton::DPadLeft]);
    assert_eq!(app.columns(), [3, 5]);

    let own_pad = std::mem::replace(&mut app.pad, rivals_pad);
    app.connect(GamepadConnection::Disconnected);
    app.pad = own_pad;
    app.tap_pad(&[GamepadButton::South]);
    assert_eq!(app.state(), AppState::Paused, "a button that was meant for the game does not resume it");
    app.click("resume");
    app.wait(1_550);
    app.tap_pad(&[GamepadButton::DPadLeft]);
    assert_eq!(app.columns(), [2, 5]);
}

#[test]
fn a_key_is_shown_by_its_own_letter() {
    let mut app = TestApp::playing::<Link>(link::Options { mode: link::Mode::Relaxed, ..default() }, "AABB");
    assert!(app.texts().contains(&"Y".into()));
    app.letter(KeyY, "ö", Pressed, false);
    app.settle();
    assert!(app.texts().contains(&"Ö".into()) && !app.texts().contains(&"Y".into()));
}

#[test]
fn a_redraw_at_any_moment_of_a_click_does_not_swallow_it() {
    // Each pair is the frame of the press and that of the release. The screen is redrawn in every frame.
    for (press, release) in [(0, 0), (0, 1), (1, 4)] {
        let mut app = TestApp::new();
        let button = app.area_of("settings").center();
        app.point_at(button);
        for frame in -2..6 {
            for (_, state) in [(press, Pressed), (release, Released)].into_iter().filter(|&(at, _)| at == frame) {
                app.mouse(MouseButton::Left, state);
            }
            app.world().write_message(Redraw);
            app.frame(0);
        }
        assert_eq!(app.page(), Some(Page::Settings), "{press} {release}");
    }
}

#[test]
fn leaving_a_replay_and_stepping_it_within_one_frame_only_leaves() {
    let mut app = TestApp::demo();
    app.click("replays watch- step-forward");
    assert_eq!(app.focus(), Some("step-forward"));
    app.queue_tap(Escape);
    app.tap(&[Enter]);
    assert_eq!((app.state(), app.page()), (AppState::MainMenu, Some(Page::Replays)));
}

#[test]
fn the_cursor_starts_on_a_tile() {
    let mut app = TestApp::playing::<Link>(link::Options::default(), "..../.#AA");
    assert_eq!(app.world().query::<&Cursor>().single(app.inner.world()).unwrap().cell, Cell::new(1, 2));
}

#[test]
fn a_word_wider_than_a_phone_is_broken_in_a_notice() {
    let mut app = TestApp::phone_playing::<Snake>(snake::Options::default(), "");
    let message = LocalizedText::verbatim(format!("Bo: well played {}", "ha".repeat(30)));
    for notice in [Notice::info(message.clone()), Notice::answer(message)] {
        app.world().write_message(notice);
        app.settle();
        let area = app.area_of("notice");
        assert!(area.min.x > 0.0 && area.max.x < 360.0 && (30.0..100.0).contains(&area.height()), "{area:?}");
    }
}

#[test]
fn no_notice_covers_a_board_in_play_and_none_is_dropped() {
    let mut app = TestApp::playing::<Snake>(snake::Options::default(), "");
    let warnings = ["first", "second", "third", "fourth"].map(|word| format!("{word} ").repeat(60));
    for warning in &warnings {
        app.world().write_message(Notice::warning(LocalizedText::verbatim(warning)));
    }
    app.settle();
    let mut slots = app.world().query_filtered::<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>();
    let (slot, transform) = slots.single(app.inner.world()).unwrap();
    let board_bottom = transform.translation.y + slot.size().y / 2.0;
    for warning in warnings.iter().rev() {
        assert!(app.text_of("notice") == *warning && app.area_of("notice").min.y >= board_bottom);
        app.wait(10_000);
    }
}
