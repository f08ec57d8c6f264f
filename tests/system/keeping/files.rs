use std::{fs, sync::Arc};

use bevy::prelude::*;
use recess::internals::{
    games::{
        self,
        checkers::ui::online::{self, Visit},
        link::rules::{Link, Options},
    },
    kit::{GameId, Replay, from_ron},
    net::client::Ticket,
    shell::{
        input::{Control, Switch, keymap},
        keeping::{Drawings, Saves, ScoreBook, Shelf},
        settings::{Settings, TileSet},
        state::AppState,
        theme::Theme,
    },
};
use strum::VariantArray;

use crate::desk::{Desk, setup};

fn with_file(desk: Desk, name: &str, content: &[u8]) -> Desk {
    fs::write(desk.folder.path().join(name), content).unwrap();
    Desk::at(desk.folder)
}

fn assert_scores_follow_from_their_replays(desk: &Desk) {
    for score in desk.get::<ScoreBook>().all() {
        let text = fs::read_to_string(desk.folder.path().join(score.number.replay_file())).unwrap();
        let replay: Replay = from_ron(&text).unwrap();
        let play = games::rulebook(replay.game).open(&replay).unwrap();
        assert_eq!(
            (play.summary().result, play.summary().league, play.now()),
            (score.result, score.league.clone(), score.time_ms)
        );
        assert_eq!(Some(play.code().to_string()), score.deal);
    }
}

#[test]
fn the_files_of_version_1_open_whole() {
    let mut desk = Desk::demo();
    assert_eq!(desk.find("notice"), None);
    let settings = desk.get::<Settings>();
    assert_eq!(
        (settings.name.as_str(), settings.look.tiles, settings.sound.effects_volume),
        ("演示", TileSet::Animals, 70)
    );
    assert!(keymap(desk.app.world(), Some(GameId::Link)).binding(Control::Hint).has(Switch::Key(KeyCode::KeyH)));
    let maps = desk.get::<Drawings>().values().map(|map| (map.name.as_str(), map.plan.size().area()));
    assert_eq!(maps.collect::<Vec<_>>(), [("小船", 48), ("Two rooms", 98)]);
    let book = desk.get::<ScoreBook>();
    assert_eq!(
        (book.all().len(), book.hero().and_then(|hero| hero.hero_level), book.daily_dates().len()),
        (20, Some(4), 4)
    );
    assert_scores_follow_from_their_replays(&desk);
    for game in GameId::VARIANTS {
        desk.click(&game.key("card"));
        assert_eq!(desk.state(), AppState::Paused, "{game:?}");
        desk.click("save-and-leave");
    }
}

#[test]
fn the_other_modes_of_version_1_open_whole() {
    let mut desk = Desk::on_copy_of("v1-modes");
    assert_eq!(desk.find("notice"), None);
    assert_eq!(desk.get::<ScoreBook>().all().len(), 13);
    assert_scores_follow_from_their_replays(&desk);
    let maps = desk.get::<Drawings>().values().map(|map| (map.game, map.name.as_str()));
    assert_eq!(maps.collect::<Vec<_>>(), [(GameId::Blocks, "Steps")]);
    let unfinished: Vec<_> = fs::read_dir(desk.folder.path().join("games")).unwrap().flatten().collect();
    assert_eq!(unfinished.len(), 16);
    for file in unfinished {
        let replay: Replay = from_ron(&fs::read_to_string(file.path()).unwrap()).unwrap();
        // Opening plays the log, and compares the board, score and time with those recorded.
        assert!(games::rulebook(replay.game).open(&replay).is_ok(), "{file:?}");
    }
}

#[test]
fn the_files_of_version_2_open_whole() {
    let mut desk = Desk::on_copy_of("v2");
    assert_eq!((desk.find("notice"), desk.get::<Settings>().name.as_str()), (None, "演示"));
    assert_eq!((desk.get::<ScoreBook>().all().len(), desk.get::<Drawings>().len()), (1, 1));
    assert_scores_follow_from_their_replays(&desk);
    desk.click("blocks-card");
    assert_eq!((desk.state(), desk.report()["hold"].as_str()), (AppState::Paused, Some("L")));
    desk.click("save-and-leave");
    online::return_to_room(desk.world());
    desk.settle();
    let secret = desk.get::<Saves>().store.load::<Ticket>("online/seat-1.ron").unwrap().unwrap().room_secret;
    desk.click("online-reopen");
    desk.wait_until(|desk| desk.get::<Visit>().mirror().invite.is_some());
    assert_eq!(desk.get::<Visit>().mirror().invite, secret.map(|secret| ("main".into(), secret)));
}

