use bevy::prelude::{KeyCode::*, *};
use recess::{
    games::snake::{
        entities::{Feature, SnakeRoot},
        view::twists::{Darkness, Twin},
    },
    session::{Session, board::GridPosition, persistence::ScoreHistory, state::AppState},
};
use recess_rules::{
    Game,
    snake::{Mode, Options, Snake, Square, Twist},
};
use serde_json::json;
use strum::VariantArray;

use crate::{
    program::{assert_fields, command, json_of},
    test_app::TestApp,
};

#[test]
fn twists_are_chosen_on_the_setup_page_and_explained() {
    let mut app = TestApp::new();
    app.click("snake-setup twist-twin twist-dark twist-keys twist-keys");
    app.assert_shows("A twin mirrors you");
    assert!(!app.shows("Fetch the key"));
    app.tap(&[Escape]);
    app.click("snake-card");
    assert_eq!(app.game::<Snake>().options().twists.iter().collect::<Vec<_>>(), [Twist::Twin, Twist::Dark]);
    assert_eq!((app.count::<Twin>(), app.count::<Darkness>()), (1, 1));
    assert!(app.get::<Session>().is_ranked());
}

#[test]
fn the_entities_follow_all_the_twists_at_once() {
    let mut app = TestApp::playing::<Snake>(
        Options { twists: Twist::VARIANTS.iter().copied().collect(), fruits: 3, ..default() },
        "",
    );
    app.tap(&[F5]);
    while app.game::<Snake>().eaten() < 12 {
        assert!(app.game::<Snake>().own().steps() < 2_000);
        app.frame(120);
        let snake = app.game::<Snake>().clone();
        let world = app.world();
        let mut features: Vec<_> =
            world.query::<(&GridPosition, &Feature)>().iter(world).map(|(at, feature)| (at.0, feature.0)).collect();
        features.sort_by_key(|&(cell, _)| cell);
        let expected = snake
            .arena()
            .squares
            .iter()
            .filter(|(_, square)| !matches!(square, Square::Empty | Square::Head | Square::Body(_)));
        assert_eq!(features, expected.collect::<Vec<_>>());
        let segments = &world.query::<&SnakeRoot>().single(world).unwrap().segments;
        assert!(segments.iter().map(|&segment| &world.get::<GridPosition>(segment).unwrap().0).eq(snake.own().body()));
    }
}

#[test]
fn a_run_shows_its_splits_and_is_ranked_by_time() {
    let mut app = TestApp::playing::<Snake>(Options { mode: Mode::Run, ..default() }, &format!("@{}.", "*".repeat(25)));
    app.tap(&[ArrowRight]);
    app.wait(3_100);
    app.wait_for_result();
    assert_eq!((app.state(), app.text_of("headline")), (AppState::Won, "25 fruits!".into()));
    assert_eq!(app.game::<Snake>().splits().len(), 5);
    assert!(app.find("split").is_some());
    app.flush();
    assert_eq!(app.get::<ScoreHistory>().all()[0].metric_value(), Some(3_000));
}

#[test]
fn a_first_key_that_points_backwards_is_answered() {
    let mut app = TestApp::playing::<Snake>(Options::default(), "");
    app.tap(&[ArrowLeft]);
    app.assert_shows("cannot go backwards");
    assert!(!app.game::<Snake>().has_started());
}

#[test]
fn each_later_round_of_a_duel_has_a_countdown() {
    let mut app = TestApp::playing::<Snake>(Options { mode: Mode::Duel, ..default() }, "");
    app.tap(&[ArrowUp]);
    while app.game::<Snake>().level() == 1 {
        app.frame(50);
    }
    app.frame(0);
    assert!(app.find("countdown").is_some() && app.game::<Snake>().next_due().is_some());
    app.wait(1_600);
    assert!(app.find("countdown").is_none());
}

#[test]
fn the_manuals_example_program_plays_a_duel_and_a_broken_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let manual = include_str!("../../../docs/snake.md");
    let example = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(example.lines().count(), 10);
    std::fs::write(folder.path().join("bot.py"), example).unwrap();
    let run = |program: &str| {
        let arguments = "bot snake --mode duel --skill 1 --seed 1 --program".split(' ');
        command().current_dir(folder.path()).args(arguments).arg(program).output().unwrap()
    };
    let played = json_of(&run("python3 bot.py"));
    assert_fields(&played["games"][0], json!({ "state": "Won", "mode": "duel" }));
    assert!(played["games"][0]["players"][1]["score"].as_u64() > Some(100));
    for (program, cause) in [("echo sideways", "must answer up"), ("true", "cannot play")] {
        let failed = run(program);
        assert!(
            failed.status.code() == Some(2) && String::from_utf8_lossy(&failed.stderr).contains(cause),
            "{failed:?}"
        );
    }
}

#[test]
fn a_run_offers_the_smallest_lawn_while_its_fruits_fit() {
    let mut app = TestApp::new();
    app.click("snake-setup snake-mode-right snake-mode-right snake-mode-right");
    app.click("snake-size-left snake-size-left snake-size-left snake-target-right");
    app.assert_shows("10×8");
    app.click("snake-target-right");
    app.tap(&[Escape]);
    app.click("snake-card");
    let options = app.game::<Snake>().options();
    assert_eq!((options.target, options.size), (100, recess_rules::Size::new(16, 12)));
}
