use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use recess::{
    games::checkers::entities::{BoardRotation, Carried, Marble, MoveSelection},
    session::{bots::Bots, state::AppState},
};
use recess_rules::{
    Game, Seat,
    checkers::{Checkers, Hole, Options},
};

use crate::{program::star, test_app::TestApp};

impl TestApp {
    pub fn centre_of_hole(&self, hole: u8) -> Vec2 {
        BoardRotation::of(self.get()).centre_of(Hole::new(hole).unwrap())
    }

    /// The clicks are far enough apart not to count as double clicks.
    pub fn click_holes(&mut self, holes: &[u8]) {
        for &hole in holes {
            self.queue_click(self.centre_of_hole(hole), MouseButton::Left);
            self.frame(0);
            self.frame(500);
        }
    }

    pub fn holes_of(&self, seat: u8) -> Vec<u8> {
        self.game::<Checkers>().position().marbles(Seat(seat)).iter().map(Hole::number).collect()
    }
}

/// Red can hop along the middle row, from 56 to 58 to 60 to 62.
fn ladder() -> TestApp {
    TestApp::playing::<Checkers>(Options::default(), &star(&[&[56], &[57, 59, 61]]))
}

#[test]
fn a_step_or_a_last_hop_ends_the_move() {
    for to in [46, 62] {
        let mut app = ladder();
        app.click_holes(&[56, to]);
        assert_eq!((app.holes_of(1), app.text_of("turn")), (vec![to], "Blue to move".into()));
    }
}

#[test]
fn a_chain_that_could_go_on_waits_to_be_ended() {
    let endings: [fn(&mut TestApp); 3] =
        [|app| app.tap(&[Enter]), |app| app.click("control-done"), |app| app.click_holes(&[60])];
    for end in endings {
        let mut app = ladder();
        app.click_holes(&[56, 58, 60]);
        assert_eq!((app.holes_of(1), app.count::<Carried>()), (vec![56], 1));
        end(&mut app);
        assert_eq!((app.holes_of(1), app.count::<Carried>()), (vec![60], 0));
    }
}

#[test]
fn a_double_click_or_a_drag_makes_the_whole_move() {
    for to in [60, 62] {
        let mut app = ladder();
        app.click_holes(&[56]);
        for _ in 0..2 {
            app.queue_click(app.centre_of_hole(to), MouseButton::Left);
        }
        app.frame(0);
        assert_eq!((app.holes_of(1), app.find("notice")), (vec![to], None));
    }

    let mut app = ladder();
    for (hole, state) in [(56, ButtonState::Pressed), (58, ButtonState::Released)] {
        let position = app.on_board(app.centre_of_hole(hole));
        app.point_at(position);
        app.mouse(MouseButton::Left, state);
        app.frame(100);
    }
    assert_eq!(app.holes_of(1), [58]);
}

#[test]
fn a_lifted_marble_follows_the_pointer_until_a_right_click_puts_it_back() {
    let mut app = ladder();
    app.click_holes(&[56]);
    let marble = app.world().query_filtered::<Entity, With<Carried>>().single(app.inner.world()).unwrap();
    let position = app.on_board(Vec2::Y);
    app.point_at(position);
    app.frame(16);
    assert!(app.world().get::<Transform>(marble).unwrap().translation.xy().distance(Vec2::Y) < 0.01);
    app.click_holes(&[58]);
    app.queue_click(Vec2::ZERO, MouseButton::Right);
    app.wait(800);
    assert_eq!((app.count::<Carried>(), app.game::<Checkers>().mover()), (0, Seat(1)));
    assert_eq!(app.world().get::<Transform>(marble).unwrap().translation.xy(), app.centre_of_hole(56));
}

#[test]
fn a_refused_move_says_why() {
    let mut app = ladder();
    for (holes, reason) in [(&[57][..], "another player's"), (&[56, 40], "No step or chain"), (&[59], "taken")] {
        app.click_holes(holes);
        app.assert_shows(reason);
    }
}

#[test]
fn every_choice_can_be_reached_and_played_by_keys() {
    let mut app = TestApp::playing::<Checkers>(Options::default(), "");
    let cursor = |app: &mut TestApp| {
        app.world().query::<&MoveSelection>().single(app.inner.world()).unwrap().cursor.unwrap().number()
    };
    let mut visited: Vec<u8> = Vec::new();
    for _ in 0..7 {
        app.tap(&[ArrowRight]);
        visited.push(cursor(&mut app));
    }
    visited.sort();
    assert_eq!(visited, [3, 4, 5, 6, 7, 8, 9]);
    app.tap(&[Space, ArrowDown, Space]);
    app.tap_pad(&[GamepadButton::South, GamepadButton::DPadUp, GamepadButton::South]);
    assert_eq!([1, 2].map(|seat| app.game::<Checkers>().position().moves_made(Seat(seat))), [1, 1]);
    app.tap(&[KeyU]);
    assert_eq!(app.game::<Checkers>().mover(), Seat(2));
}

#[test]
fn the_result_waits_until_no_person_is_playing() {
    let mut app = TestApp::playing::<Checkers>(Options::default(), &star(&[&[102], &[29]]));
    app.click_holes(&[102, 111]);
    assert_eq!((app.state(), app.count::<Marble>()), (AppState::Playing, 1));
    app.assert_shows("Red is home!");
    app.click_holes(&[29, 17, 17, 9]);
    app.wait_for_result();
    assert_eq!((app.state(), app.text_of("headline")), (AppState::Won, "Red wins".into()));
    app.assert_shows("2 moves, 1 behind");
}

#[test]
fn a_repetition_ends_on_the_drawn_screen() {
    let mut app = TestApp::playing::<Checkers>(Options::default(), &star(&[&[60], &[40]]));
    for _ in 0..2 {
        app.click_holes(&[60, 61, 40, 41, 61, 60, 41, 40]);
    }
    app.wait_for_result();
    assert_eq!((app.state(), app.text_of("headline")), (AppState::Drawn, "Drawn by repetition".into()));
}

#[test]
fn a_game_of_people_has_no_bot_and_no_pause_when_focus_is_lost() {
    let mut app = TestApp::new();
    app.click("checkers-setup checkers-seats-right checkers-seat-2-left checkers-seat-2-left checkers-seat-3-left checkers-seat-3-left new-game");
    app.click_holes(&[6, 14]);
    app.lose_focus();
    app.wait(3_000);
    assert_eq!((app.state(), app.count::<Marble>(), app.is_a_bot_thinking()), (AppState::Playing, 30, false));
    assert_eq!(app.game::<Checkers>().mover(), Seat(2));
}

impl TestApp {
    pub fn is_a_bot_thinking(&mut self) -> bool {
        self.world().query::<&Bots<Checkers>>().iter(self.inner.world()).any(Bots::is_any_thinking)
    }
}
