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
use recess::internals::{
    games::{
        blocks::rules::{Blocks, Mode, Options, Rival},
        link::{
            play::Cursor,
            rules::{self as link, Link},
        },
        snake::rules::{self as snake, Snake},
    },
    kit::{Cell, Phrase},
    shell::{
        board::BoardSlot,
        keeping::ScoreBook,
        session::Session,
        state::{AppState, Page},
        ui::{Notice, Redraw},
    },
};

use crate::desk::Desk;

fn blocks(mode: Mode, queue: &str) -> Options {
    Options { mode, queue: Options::parse_queue(queue).unwrap(), ..default() }
}

impl Desk {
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
    let mut desk = Desk::playing::<Snake>(snake::Options::default(), "");
    desk.tap(&[ArrowRight]);
    desk.wait(250);
    desk.queue_tap(ArrowUp);
    desk.frame(3_000);
    desk.wait(50);
    let report = desk.report();
    assert!(desk.state() == AppState::Playing && report["time_ms"] == 400 && report["head"][0] == 9, "{report}");
}

#[test]
fn a_stall_before_a_release_is_no_held_key() {
    let mut desk = Desk::playing::<Blocks>(blocks(Mode::Zen, "O"), "");
    desk.key(ArrowLeft, Pressed);
    desk.wait(50);
    desk.key(ArrowLeft, Released);
    desk.frame(400);
    desk.wait(200);
    assert_eq!(desk.columns(), [3]);
}

#[test]
fn a_slow_computer_still_plays() {
    let mut desk = Desk::playing::<Snake>(snake::Options::default(), "");
    desk.tap(&[ArrowRight]);
    (0..6).for_each(|_| desk.frame(400));
    assert_eq!(desk.report()["time_ms"], 500);
}

#[test]
fn a_shortcut_within_one_frame_types_no_letter() {
    let mut desk = Desk::new();
    desk.click("code");
    desk.letter(KeyX, "x", Pressed, false);
    desk.settle();
    // Select all, since a paste would read this computer's own clipboard.
    desk.typed_key(ControlLeft, Key::Control, Pressed, false);
    desk.letter(KeyA, "a", Pressed, false);
    desk.typed_key(ControlLeft, Key::Control, Released, false);
    desk.letter(KeyB, "b", Pressed, false);
    desk.settle();
    let field = desk.world().query::<&EditableText>().single(desk.app.world()).unwrap();
    assert_eq!(field.value().to_string(), "b");
}

#[test]
fn hard_drops_after_a_loss_start_no_game() {
    let mut desk = Desk::playing::<Blocks>(Options::default(), "");
    desk.world().resource_mut::<recess::internals::shell::settings::Settings>().name = "Ann".into();
    desk.drop_until_lost();
    for _ in 0..5 {
        desk.wait(600);
        desk.tap(&[Space]);
    }
    assert_eq!((desk.state(), desk.focus()), (AppState::Lost, Some("new-game")));
    desk.wait(1_000);
    desk.tap(&[Space]);
    assert_eq!(desk.state(), AppState::Playing);
}

#[test]
fn a_key_held_from_the_game_is_not_typed_into_the_name() {
    let mut desk = Desk::playing::<Link>(link::Options::default(), "");
    desk.pick(&link::path::legal_pairs(&desk.game::<Link>().board().clone()).next().unwrap().map(Into::into));
    desk.letter(KeyS, "s", Pressed, false);
    while desk.state() == AppState::Playing {
        desk.world().resource_mut::<Session>().play.advance_to(u32::MAX.into());
        desk.frame(0);
    }
    for _ in 0..120 {
        desk.letter(KeyS, "s", Pressed, true);
        desk.frame(50);
    }
    assert_eq!((desk.focus(), desk.get::<ScoreBook>().all()[0].name.as_str()), (Some("name"), ""));
    desk.letter(KeyS, "s", Released, false);
    desk.letter(KeyS, "s", Pressed, false);
    desk.settle();
    assert_eq!(desk.get::<ScoreBook>().all()[0].name, "s");
}

