use bevy::prelude::{KeyCode::*, *};
use recess::{
    games::snake::{entities::Segment, view::overlays::Ghost},
    session::{Session, settings::Settings, state::AppState},
};
use recess_rules::{
    Cell, Dir, Game, Seat, Size, Status,
    snake::{Mode, Options, Skill, Snake, bot::SnakeBot},
};
use serde_json::json;

use crate::{
    program::assert_fields,
    test_app::{TestApp, setup},
};

#[test]
fn a_game_is_played_from_the_menu_to_its_end_by_pad() {
    let mut app = TestApp::new();
    app.tap_pad(&[GamepadButton::DPadRight, GamepadButton::DPadRight, GamepadButton::South]);
    app.assert_shows("Press a direction");
    app.stick(0.0, -1.0);
    app.stick(0.0, 0.0);
    app.wait(1_250);
    assert!(app.state() == AppState::Lost && app.has_played(recess::games::snake::ids::CRASH_SOUND));
    // A pause just after the crash does nothing.
    app.tap_pad(&[GamepadButton::Start]);
    assert_eq!(app.state(), AppState::Lost);
    app.wait_for_result();
    app.tap_pad(&[GamepadButton::East]);
    assert_eq!(app.state(), AppState::MainMenu);
}

#[test]
fn up_then_left_within_one_frame_goes_up_then_left() {
    let mut app = TestApp::playing::<Snake>(Options::default(), "");
    let segments = |app: &mut TestApp| {
        app.world().query_filtered::<Entity, With<Segment>>().iter(app.inner.world()).collect::<Vec<_>>()
    };
    let before = segments(&mut app);
    app.queue_tap(ArrowUp);
    app.tap(&[KeyA]);
    app.wait(240);
    assert_fields(&app.report(), json!({ "state": "Playing", "head": [9, 14] }));
    assert_eq!(segments(&mut app), before, "a step spawns nothing");
}

#[test]
fn a_direction_in_a_pause_does_not_turn_it() {
    let mut app = TestApp::playing::<Snake>(Options::default(), "");
    app.tap(&[ArrowRight, KeyP, ArrowUp, KeyP]);
    app.wait(1_700);
    assert_fields(&app.report(), json!({ "head": [10, 16] }));
}

#[test]
fn filling_the_board_wins() {
    let mut app = TestApp::playing::<Snake>(Options::default(), ">v/*@");
    app.tap(&[ArrowLeft]);
    app.wait(120);
    app.wait_for_result();
    assert_eq!((app.state(), app.text_of("headline")), (AppState::Won, "The lawn is full!".into()));
}

#[test]
fn it_is_drawn_through_portals_and_edges_at_any_length() {
    for position in ["@1.*/.1..", ">@1.*/.1...", ">>>@./.*..."] {
        let mut app = TestApp::playing::<Snake>(Options { wrap: true, ..default() }, position);
        app.tap(&[ArrowRight]);
        for _ in 0..40 {
            app.frame(16);
            let meshes = app.get::<Assets<Mesh>>();
            let points =
                meshes.iter().filter_map(|(_, mesh)| mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3()).flatten();
            assert!(points.flatten().all(|coordinate| coordinate.abs() < 7.0), "{position}");
        }
    }
}

#[test]
fn two_people_share_a_keyboard_and_a_third_has_a_pad() {
    let mut app = TestApp::playing::<Snake>(Options { mode: Mode::Duel, seats: 3, ..default() }, "");
    app.tap(&[ArrowDown, KeyW]);
    app.tap_pad(&[GamepadButton::DPadUp]);
    app.wait(120);
    let headings: Vec<Dir> =
        app.game::<Snake>().player_snakes().map(|(_, player_snake)| player_snake.heading()).collect();
    assert_eq!(headings, [Dir::Down, Dir::Up, Dir::Up]);
}

#[test]
fn a_bot_misses_no_step_in_a_long_frame_and_wins_the_duel() {
    let bots = [None, Some(Skill::Cunning), None, None];
    let mut app = TestApp::playing::<Snake>(Options { mode: Mode::Duel, bots, ..default() }, "");
    app.tap(&[ArrowUp]);
    app.sleep(120_000);
    app.wait_for_result();
    assert_eq!((app.text_of("headline"), app.game::<Snake>().status_for_people()), ("Blue wins!".into(), Status::Lost));
}

#[test]
fn one_key_hands_the_snake_over_and_takes_it_back_unranked() {
    let mut app = TestApp::playing::<Snake>(Options { mode: Mode::Fill, size: Size::new(6, 4), ..default() }, "");
    app.tap(&[F5]);
    app.wait(1_200);
    app.assert_shows("Autopilot will fill the lawn");
    app.tap(&[F5]);
    assert!(!app.shows("Autopilot will") && app.get::<Session>().origin.assisted);
    app.tap(&[F5]);
    app.sleep(600_000);
    assert_fields(&app.report(), json!({ "state": "Won", "length": 24 }));
}

#[test]
fn among_bugs_the_autopilot_claims_no_more_than_its_best() {
    let mut app = TestApp::playing::<Snake>(Options::default(), "");
    app.tap(&[F5]);
    app.wait(10_000);
    assert!(app.shows("doing its best") && app.game::<Snake>().score() > 0);
}

#[test]
fn the_ghost_walks_the_best_game_on_that_seed() {
    let mut app = TestApp::new();
    app.world().resource_mut::<Settings>().aids.set(recess::games::snake::ids::GHOST, true);
    app.start::<Snake>(&setup(Options::default(), ""));
    let mut bot = SnakeBot::new(Seat::FIRST, Skill::Careful);
    let mut heads = Vec::new();
    while app.game::<Snake>().score() == 0 {
        app.tap(&[[ArrowUp, ArrowRight, ArrowDown, ArrowLeft][bot.direction(app.game()) as usize]]);
        app.sleep(120);
        heads.push(app.game::<Snake>().own().head());
    }
    app.sleep(5_000);
    app.wait_for_result();
    app.click("same-deal");
    app.flush();
    app.tap(&[ArrowDown]);
    app.wait(360);
    let ghost = app.world().query::<&Ghost>().single(app.inner.world()).unwrap().head;
    assert_eq!((ghost, app.game::<Snake>().own().head()), (Some(heads[2]), Cell::new(13, 15)));
}

#[test]
fn a_maze_that_is_cleared_opens_the_next() {
    let mut app = TestApp::new();
    app.click("snake-setup mazes level-1");
    app.tap(&[F5]);
    app.sleep(600_000);
    app.wait_for_result();
    assert_eq!(app.text_of("headline"), "Maze cleared!");
    assert!(app.find("stars-1").is_some(), "the autopilot earns the one star that is kept");
    app.click("mazes level-2");
    assert_eq!(app.game::<Snake>().level(), 2);
}
