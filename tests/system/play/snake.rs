use bevy::prelude::{KeyCode::*, *};
use recess::internals::{
    games::snake::{
        bot::Pilot,
        play::Segment,
        rules::{Mode, Options, Skill, Snake},
        view::shadows::Ghost,
    },
    kit::{Cell, Dir, Game, Seat, Size, Status},
    shell::{cue::Sound, session::Session, settings::Settings, state::AppState},
};
use serde_json::json;

use crate::{
    desk::{Desk, setup},
    program::assert_fields,
};

#[test]
fn a_game_is_played_from_the_menu_to_its_end_by_pad() {
    let mut desk = Desk::new();
    desk.tap_pad(&[GamepadButton::DPadRight, GamepadButton::DPadRight, GamepadButton::South]);
    desk.assert_shows("Press a direction");
    desk.stick(0.0, -1.0);
    desk.stick(0.0, 0.0);
    desk.wait(1_250);
    assert!(desk.state() == AppState::Lost && desk.has_heard(Sound::Crash));
    // A pause just after the crash does nothing.
    desk.tap_pad(&[GamepadButton::Start]);
    assert_eq!(desk.state(), AppState::Lost);
    desk.wait_for_result();
    desk.tap_pad(&[GamepadButton::East]);
    assert_eq!(desk.state(), AppState::MainMenu);
}

#[test]
fn up_then_left_within_one_frame_goes_up_then_left() {
    let mut desk = Desk::playing::<Snake>(Options::default(), "");
    let segments = |desk: &mut Desk| {
        desk.world().query_filtered::<Entity, With<Segment>>().iter(desk.app.world()).collect::<Vec<_>>()
    };
    let before = segments(&mut desk);
    desk.queue_tap(ArrowUp);
    desk.tap(&[KeyA]);
    desk.wait(240);
    assert_fields(&desk.report(), json!({ "state": "Playing", "head": [9, 14] }));
    assert_eq!(segments(&mut desk), before, "a step spawns nothing");
}

#[test]
fn a_direction_in_a_pause_does_not_turn_it() {
    let mut desk = Desk::playing::<Snake>(Options::default(), "");
    desk.tap(&[ArrowRight, KeyP, ArrowUp, KeyP]);
    desk.wait(1_700);
    assert_fields(&desk.report(), json!({ "head": [10, 16] }));
}

#[test]
fn filling_the_lawn_wins() {
    let mut desk = Desk::playing::<Snake>(Options::default(), ">v/*@");
    desk.tap(&[ArrowLeft]);
    desk.wait(120);
    desk.wait_for_result();
    assert_eq!((desk.state(), desk.text_of("headline")), (AppState::Won, "The lawn is full!".into()));
}

#[test]
fn it_is_drawn_through_portals_and_edges_at_any_length() {
    for position in ["@1.*/.1..", ">@1.*/.1...", ">>>@./.*..."] {
        let mut desk = Desk::playing::<Snake>(Options { wrap: true, ..default() }, position);
        desk.tap(&[ArrowRight]);
        for _ in 0..40 {
            desk.frame(16);
            let meshes = desk.get::<Assets<Mesh>>();
            let points =
                meshes.iter().filter_map(|(_, mesh)| mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3()).flatten();
            assert!(points.flatten().all(|coordinate| coordinate.abs() < 7.0), "{position}");
        }
    }
}

#[test]
fn two_people_share_a_keyboard_and_a_third_has_a_pad() {
    let mut desk = Desk::playing::<Snake>(Options { mode: Mode::Duel, seats: 3, ..default() }, "");
    desk.tap(&[ArrowDown, KeyW]);
    desk.tap_pad(&[GamepadButton::DPadUp]);
    desk.wait(120);
    let headings: Vec<Dir> = desk.game::<Snake>().serpents().map(|(_, serpent)| serpent.heading()).collect();
    assert_eq!(headings, [Dir::Down, Dir::Up, Dir::Up]);
}

#[test]
fn a_bot_misses_no_step_in_a_long_frame_and_wins_the_duel() {
    let bots = [None, Some(Skill::Cunning), None, None];
    let mut desk = Desk::playing::<Snake>(Options { mode: Mode::Duel, bots, ..default() }, "");
    desk.tap(&[ArrowUp]);
    desk.sleep(120_000);
    desk.wait_for_result();
    assert_eq!((desk.text_of("headline"), desk.game::<Snake>().outcome()), ("Blue wins!".into(), Status::Lost));
}

#[test]
fn one_key_hands_the_snake_over_and_takes_it_back_unranked() {
    let mut desk = Desk::playing::<Snake>(Options { mode: Mode::Fill, size: Size::new(6, 4), ..default() }, "");
    desk.tap(&[F5]);
    desk.wait(1_200);
    desk.assert_shows("Autopilot will fill the lawn");
    desk.tap(&[F5]);
    assert!(!desk.shows("Autopilot will") && desk.get::<Session>().origin.assisted);
    desk.tap(&[F5]);
    desk.sleep(600_000);
    assert_fields(&desk.report(), json!({ "state": "Won", "length": 24 }));
}

#[test]
fn among_bugs_the_autopilot_claims_no_more_than_its_best() {
    let mut desk = Desk::playing::<Snake>(Options::default(), "");
    desk.tap(&[F5]);
    desk.wait(10_000);
    assert!(desk.shows("doing its best") && desk.game::<Snake>().score() > 0);
}

#[test]
fn the_ghost_walks_the_best_game_on_that_seed() {
    let mut desk = Desk::new();
    desk.world().resource_mut::<Settings>().aids.ghost = true;
    desk.start::<Snake>(&setup(Options::default(), ""));
    let (mut guide, mut heads) = (Pilot::new(Seat::FIRST, Skill::Careful), Vec::new());
    while desk.game::<Snake>().score() == 0 {
        desk.tap(&[[ArrowUp, ArrowRight, ArrowDown, ArrowLeft][guide.direction(desk.game()) as usize]]);
        desk.sleep(120);
        heads.push(desk.game::<Snake>().own().head());
    }
    desk.sleep(5_000);
    desk.wait_for_result();
    desk.click("same-deal");
    desk.flush();
    desk.tap(&[ArrowDown]);
    desk.wait(360);
    let ghost = desk.world().query::<&Ghost>().single(desk.app.world()).unwrap().head;
    assert_eq!((ghost, desk.game::<Snake>().own().head()), (Some(heads[2]), Cell::new(13, 15)));
}

#[test]
fn a_maze_that_is_cleared_opens_the_next() {
    let mut desk = Desk::new();
    desk.click("snake-setup mazes level-1");
    desk.tap(&[F5]);
    desk.sleep(600_000);
    desk.wait_for_result();
    assert_eq!(desk.text_of("headline"), "Maze cleared!");
    assert!(desk.find("stars-1").is_some(), "the autopilot earns the one star that is kept");
    desk.click("mazes level-2");
    assert_eq!(desk.game::<Snake>().level(), 2);
}
