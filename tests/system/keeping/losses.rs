//! Ways in which something could be lost: a full disk, a second copy, a sudden end, a very long game.

use std::fs;

use bevy::prelude::KeyCode::*;
use recess::internals::{
    games::{
        blocks::rules::{self as blocks, Blocks},
        link::rules::{Link, Mode, Options},
    },
    kit::GameId,
    shell::{
        editor,
        keeping::{Drawings, Saves, ScoreBook, Shelf},
        session::Session,
        settings::Settings,
        state::{AppState, Page},
        theme::Theme,
    },
};

use crate::desk::{Desk, setup};

fn relaxed() -> Options {
    Options { mode: Mode::Relaxed, ..Options::default() }
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_that_meets_a_full_disk_is_written_when_there_is_space() {
    let mut desk = Desk::playing::<Link>(relaxed(), "AABB");
    let [scores, game] = ["scores.jsonl", "games/link-relaxed.ron"].map(|file| desk.folder.path().join(file));
    desk.pick(&[[0, 0], [0, 1]]);
    desk.wait(1_100);
    desk.flush();
    std::os::unix::fs::symlink("/dev/full", &scores).unwrap();
    desk.clear_level();
    desk.flush();
    desk.assert_shows("the disk is full");
    assert!(game.exists(), "the unfinished game stays until its result is on disk");

    fs::remove_file(&scores).unwrap();
    desk.wait_until(|desk| desk.shows("everything is saved"));
    assert!(!game.exists() && desk.get::<Saves>().failure().is_none());
    assert_eq!(Desk::at(desk.folder.clone()).get::<ScoreBook>().all().len(), 1);
}

#[test]
fn two_copies_keep_both_games() {
    let mut first = Desk::playing::<Link>(relaxed(), "AABBCCDD");
    first.pick(&[[0, 0], [0, 1]]);
    let mut first = first.reopen();
    let mut second = Desk::at(first.folder.clone());
    for (desk, column) in [(&mut first, 2), (&mut second, 4)] {
        desk.click("link-card resume");
        desk.pick(&[[0, column], [0, column + 1]]);
        desk.click("pause");
        desk.flush();
    }
    second.assert_shows("link-relaxed.2.ron");
    // Finishing one of them leaves the other alone.
    let mut third = Desk::at(first.folder.clone());
    assert_eq!(third.get::<Shelf>().slots_of(GameId::Link).len(), 2);
    third.click("link-card resume");
    let finished = third.report()["board"][0].clone();
    third.clear_level();
    let mut third = third.reopen();
    third.click("link-card");
    let mut boards = [finished, third.report()["board"][0].clone()].map(|row| row.as_str().unwrap().to_owned());
    boards.sort();
    assert_eq!(boards, ["....CCDD", "..BB..DD"]);
}

#[test]
fn two_copies_keep_both_settings_and_both_maps() {
    let mut first = Desk::new();
    editor::import(first.world(), GameId::Link, "; boat\n??");
    let mut first = first.reopen();
    let mut second = Desk::at(first.folder.clone());
    first.world().resource_mut::<Settings>().look.theme = Theme::Light;
    second.world().resource_mut::<Settings>().look.symbols = true;
    for (desk, name) in [(&mut first, "ship"), (&mut second, "yacht")] {
        let (file, mut drawing) =
            desk.get::<Drawings>().first_key_value().map(|(a, b)| (a.clone(), b.clone())).unwrap();
        drawing.name = name.into();
        Drawings::keep(desk.world(), file, drawing);
        desk.flush();
    }
    let third = Desk::at(first.folder.clone());
    assert!(third.get::<Settings>().look.theme == Theme::Light && third.get::<Settings>().look.symbols);
    assert_eq!(third.get::<Drawings>().values().map(|map| &map.name).collect::<Vec<_>>(), ["yacht", "ship"]);
}

#[test]
fn a_game_is_saved_when_the_event_loop_ends_without_another_frame() {
    let mut desk = Desk::playing::<Link>(relaxed(), "AABB");
    desk.pick(&[[0, 0], [0, 1]]);
    // This is all that Bevy does at Cmd+Q.
    desk.world().clear_all();
    let mut again = Desk::at(desk.folder.clone());
    again.click("link-card");
    assert_eq!(again.report()["board"][0], "..BB");
}

#[test]
fn a_game_of_many_days_and_a_file_past_16_mib_open_again() {
    let mut desk = Desk::playing::<Blocks>(blocks::Options { mode: blocks::Mode::Zen, ..Default::default() }, "");
    desk.world().resource_mut::<Session>().play.advance_to(100 * 24 * 3_600_000);
    desk.tap(&[Space]);
    let (before, desk) = (desk.report()["board"].clone(), desk.reopen());
    let file = desk.folder.path().join("games/blocks-zen.ron");
    fs::write(&file, fs::read_to_string(&file).unwrap() + &" ".repeat(17 << 20)).unwrap();
    let mut desk = desk.reopen();
    desk.click("blocks-card");
    desk.flush();
    assert_eq!((desk.state(), desk.report()["board"].clone(), desk.find("notice")), (AppState::Paused, before, None));
}

#[test]
fn trying_a_map_asks_before_it_replaces_a_game_on_another() {
    let mut desk = Desk::new();
    let try_map = |desk: &mut Desk, map| {
        editor::import(desk.world(), GameId::Link, map);
        desk.settle();
        desk.click("map-try");
    };
    try_map(&mut desk, "????");
    desk.pick(&[[0, 0]]);
    desk.click("pause map-edit map-try");
    assert_eq!(desk.state(), AppState::Playing, "a trial replaces the one before it");
    desk.pick(&[[0, 0]]);
    desk.click("pause save-and-leave");
    try_map(&mut desk, "??\n??");
    assert_eq!(desk.page(), Some(Page::Replace));
    desk.click("cancel");
    assert_eq!(desk.page(), Some(Page::Editor(GameId::Link)));
}

#[test]
fn giving_up_asks_first() {
    let mut desk = Desk::playing::<Link>(relaxed(), "AABB");
    desk.click("pause give-up");
    desk.tap(&[Enter]);
    assert_eq!((desk.state(), desk.page()), (AppState::Paused, Some(Page::Front)));
    desk.click("give-up give-up-confirm");
    assert_eq!(desk.state(), AppState::Lost);
}

#[test]
fn every_damaged_file_is_named() {
    let desk = Desk::demo();
    let store = &desk.get::<Saves>().store;
    let files = [store.list("games"), store.list("maps"), vec!["settings.ron".into()]].concat();
    for file in &files {
        fs::write(desk.folder.path().join(file), "(").unwrap();
    }
    let mut desk = desk.reopen();
    assert_eq!(files.len(), 7);
    for file in files {
        desk.assert_shows(&format!("{file}.damaged-1"));
    }
}

#[test]
fn continue_opens_the_game_that_was_played_last() {
    for modes in [[Mode::Classic, Mode::Journey], [Mode::Journey, Mode::Classic]] {
        let mut desk = Desk::new();
        for mode in modes {
            desk.start::<Link>(&setup(Options { mode, ..Options::default() }, ""));
            desk.wait(100);
            desk.click("pause save-and-leave");
            desk.flush();
        }
        // A file's time is only as fine as the system's clock tick.
        let earlier = desk.folder.path().join(format!("games/link-{}.ron", <&str>::from(modes[0])));
        fs::File::options().write(true).open(earlier).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        let mut desk = desk.reopen();
        desk.click("link-card");
        assert_eq!(desk.game::<Link>().options().mode, modes[1]);
    }
}
