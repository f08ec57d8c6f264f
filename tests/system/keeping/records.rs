use std::fs;

use bevy::prelude::KeyCode::*;
use recess::internals::{
    games::link::rules::{Link, Options},
    shell::{keeping::ScoreBook, settings::Settings},
};

use crate::desk::{Desk, setup};

/// Clears so many levels of a classic game, and gives up on the next.
fn reach(desk: &mut Desk, first_level: u8, cleared: u8) {
    desk.start::<Link>(&setup(Options { level: first_level, ..Options::default() }, ""));
    for _ in 0..cleared {
        desk.clear_level();
        desk.click("next-level");
    }
    desk.click("pause give-up give-up-confirm");
    desk.wait_for_result();
}

fn hero(desk: &Desk) -> Option<(String, u8)> {
    desk.get::<ScoreBook>().hero().map(|hero| (hero.name.clone(), hero.hero_level.unwrap()))
}

#[test]
fn only_a_higher_level_from_level_one_makes_a_new_hero() {
    let mut desk = Desk::new();
    reach(&mut desk, 1, 0);
    reach(&mut desk, 5, 1);
    assert_eq!(hero(&desk), None);

    reach(&mut desk, 1, 1);
    assert_eq!(desk.focus(), Some("name"));
    desk.type_by_ime("小明");
    reach(&mut desk, 1, 1);
    assert!(!desk.shows("New hero"));
    let mut desk = desk.reopen();
    assert_eq!(hero(&desk), Some(("小明".into(), 2)));

    // Clearing a level counts as reaching the next, and the last name is remembered.
    desk.click("link-card");
    desk.clear_level();
    desk.click("next-level");
    desk.clear_level();
    desk.click("stop-here");
    desk.wait_for_result();
    assert_eq!(hero(&desk), Some(("小明".into(), 3)));
    desk.click("to-menu records");
    assert_eq!(desk.text_of("hero"), "小明 reached level 3 of Classic on 2026-12-25");
}

#[test]
fn keys_belong_to_the_name_field_while_it_has_the_focus() {
    let mut desk = Desk::new();
    reach(&mut desk, 1, 1);
    desk.compose("xiao");
    desk.tap(&[Enter, Escape, KeyM]);
    assert_eq!(
        (desk.focus(), desk.get::<Settings>().name.as_str(), desk.get::<Settings>().sound.muted),
        (Some("name"), "", false)
    );
    desk.compose("");
    desk.type_by_ime("../{ $x }\"小");
    desk.tap(&[Enter]);
    assert_eq!(desk.focus(), Some("new-game"));
    let mut desk = desk.reopen();
    desk.click("records");
    assert!(desk.texts().contains(&"../{ $x }\"小".into()));
    assert!(
        fs::read_dir(desk.folder.path().join("replays")).unwrap().flatten().all(|file| file.file_name().is_ascii())
    );
}

#[test]
fn a_custom_position_or_a_rewind_is_unranked() {
    let mut desk = Desk::playing::<Link>(Options::default(), "AA");
    desk.clear_level();
    desk.click("stop-here");
    desk.assert_shows("Unranked");
    reach(&mut desk, 1, 0);
    desk.click("go-back-seconds");
    desk.clear_level();
    desk.click("stop-here");
    assert_eq!(
        desk.get::<ScoreBook>().all().iter().map(|score| score.ranked).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert_eq!(hero(&desk), None);
}

#[test]
fn the_statistics_have_a_bar_for_each_game_of_a_league() {
    let mut desk = Desk::new();
    [(1, 0), (2, 0), (1, 1)].into_iter().for_each(|(first, cleared)| reach(&mut desk, first, cleared));
    desk.click("to-menu records statistics");
    assert_eq!(desk.text_of("figure-statistics-games"), "2");
    assert_eq!(
        desk.world()
            .query::<&bevy::prelude::Name>()
            .iter(desk.app.world())
            .filter(|name| name.as_str() == "bar")
            .count(),
        2
    );
    desk.click("league");
    assert_eq!(desk.text_of("figure-statistics-games"), "1");
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let first = Desk::new();
    let mut desks = [Desk::at(first.folder.clone()), first];
    for _ in 0..3 {
        desks.iter_mut().for_each(|desk| reach(desk, 1, 0));
    }
    let [a, b] = desks;
    a.reopen();
    assert_eq!(b.reopen().get::<ScoreBook>().all().len(), 6);
}
