use std::fs;

use bevy::prelude::KeyCode::*;
use recess::session::{persistence::ScoreHistory, settings::Settings};
use recess_rules::link::{Link, Options};

use crate::test_app::{TestApp, setup};

/// Clears `cleared` levels of a classic game, and gives up on the next.
fn play_levels(app: &mut TestApp, first_level: u8, cleared: u8) {
    app.start::<Link>(&setup(Options { level: first_level, ..Options::default() }, ""));
    for _ in 0..cleared {
        app.clear_level();
        app.click("next-level");
    }
    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
}

fn hero(app: &TestApp) -> Option<(String, u8)> {
    app.get::<ScoreHistory>().hero().map(|hero| (hero.name.clone(), hero.hero_level.unwrap()))
}

#[test]
fn only_a_higher_level_from_level_one_makes_a_new_hero() {
    let mut app = TestApp::new();
    play_levels(&mut app, 1, 0);
    play_levels(&mut app, 5, 1);
    assert_eq!(hero(&app), None);

    play_levels(&mut app, 1, 1);
    assert_eq!(app.focus(), Some("name"));
    app.type_by_ime("小明");
    play_levels(&mut app, 1, 1);
    assert!(!app.shows("New hero"));
    let mut app = app.reopen();
    assert_eq!(hero(&app), Some(("小明".into(), 2)));

    // Clearing a level counts as reaching the next, and the last name is remembered.
    app.click("link-card");
    app.clear_level();
    app.click("next-level");
    app.clear_level();
    app.click("stop-here");
    app.wait_for_result();
    assert_eq!(hero(&app), Some(("小明".into(), 3)));
    app.click("to-menu records");
    assert_eq!(app.text_of("hero"), "小明 reached level 3 of Classic on 2026-12-25");
}

#[test]
fn keys_belong_to_the_name_field_while_it_has_the_focus() {
    let mut app = TestApp::new();
    play_levels(&mut app, 1, 1);
    app.compose("xiao");
    app.tap(&[Enter, Escape, KeyM]);
    assert_eq!(
        (app.focus(), app.get::<Settings>().name.as_str(), app.get::<Settings>().sound.muted),
        (Some("name"), "", false)
    );
    app.compose("");
    app.type_by_ime("../{ $x }\"小");
    app.tap(&[Enter]);
    assert_eq!(app.focus(), Some("new-game"));
    let mut app = app.reopen();
    app.click("records");
    assert!(app.texts().contains(&"../{ $x }\"小".into()));
    assert!(fs::read_dir(app.folder.path().join("replays")).unwrap().flatten().all(|file| file.file_name().is_ascii()));
}

#[test]
fn a_custom_position_or_a_rewind_is_unranked() {
    let mut app = TestApp::playing::<Link>(Options::default(), "AA");
    app.clear_level();
    app.click("stop-here");
    app.assert_shows("Unranked");
    play_levels(&mut app, 1, 0);
    app.click("go-back-seconds");
    app.clear_level();
    app.click("stop-here");
    assert_eq!(
        app.get::<ScoreHistory>().all().iter().map(|score| score.ranked).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert_eq!(hero(&app), None);
}

#[test]
fn the_statistics_have_a_bar_for_each_game_of_a_category() {
    let mut app = TestApp::new();
    for (first, cleared) in [(1, 0), (2, 0), (1, 1)] {
        play_levels(&mut app, first, cleared);
    }
    app.click("to-menu records statistics");
    assert_eq!(app.text_of("figure-statistics-games"), "2");
    assert_eq!(
        app.world()
            .query::<&bevy::prelude::Name>()
            .iter(app.inner.world())
            .filter(|name| name.as_str() == "bar")
            .count(),
        2
    );
    app.click("league");
    assert_eq!(app.text_of("figure-statistics-games"), "1");
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let first = TestApp::new();
    let mut apps = [TestApp::at(first.folder.clone()), first];
    for _ in 0..3 {
        for app in &mut apps {
            play_levels(app, 1, 0);
        }
    }
    let [a, b] = apps;
    a.reopen();
    assert_eq!(b.reopen().get::<ScoreHistory>().all().len(), 6);
}
