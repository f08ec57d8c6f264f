use bevy::prelude::{KeyCode::*, *};
use recess::internals::{
    games::link::{
        play::{Selected, Tile},
        rules::{Link, Options, Shift, ends, path::are_joined},
    },
    kit::Cell,
    shell::{
        art::Art,
        board::{At, centre_of},
        cue::Sound,
        state::AppState,
    },
};
use serde_json::json;

use crate::{desk::Desk, program::assert_fields};

fn desk(position: &str) -> Desk {
    Desk::playing::<Link>(Options::default(), position)
}

#[test]
fn ten_levels_are_cleared_by_mouse_alone() {
    let mut desk = Desk::new();
    desk.click("link-card");
    for level in 1..=10 {
        assert_eq!((desk.state(), desk.text_of("figure-level")), (AppState::Playing, level.to_string()));
        desk.clear_level();
        assert_eq!(desk.state(), AppState::Won);
        if level < 10 {
            desk.click("next-level");
        }
    }
    assert_eq!(desk.text_of("headline"), "All cleared!");
    desk.click("to-menu");
    assert_eq!((desk.state(), desk.count::<Tile>()), (AppState::MainMenu, 0));
}

#[test]
fn a_board_is_cleared_by_keys_alone_or_by_pad_alone() {
    let mut keys = desk("AB/AB");
    keys.tap(&[Enter, ArrowDown, Enter, KeyD, Space, KeyW, Space]);
    assert_eq!(keys.state(), AppState::Won);

    let (mut pad, pick) = (desk("AB/AB"), GamepadButton::South);
    pad.tap_pad(&[pick, GamepadButton::DPadUp, pick, GamepadButton::DPadLeft, pick, GamepadButton::DPadDown, pick]);
    assert_eq!(pad.state(), AppState::Won);
}

#[test]
fn when_time_runs_out_a_new_game_is_offered() {
    let mut desk = desk("AABB");
    desk.sleep(110_000);
    assert_eq!(desk.text_of("clock"), "0:10");
    desk.sleep(10_000);
    desk.wait_for_result();
    assert_eq!((desk.state(), desk.text_of("headline")), (AppState::Lost, "Time is up".into()));
    desk.tap(&[Enter]);
    assert_fields(&desk.report(), json!({ "state": "Playing", "time_left_ms": 120_000 }));
}

#[test]
fn a_click_shows_in_the_frame_that_reads_it() {
    let mut desk = desk("AABB");
    desk.pick(&[[0, 0]]);
    let art = desk.world().query_filtered::<&Art, With<Selected>>().single(desk.app.world()).unwrap().clone();
    assert_eq!(art, Art::new("link/tile-selected"));
    desk.pick(&[[0, 1]]);
    assert_eq!((desk.count::<Tile>(), desk.text_of("figure-score")), (2, "10".into()));
}

#[test]
fn three_picks_in_one_frame_remove_two_and_select_the_third() {
    let mut desk = desk("AAAA");
    (0..3).for_each(|col| desk.queue_click(centre_of(Cell::new(0, col)), MouseButton::Left));
    desk.frame(16);
    assert_fields(&desk.report(), json!({ "board": ["..AA"], "selected": [0, 2] }));
}

#[test]
fn a_pick_on_a_fading_tile_does_nothing_and_the_next_pair_works() {
    let mut desk = desk("AABBCC");
    desk.pick(&[[0, 0], [0, 1], [0, 1], [0, 2], [0, 2], [0, 3]]);
    assert_fields(&desk.report(), json!({ "board": ["....CC"], "selected": null, "combo": 2 }));
}

#[test]
fn a_hint_while_tiles_slide_is_legal_on_the_settled_board() {
    let mut desk = Desk::playing::<Link>(Options { shift: Shift::Left, ..default() }, "AABC/CDDB");
    let slider =
        desk.world().query::<(Entity, &At)>().iter(desk.app.world()).find(|(_, at)| at.0 == Cell::new(0, 2)).unwrap().0;
    desk.pick(&[[0, 0], [0, 1]]);
    desk.tap(&[F5]);
    let (link, [a, b]) = (desk.game::<Link>(), ends(desk.game::<Link>().own().hinted().unwrap()));
    assert!(link.board()[a] == link.board()[b] && are_joined(link.board(), a, b));
    desk.wait(400);
    assert_eq!(
        desk.world().get::<Transform>(slider).unwrap().translation.xy(),
        Vec2::ZERO,
        "the same entity slid there"
    );
}

#[test]
fn a_right_click_a_shuffle_and_a_restart_clear_the_selection() {
    let mut desk = desk("");
    desk.pick(&[[0, 0]]);
    desk.queue_click(Vec2::ZERO, MouseButton::Right);
    desk.frame(0);
    assert_eq!(desk.count::<Selected>(), 0);
    desk.pick(&[[0, 0]]);
    desk.tap(&[F6]);
    desk.click("control-shuffle control-hint");
    assert_fields(&desk.report(), json!({ "selected": null, "shuffles": 1, "hints": 2 }));
    desk.pick(&[[0, 0]]);
    desk.wait(900);
    desk.click("pause restart replace-confirm");
    assert_fields(&desk.report(), json!({ "state": "Playing", "selected": null, "time_left_ms": 120_000 }));
}

#[test]
fn a_pause_hides_the_faces() {
    let mut desk = desk("AABB");
    desk.tap(&[Escape]);
    let mut pictures = desk.world().query_filtered::<(&Art, &InheritedVisibility), With<Sprite>>();
    let shown: Vec<&Art> =
        pictures.iter(desk.app.world()).filter(|(_, visibility)| visibility.get()).map(|(art, _)| art).collect();
    assert_eq!(shown, [&Art::new("link/tile-back"); 4]);
}

#[test]
fn the_match_cue_rises_with_the_combo() {
    let mut desk = desk("AABBCCDD");
    desk.pick(&[[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5]]);
    let pitches: Vec<u8> =
        desk.heard().into_iter().filter(|cue| cue.sound == Sound::Match).map(|cue| cue.semitones).collect();
    assert_eq!(pitches, [0, 2, 4]);
}
