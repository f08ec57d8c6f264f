use std::{fs, sync::Arc};

use bevy::prelude::*;
use recess::{
    platform::client::RoomTicket,
    screens::online::{self, OnlineSession},
    session::{
        input::{Control, InputButton, keymap},
        persistence::{SavedGames, Saves, ScoreHistory, UserMaps},
        settings::Settings,
        state::AppState,
    },
    ui::{appearance::TileSet, theme::Theme},
};
use recess_rules::{
    GameId, Replay, from_ron,
    link::{Link, Options},
};
use strum::VariantArray;

use crate::test_app::{TestApp, setup};

fn with_file(app: TestApp, name: &str, content: &[u8]) -> TestApp {
    fs::write(app.folder.path().join(name), content).unwrap();
    TestApp::at(app.folder)
}

fn assert_scores_follow_from_their_replays(app: &TestApp) {
    for score in app.get::<ScoreHistory>().all() {
        let text = fs::read_to_string(app.folder.path().join(score.id.replay_file())).unwrap();
        let replay: Replay = from_ron(&text).unwrap();
        let play = replay.game.rules().open(&replay).unwrap();
        assert_eq!(
            (play.summary().result, play.summary().category, play.now()),
            (score.result, score.category.clone(), score.time_ms)
        );
        assert_eq!(Some(play.code().to_string()), score.deal);
    }
}

#[test]
fn the_files_of_version_1_open_whole() {
    let mut app = TestApp::demo();
    assert_eq!(app.find("notice"), None);
    let settings = app.get::<Settings>();
    assert_eq!(
        (settings.name.as_str(), settings.look.tiles, settings.sound.effects_volume),
        ("演示", TileSet::Animals, 70)
    );
    assert!(keymap(app.inner.world(), Some(GameId::Link)).binding(Control::Hint).has(InputButton::Key(KeyCode::KeyH)));
    let maps = app.get::<UserMaps>().values().map(|map| (map.name.as_str(), map.plan.size().area()));
    assert_eq!(maps.collect::<Vec<_>>(), [("小船", 48), ("Two rooms", 98)]);
    let history = app.get::<ScoreHistory>();
    assert_eq!(
        (history.all().len(), history.hero().and_then(|hero| hero.hero_level), history.daily_dates().len()),
        (20, Some(4), 4)
    );
    assert_scores_follow_from_their_replays(&app);
    for game in GameId::VARIANTS {
        app.click(&game.key("card"));
        assert_eq!(app.state(), AppState::Paused, "{game:?}");
        app.click("save-and-leave");
    }
}

#[test]
fn the_other_modes_of_version_1_open_whole() {
    let mut app = TestApp::on_copy_of("v1-modes");
    assert_eq!(app.find("notice"), None);
    assert_eq!(app.get::<ScoreHistory>().all().len(), 13);
    assert_scores_follow_from_their_replays(&app);
    let maps = app.get::<UserMaps>().values().map(|map| (map.game, map.name.as_str()));
    assert_eq!(maps.collect::<Vec<_>>(), [(GameId::Blocks, "Steps")]);
    let unfinished: Vec<_> = fs::read_dir(app.folder.path().join("games")).unwrap().flatten().collect();
    assert_eq!(unfinished.len(), 16);
    for file in unfinished {
        let replay: Replay = from_ron(&fs::read_to_string(file.path()).unwrap()).unwrap();
        // Opening plays the log, and compares the board, score and time with those recorded.
        assert!(replay.game.rules().open(&replay).is_ok(), "{file:?}");
    }
}

#[test]
fn the_files_of_version_2_open_whole() {
    let mut app = TestApp::on_copy_of("v2");
    assert_eq!((app.find("notice"), app.get::<Settings>().name.as_str()), (None, "演示"));
    assert_eq!((app.get::<ScoreHistory>().all().len(), app.get::<UserMaps>().len()), (1, 1));
    assert_scores_follow_from_their_replays(&app);
    app.click("blocks-card");
    assert_eq!((app.state(), app.report()["hold"].as_str()), (AppState::Paused, Some("L")));
    app.click("save-and-leave");
    online::return_to_room(app.world());
    app.settle();
    let secret = app.get::<Saves>().store.load::<RoomTicket>("online/seat-1.ron").unwrap().unwrap().room_secret;
    app.click("online-reopen");
    app.wait_until(|app| app.get::<OnlineSession>().replica().invite.is_some());
    assert_eq!(app.get::<OnlineSession>().replica().invite, secret.map(|secret| ("main".into(), secret)));
}

