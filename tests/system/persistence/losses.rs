//! Ways in which something could be lost: a full disk, a second copy, a sudden end, a very long game.

use std::fs;

use bevy::prelude::KeyCode::*;
use recess::{
    screens::editor,
    session::{
        Session,
        persistence::{SavedGames, Saves, ScoreHistory, UserMaps},
        settings::Settings,
        state::{AppState, Page},
    },
    ui::theme::Theme,
};
use recess_rules::{
    GameId,
    blocks::{self, Blocks},
    link::{Link, Mode, Options},
};

use crate::test_app::{TestApp, setup};

fn relaxed() -> Options {
    Options { mode: Mode::Relaxed, ..Options::default() }
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_that_meets_a_full_disk_is_written_when_there_is_space() {
    let mut app = TestApp::playing::<Link>(relaxed(), "AABB");
    let [scores, game] = ["scores.jsonl", "games/link-relaxed.ron"].map(|file| app.folder.path().join(file));
    app.pick(&[[0, 0], [0, 1]]);
    app.wait(1_100);
    app.flush();
    std::os::unix::fs::symlink("/dev/full", &scores).unwrap();
    app.clear_level();
    app.flush();
    app.assert_shows("the disk is full");
    assert!(game.exists(), "the unfinished game stays until its result is on disk");

    fs::remove_file(&scores).unwrap();
    app.wait_until(|app| app.shows("everything is saved"));
    assert!(!game.exists() && app.get::<Saves>().failure().is_none());
    assert_eq!(TestApp::at(app.folder.clone()).get::<ScoreHistory>().all().len(), 1);
}

#[test]
fn two_copies_keep_both_games() {
    let mut first = TestApp::playing::<Link>(relaxed(), "AABBCCDD");
    first.pick(&[[0, 0], [0, 1]]);
    let mut first = first.reopen();
    let mut second = TestApp::at(first.folder.clone());
    for (app, column) in [(&mut first, 2), (&mut second, 4)] {
        app.click("link-card resume");
        app.pick(&[[0, column], [0, column + 1]]);
        app.click("pause");
        app.flush();
    }
    second.assert_shows("link-relaxed.2.ron");
    // Finishing one of them leaves the other alone.
    let mut third = TestApp::at(first.folder.clone());
    assert_eq!(third.get::<SavedGames>().slots_of(GameId::Link).len(), 2);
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
    let mut first = TestApp::new();
    editor::import(first.world(), GameId::Link, "; boat\n??");
    let mut first = first.reopen();
    let mut second = TestApp::at(first.folder.clone());
    first.world().resource_mut::<Settings>().look.theme = Theme::Light;
    second.world().resource_mut::<Settings>().look.symbols = true;
    for (app, name) in [(&mut first, "ship"), (&mut second, "yacht")] {
        let (file, mut drawing) = app.get::<UserMaps>().first_key_value().map(|(a, b)| (a.clone(), b.clone())).unwrap();
        drawing.name = name.into();
        UserMaps::save(app.world(), file, drawing);
        app.flush();
    }
    let third = TestApp::at(first.folder.clone());
    assert!(third.get::<Settings>().look.theme == Theme::Light && third.get::<Settings>().look.symbols);
    assert_eq!(third.get::<UserMaps>().values().map(|map| &map.name).collect::<Vec<_>>(), ["yacht", "ship"]);
}

#[test]
fn a_game_is_saved_when_the_event_loop_ends_without_another_frame() {
    let mut app = TestApp::playing::<Link>(relaxed(), "AABB");
    app.pick(&[[0, 0], [0, 1]]);
    // This is all that Bevy does at Cmd+Q.
    app.world().clear_all();
    let mut again = TestApp::at(app.folder.clone());
    again.click("link-card");
    assert_eq!(again.report()["board"][0], "..BB");
}

#[test]
fn a_game_of_many_days_and_a_file_past_16_mib_open_again() {
    let mut app = TestApp::playing::<Blocks>(blocks::Options { mode: blocks::Mode::Zen, ..Default::default() }, "");
    app.world().resource_mut::<Session>().play.advance_to(100 * 24 * 3_600_000);
    app.tap(&[Space]);
    let before = app.report()["board"].clone();
    let app = app.reopen();
    let file = app.folder.path().join("games/blocks-zen.ron");
    fs::write(&file, fs::read_to_string(&file).unwrap() + &" ".repeat(17 << 20)).unwrap();
    let mut app = app.reopen();
    app.click("blocks-card");
    app.flush();
    assert_eq!((app.state(), app.report()["board"].clone(), app.find("notice")), (AppState::Paused, before, None));
}

#[test]
fn trying_a_map_asks_before_it_replaces_a_game_on_another() {
    let mut app = TestApp::new();
    let try_map = |app: &mut TestApp, map| {
        editor::import(app.world(), GameId::Link, map);
        app.settle();
        app.click("map-try");
    };
    try_map(&mut app, "????");
    app.pick(&[[0, 0]]);
    app.click("pause map-edit map-try");
    assert_eq!(app.state(), AppState::Playing, "a trial replaces the one before it");
    app.pick(&[[0, 0]]);
    app.click("pause save-and-leave");
    try_map(&mut app, "??\n??");
    assert_eq!(app.page(), Some(Page::Replace));
    app.click("cancel");
    assert_eq!(app.page(), Some(Page::Editor(GameId::Link)));
}

#[test]
fn giving_up_asks_first() {
    let mut app = TestApp::playing::<Link>(relaxed(), "AABB");
    app.click("pause give-up");
    app.tap(&[Enter]);
    assert_eq!((app.state(), app.page()), (AppState::Paused, Some(Page::Front)));
    app.click("give-up give-up-confirm");
    assert_eq!(app.state(), AppState::Lost);
}

#[test]
fn every_damaged_file_is_named() {
    let app = TestApp::demo();
    let store = &app.get::<Saves>().store;
    let files = [store.list("games"), store.list("maps"), vec!["settings.ron".into()]].concat();
    for file in &files {
        fs::write(app.folder.path().join(file), "(").unwrap();
    }
    let mut app = app.reopen();
    assert_eq!(files.len(), 7);
    for file in files {
        app.assert_shows(&format!("{file}.damaged-1"));
    }
}

#[test]
fn continue_opens_the_game_that_was_played_last() {
    for modes in [[Mode::Classic, Mode::Journey], [Mode::Journey, Mode::Classic]] {
        let mut app = TestApp::new();
        for mode in modes {
            app.start::<Link>(&setup(Options { mode, ..Options::default() }, ""));
            app.wait(100);
            app.click("pause save-and-leave");
            app.flush();
        }
        // A file's time is only as fine as the system's clock tick.
        let earlier = app.folder.path().join(format!("games/link-{}.ron", <&str>::from(modes[0])));
        fs::File::options().write(true).open(earlier).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        let mut app = app.reopen();
        app.click("link-card");
        assert_eq!(app.game::<Link>().options().mode, modes[1]);
    }
}