#[test]
fn a_pad_does_nothing_while_the_window_is_behind_another_or_minimised() {
    let ways: [fn(&mut Desk, bool); 2] = [|desk, is_away| desk.set_focus(!is_away), Desk::set_minimised];
    for set_away in ways {
        let mut desk = Desk::playing::<Blocks>(Options::default(), "");
        desk.set_focus(true);
        set_away(&mut desk, true);
        desk.tap_pad(&[GamepadButton::Start, GamepadButton::South]);
        assert_eq!(desk.state(), AppState::Paused);
        set_away(&mut desk, false);
        desk.tap_pad(&[GamepadButton::Start]);
        assert_eq!(desk.state(), AppState::Playing);
    }
}

#[test]
fn a_pad_that_disconnects_pauses_the_game_and_keeps_its_seat() {
    let mut desk = Desk::playing::<Blocks>(Options { rival: Rival::Person, ..blocks(Mode::Versus, "OO") }, "");
    desk.wait(1_550);
    desk.tap_pad(&[GamepadButton::DPadRight]);
    let rivals_pad = desk.pad.take();
    desk.tap_pad(&[GamepadButton::DPadLeft]);
    assert_eq!(desk.columns(), [3, 5]);

    let own_pad = std::mem::replace(&mut desk.pad, rivals_pad);
    desk.connect(GamepadConnection::Disconnected);
    desk.pad = own_pad;
    desk.tap_pad(&[GamepadButton::South]);
    assert_eq!(desk.state(), AppState::Paused, "a button that was meant for the game does not resume it");
    desk.click("resume");
    desk.wait(1_550);
    desk.tap_pad(&[GamepadButton::DPadLeft]);
    assert_eq!(desk.columns(), [2, 5]);
}

#[test]
fn a_key_is_shown_by_its_own_letter() {
    let mut desk = Desk::playing::<Link>(link::Options { mode: link::Mode::Relaxed, ..default() }, "AABB");
    assert!(desk.texts().contains(&"Y".into()));
    desk.letter(KeyY, "ö", Pressed, false);
    desk.settle();
    assert!(desk.texts().contains(&"Ö".into()) && !desk.texts().contains(&"Y".into()));
}

#[test]
fn a_redraw_at_any_moment_of_a_click_does_not_swallow_it() {
    // Frames of the press and of the release. The screen is drawn anew in every frame.
    for (press, release) in [(0, 0), (0, 1), (1, 4)] {
        let mut desk = Desk::new();
        let button = desk.area_of("settings").center();
        desk.point_at(button);
        for frame in -2..6 {
            for (_, state) in [(press, Pressed), (release, Released)].into_iter().filter(|&(at, _)| at == frame) {
                desk.mouse(MouseButton::Left, state);
            }
            desk.world().write_message(Redraw);
            desk.frame(0);
        }
        assert_eq!(desk.page(), Some(Page::Settings), "{press} {release}");
    }
}

#[test]
fn leaving_a_replay_and_stepping_it_within_one_frame_only_leaves() {
    let mut desk = Desk::demo();
    desk.click("replays watch- step-forward");
    assert_eq!(desk.focus(), Some("step-forward"));
    desk.queue_tap(Escape);
    desk.tap(&[Enter]);
    assert_eq!((desk.state(), desk.page()), (AppState::MainMenu, Some(Page::Replays)));
}

#[test]
fn the_cursor_starts_on_a_tile() {
    let mut desk = Desk::playing::<Link>(link::Options::default(), "..../.#AA");
    assert_eq!(desk.world().query::<&Cursor>().single(desk.app.world()).unwrap().cell, Cell::new(1, 2));
}

#[test]
fn no_notice_covers_a_board_in_play_and_none_is_dropped() {
    let mut desk = Desk::playing::<Snake>(snake::Options::default(), "");
    let warnings = ["first", "second", "third", "fourth"].map(|word| format!("{word} ").repeat(60));
    for warning in &warnings {
        desk.world().write_message(Notice::warning(Phrase::verbatim(warning)));
    }
    desk.settle();
    let mut slots = desk.world().query_filtered::<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>();
    let (slot, place) = slots.single(desk.app.world()).unwrap();
    let board_bottom = place.translation.y + slot.size().y / 2.0;
    for warning in warnings.iter().rev() {
        assert!(desk.text_of("notice") == *warning && desk.area_of("notice").min.y >= board_bottom);
        desk.wait(10_000);
    }
}