#[test]
fn settings_are_kept_and_do_not_change_by_being_saved() {
    let mut app = TestApp::new();
    app.click("settings theme music symbols vsync back snake-setup snake-speed");
    let chosen = app.get::<Settings>().clone();
    let mut app = app.reopen();
    assert!(chosen.look.theme == Theme::Light && chosen.sound.music && !chosen.display.vsync);
    assert_eq!(app.get::<Settings>(), &chosen);
    let text = fs::read_to_string(app.folder.path().join("settings.ron")).unwrap();
    app.tap(&[KeyCode::KeyM, KeyCode::KeyM]);
    assert_eq!(fs::read_to_string(app.reopen().folder.path().join("settings.ron")).unwrap(), text);
}

#[test]
fn settings_as_people_edit_them_are_read() {
    let app = with_file(
        TestApp::new(),
        "settings.ron",
        "\u{feff}// mine\r\n(version: 1,\r\n look: (theme: Light))".as_bytes(),
    );
    assert_eq!(app.get::<Settings>().look.theme, Theme::Light);
}

#[test]
fn a_damaged_file_is_set_aside_and_everything_else_loads() {
    for name in ["settings.ron", "scores.jsonl", "games/link-classic.ron"] {
        let mut app = TestApp::demo();
        for (round, damage) in [(1, &b"(version: 1, ("[..]), (2, b"\xff\x00")] {
            app = with_file(app, name, damage);
            app.assert_shows(&format!("{name}.damaged-{round}"));
            assert_eq!(fs::read(app.folder.path().join(format!("{name}.damaged-{round}"))).unwrap(), damage);
        }
        let loaded = [
            !app.get::<Settings>().name.is_empty(),
            !app.get::<ScoreHistory>().all().is_empty(),
            !app.get::<SavedGames>().slots_of(GameId::Link).is_empty(),
        ];
        assert_eq!(loaded.into_iter().filter(|&is_loaded| is_loaded).count(), 2, "{name}");
    }
}

#[test]
fn a_saved_game_that_proves_false_is_set_aside() {
    let app = TestApp::demo();
    let text =
        fs::read_to_string(app.folder.path().join("games/link-classic.ron")).unwrap().replace("seed: ", "seed: 1");
    let mut app = with_file(app, "games/link-classic.ron", text.as_bytes());
    app.click("link-card");
    app.flush();
    assert!(app.state() == AppState::MainMenu && app.shows("link-classic.ron.damaged-1"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    const NEWER: &[u8] = b"(version: 3, moods: [Happy(1)], look: 7)";
    const NEWER_LINES: &[u8] = b"{\"version\":3}\n[\"happy\"]\n";
    for (name, newer) in [("settings.ron", NEWER), ("scores.jsonl", NEWER_LINES), ("games/link-classic.ron", NEWER)] {
        let mut app = with_file(TestApp::demo(), name, newer);
        app.assert_shows("newer version");
        app.tap(&[KeyCode::KeyM]);
        app.click("link-card");
        app.tap(&[KeyCode::F6]);
        if app.state() == AppState::Playing {
            app.click("pause");
        }
        app.click("give-up give-up-confirm");
        assert_eq!(fs::read(app.reopen().folder.path().join(name)).unwrap(), newer, "{name}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_warns_and_play_goes_on() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let saves = folder.path().join("saves");
    let mut app = TestApp::saving_in(folder, &saves);
    // A file in the folder's place stops even root, which permissions would not.
    fs::write(&saves, "").unwrap();
    app.start::<Link>(&setup(Options::default(), ""));
    app.tap(&[KeyCode::F5]);
    app.wait(1_500);
    app.flush();
    app.assert_shows("Cannot save");
    app.click("pause save-and-leave");
    app.wait(11_000);
    app.assert_shows("Cannot save");
    app.click("link-card resume");
    app.clear_level();
    app.click("stop-here");
    app.flush();
    assert_eq!(app.get::<ScoreHistory>().all().len(), 1);
}
