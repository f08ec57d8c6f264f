use bevy::prelude::{KeyCode::*, *};
use recess::{
    games::link::entities::{Selected, Tile},
    session::{
        Session,
        board::{GridPosition, centre_of},
        state::AppState,
    },
    ui::art::Art,
};
use recess_rules::{
    Cell, GameCommand, Size,
    link::{Action, Link, Options, Shift, ends, path::are_joined},
};
use serde_json::json;

use crate::{
    program::assert_fields,
    test_app::{TestApp, setup},
};

fn app(position: &str) -> TestApp {
    TestApp::playing::<Link>(Options::default(), position)
}

#[test]
fn ten_levels_are_cleared_by_mouse_alone() {
    let mut app = TestApp::new();
    app.click("link-card");
    for level in 1..=10 {
        assert_eq!((app.state(), app.text_of("figure-level")), (AppState::Playing, level.to_string()));
        app.clear_level();
        assert_eq!(app.state(), AppState::Won);
        if level < 10 {
            app.click("next-level");
        }
    }
    assert_eq!(app.text_of("headline"), "All cleared!");
    app.click("to-menu");
    assert_eq!((app.state(), app.count::<Tile>()), (AppState::MainMenu, 0));
}

#[test]
fn a_board_is_cleared_by_keys_alone_or_by_pad_alone() {
    let mut keys = app("AB/AB");
    keys.tap(&[Enter, ArrowDown, Enter, KeyD, Space, KeyW, Space]);
    assert_eq!(keys.state(), AppState::Won);

    let mut pad = app("AB/AB");
    let pick = GamepadButton::South;
    pad.tap_pad(&[pick, GamepadButton::DPadUp, pick, GamepadButton::DPadLeft, pick, GamepadButton::DPadDown, pick]);
    assert_eq!(pad.state(), AppState::Won);
}

#[test]
fn when_time_runs_out_a_new_game_is_offered() {
    let mut app = app("AABB");
    app.sleep(110_000);
    assert_eq!(app.text_of("clock"), "0:10");
    app.sleep(10_000);
    app.wait_for_result();
    assert_eq!((app.state(), app.text_of("headline")), (AppState::Lost, "Time is up".into()));
    app.tap(&[Enter]);
    assert_fields(&app.report(), json!({ "state": "Playing", "time_left_ms": 120_000 }));
}

#[test]
fn a_click_shows_in_the_frame_that_reads_it() {
    let mut app = app("AABB");
    app.pick(&[[0, 0]]);
    let art = app.world().query_filtered::<&Art, With<Selected>>().single(app.inner.world()).unwrap().clone();
    assert_eq!(art, Art::new("link/tile-selected"));
    app.pick(&[[0, 1]]);
    assert_eq!((app.count::<Tile>(), app.text_of("figure-score")), (2, "10".into()));
}

#[test]
fn three_picks_in_one_frame_remove_two_and_select_the_third() {
    let mut app = app("AAAA");
    for col in 0..3 {
        app.queue_click(centre_of(Cell::new(0, col)), MouseButton::Left);
    }
    app.frame(16);
    assert_fields(&app.report(), json!({ "board": ["..AA"], "selected": [0, 2] }));
}

#[test]
fn a_pick_on_a_fading_tile_does_nothing_and_the_next_pair_works() {
    let mut app = app("AABBCC");
    app.pick(&[[0, 0], [0, 1], [0, 1], [0, 2], [0, 2], [0, 3]]);
    assert_fields(&app.report(), json!({ "board": ["....CC"], "selected": null, "combo": 2 }));
}

#[test]
fn a_hint_while_tiles_slide_is_legal_on_the_settled_board() {
    let mut app = TestApp::playing::<Link>(Options { shift: Shift::Left, ..default() }, "AABC/CDDB");
    let slider = app
        .world()
        .query::<(Entity, &GridPosition)>()
        .iter(app.inner.world())
        .find(|(_, at)| at.0 == Cell::new(0, 2))
        .unwrap()
        .0;
    app.pick(&[[0, 0], [0, 1]]);
    app.tap(&[F5]);
    let link = app.game::<Link>();
    let [a, b] = ends(app.game::<Link>().own().hinted().unwrap());
    assert!(link.board()[a] == link.board()[b] && are_joined(link.board(), a, b));
    app.wait(400);
    assert_eq!(
        app.world().get::<Transform>(slider).unwrap().translation.xy(),
        Vec2::ZERO,
        "the same entity slid there"
    );
}

#[test]
fn a_right_click_a_shuffle_and_a_restart_clear_the_selection() {
    let mut app = app("");
    app.pick(&[[0, 0]]);
    app.queue_click(Vec2::ZERO, MouseButton::Right);
    app.frame(0);
    assert_eq!(app.count::<Selected>(), 0);
    app.pick(&[[0, 0]]);
    app.tap(&[F6]);
    app.click("control-shuffle control-hint");
    assert_fields(&app.report(), json!({ "selected": null, "shuffles": 1, "hints": 2 }));
    app.pick(&[[0, 0]]);
    app.wait(900);
    app.click("pause restart replace-confirm");
    assert_fields(&app.report(), json!({ "state": "Playing", "selected": null, "time_left_ms": 120_000 }));
}

#[test]
fn a_pause_hides_the_faces() {
    let mut app = app("AABB");
    app.tap(&[Escape]);
    let mut pictures = app.world().query_filtered::<(&Art, &InheritedVisibility), (With<Sprite>, Without<Name>)>();
    let shown: Vec<&Art> =
        pictures.iter(app.inner.world()).filter(|(_, visibility)| visibility.get()).map(|(art, _)| art).collect();
    assert_eq!(shown, [&Art::new("link/tile-back"); 4]);
}

#[test]
fn the_match_cue_rises_with_the_combo() {
    let mut app = app("AABBCCDD");
    app.pick(&[[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5]]);
    let pitches: Vec<u8> = app
        .take_sounds()
        .into_iter()
        .filter(|cue| cue.sound == recess::games::link::ids::MATCH_SOUND)
        .map(|cue| cue.semitones)
        .collect();
    assert_eq!(pitches, [0, 2, 4]);
}

#[test]
fn a_giant_board_is_dealt_shuffled_and_resumed_beside_the_frames() {
    let options = Options { size: Size::new(60, 40), ..Options::default() };
    let mut app = TestApp::new();
    app.start::<Link>(&setup(options, ""));
    app.wait_until(|app| app.state() == AppState::Playing);
    let mut expected = app.get::<Session>().play.of::<Link>().unwrap().clone();
    assert!(expected.play(GameCommand::Act(Action::Shuffle)));

    app.wait_until(|app| {
        app.wait(1_000);
        !app.shows("Dealing")
    });
    app.click("control-shuffle");
    app.assert_shows("Dealing");
    app.wait_until(|app| app.game::<Link>().board() == expected.game().board());

    let mut app = app.reopen();
    app.click("link-card");
    app.assert_shows("Dealing");
    app.wait_until(|app| app.state() == AppState::Paused);
    assert!(app.game::<Link>().board() == expected.game().board());
}
