use bevy::prelude::{KeyCode::*, *};
use recess::internals::{
    games::snake::{
        play::Segment,
        rules::{Options, Snake},
    },
    shell::{cue::Sound, state::AppState},
};
use serde_json::json;

use crate::{desk::Desk, program::assert_fields};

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