#[test]
fn settings_are_kept_and_do_not_change_by_being_saved() {
    let mut desk = Desk::new();
    desk.click("settings theme music symbols vsync back snake-setup snake-speed");
    let chosen = desk.get::<Settings>().clone();
    let mut desk = desk.reopen();
    assert!(chosen.look.theme == Theme::Light && chosen.sound.music && !chosen.display.vsync);
    assert_eq!(desk.get::<Settings>(), &chosen);
    let text = fs::read_to_string(desk.folder.path().join("settings.ron")).unwrap();
    desk.tap(&[KeyCode::KeyM, KeyCode::KeyM]);
    assert_eq!(fs::read_to_string(desk.reopen().folder.path().join("settings.ron")).unwrap(), text);
}

#[test]
fn settings_as_people_edit_them_are_read() {
    let desk =
        with_file(Desk::new(), "settings.ron", "\u{feff}// mine\r\n(version: 1,\r\n look: (theme: Light))".as_bytes());
    assert_eq!(desk.get::<Settings>().look.theme, Theme::Light);
}

#[test]
fn a_damaged_file_is_set_aside_and_everything_else_loads() {
    for name in ["settings.ron", "scores.jsonl", "games/link-classic.ron"] {
        let mut desk = Desk::demo();
        for (round, damage) in [(1, &b"(version: 1, ("[..]), (2, b"\xff\x00")] {
            desk = with_file(desk, name, damage);
            desk.assert_shows(&format!("{name}.damaged-{round}"));
            assert_eq!(fs::read(desk.folder.path().join(format!("{name}.damaged-{round}"))).unwrap(), damage);
        }
        let loaded = [
            !desk.get::<Settings>().name.is_empty(),
            !desk.get::<ScoreBook>().all().is_empty(),
            !desk.get::<Shelf>().slots_of(GameId::Link).is_empty(),
        ];
        assert_eq!(loaded.into_iter().filter(|&is_loaded| is_loaded).count(), 2, "{name}");
    }
}

#[test]
fn a_saved_game_that_proves_false_is_set_aside() {
    let desk = Desk::demo();
    let text =
        fs::read_to_string(desk.folder.path().join("games/link-classic.ron")).unwrap().replace("seed: ", "seed: 1");
    let mut desk = with_file(desk, "games/link-classic.ron", text.as_bytes());
    desk.click("link-card");
    desk.flush();
    assert!(desk.state() == AppState::MainMenu && desk.shows("link-classic.ron.damaged-1"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    const NEWER: &[u8] = b"(version: 3, moods: [Happy(1)], look: 7)";
    const NEWER_LINES: &[u8] = b"{\"version\":3}\n[\"happy\"]\n";
    for (name, newer) in [("settings.ron", NEWER), ("scores.jsonl", NEWER_LINES), ("games/link-classic.ron", NEWER)] {
        let mut desk = with_file(Desk::demo(), name, newer);
        desk.assert_shows("newer version");
        desk.tap(&[KeyCode::KeyM]);
        desk.click("link-card");
        desk.tap(&[KeyCode::F6]);
        if desk.state() == AppState::Playing {
            desk.click("pause");
        }
        desk.click("give-up give-up-confirm");
        assert_eq!(fs::read(desk.reopen().folder.path().join(name)).unwrap(), newer, "{name}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_warns_and_play_goes_on() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let saves = folder.path().join("saves");
    let mut desk = Desk::saving_in(folder, &saves);
    // A permission would not stop root, and this does.
    fs::write(&saves, "").unwrap();
    desk.start::<Link>(&setup(Options::default(), ""));
    desk.tap(&[KeyCode::F5]);
    desk.wait(1_500);
    desk.flush();
    desk.assert_shows("Cannot save");
    desk.click("pause save-and-leave");
    desk.wait(11_000);
    desk.assert_shows("Cannot save");
    desk.click("link-card resume");
    desk.clear_level();
    desk.click("stop-here");
    desk.flush();
    assert_eq!(desk.get::<ScoreBook>().all().len(), 1);
}
