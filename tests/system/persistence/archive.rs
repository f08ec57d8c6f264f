//! Exporting all of a player's data, and importing it elsewhere.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use image::{Rgb, RgbImage};
use recess::{
    session::{
        Session,
        persistence::{SavedGames, Saves, ScoreHistory, UserMaps},
        settings::Settings,
    },
    ui::theme::Theme,
};
use recess_rules::{GameId, SeededRng};
use serde_json::{Value, json};

use crate::{
    assets::files_in,
    mutations::{env_number, mutated},
    test_app::TestApp,
};

impl TestApp {
    pub fn export_data(&mut self) -> PathBuf {
        _ = fs::remove_dir_all(self.folder.path().join("exported"));
        self.click("settings data-export");
        self.wait_until(|app| app.folder.path().join("exported").exists());
        self.click("back");
        files_in(self.folder.path().join("exported")).remove(0)
    }

    pub fn drop_file(&mut self, file: &std::path::Path) {
        self.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: file.into() });
        self.settle();
        self.flush();
    }

    fn stored_files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut files = files_in(self.folder.path());
        files.sort();
        files.into_iter().map(|file| (file.clone(), fs::read(file).unwrap())).collect()
    }

    fn moves_in_saved_games(&mut self) -> Vec<usize> {
        let slots = self.get::<SavedGames>().slots_of(GameId::Link);
        let mut counts = Vec::new();
        for slot in slots {
            counts.push(recess::session::persistence::load_saved_game(self.world(), &slot).unwrap().play.log_len());
        }
        counts.sort();
        counts
    }
}

#[test]
fn everything_arrives_beside_what_is_there_and_a_second_import_changes_nothing() {
    let mut home = TestApp::demo();
    fs::create_dir_all(home.folder.path().join("tiles/我的猫")).unwrap();
    RgbImage::from_pixel(40, 30, Rgb([200, 9, 9])).save(home.folder.path().join("tiles/我的猫/a.jpg")).unwrap();
    let mut settings = home.world().resource_mut::<Settings>();
    settings.program = "some-command".into();
    settings.look.theme = Theme::Light;
    settings.sound.music_volume = 10;
    settings.party.plan.party.players[1].name = "小波".into();
    settings.party.scores[1] = 7;
    let file = home.export_data();

    let mut away = TestApp::new();
    away.world().resource_mut::<Settings>().sound.music_volume = 30;
    away.click("snake-card pause give-up give-up-confirm");
    away.wait_for_result();
    let own = away.get::<Session>().recorded.unwrap();
    away.drop_file(&file);
    let mut away = away.reopen();

    let history = away.get::<ScoreHistory>();
    assert!(history.get(own).is_some() && history.all().len() > 3);
    assert_eq!(history.all().len(), home.get::<ScoreHistory>().all().len() + 1);
    for score in home.get::<ScoreHistory>().all() {
        assert_eq!(history.get(score.id), Some(score));
        assert_eq!(away.folder.path().join(score.id.replay_file()).exists(), score.has_replay);
    }
    assert_eq!(**away.get::<UserMaps>(), **home.get::<UserMaps>());
    assert_eq!(away.moves_in_saved_games(), home.moves_in_saved_games());
    assert!(away.folder.path().join("tiles/我的猫/01.png").exists());
    let settings = away.get::<Settings>();
    assert_eq!((settings.look.theme, settings.sound.music_volume, settings.program.as_str()), (Theme::Light, 30, ""));
    assert_eq!(settings.party, home.get::<Settings>().party);

    let before = away.stored_files();
    away.drop_file(&file);
    away.assert_shows("New results: 0. New unfinished games and maps: 0.");
    assert!(away.stored_files() == before);
}

#[test]
fn a_game_that_went_on_replaces_its_earlier_self_and_a_different_one_is_kept_beside_it() {
    let mut home = TestApp::new();
    home.click("link-card control-shuffle pause save-and-leave");
    let early = home.export_data();
    let mut away = TestApp::new();
    away.drop_file(&early);
    away.click("link-card resume control-shuffle pause save-and-leave");
    away.drop_file(&early);
    assert_eq!(away.moves_in_saved_games(), [2]);
    let later = away.export_data();
    home.drop_file(&later);
    assert_eq!(home.moves_in_saved_games(), [2]);

    let mut other = TestApp::new();
    other.click("link-card control-hint pause save-and-leave");
    other.drop_file(&later);
    other.drop_file(&later);
    assert_eq!(other.moves_in_saved_games(), [1, 2]);
}

#[test]
fn a_file_as_an_editor_saves_it_is_read_and_a_bad_one_changes_nothing() {
    let mut home = TestApp::demo();
    let file = home.export_data();
    let archive: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let game = archive["files"].as_object().unwrap().values().next().unwrap().clone();
    let with = |field: &str, name: &str, value: Value| {
        let mut changed = archive.clone();
        changed[field][name] = value;
        changed.to_string()
    };
    let mut away = TestApp::new();
    for (text, cause) in [
        (with("files", "games/../../outside.ron", game.clone()), "no file of this name"),
        (with("files", "games/..\\outside.ron", game.clone()), "no file of this name"),
        (with("files", "online/seat-1.ron", game), "no file of this name"),
        (with("files", "maps/link-1.ron", json!("(version: 2")), "maps/link-1.ron"),
        (with("tiles", "..", json!([])), "no file of this name"),
        (with("tiles", "cats", json!(["AAAA"])), "pictures is damaged"),
        (json!({ "recess": 99 }).to_string(), "newer version"),
        (archive.to_string()[..500].to_owned(), "cannot be used"),
    ] {
        fs::write(&file, text).unwrap();
        away.drop_file(&file);
        away.assert_shows(cause);
        assert!(away.stored_files().is_empty(), "{cause}");
        away.wait(11_000);
    }
    fs::write(&file, format!("\u{feff}{}\r\n", serde_json::to_string_pretty(&archive).unwrap().replace('\n', "\r\n")))
        .unwrap();
    away.drop_file(&file);
    assert_eq!(away.get::<ScoreHistory>().all().len(), home.get::<ScoreHistory>().all().len());
}

#[test]
fn a_randomly_damaged_export_is_imported_or_refused_and_removes_no_result() {
    let mut home = TestApp::demo();
    let export = fs::read_to_string(home.export_data()).unwrap();
    let mut app = TestApp::on_copy_of("v2");
    let results = app.get::<ScoreHistory>().all().len();
    let mut rng = SeededRng::new(env_number("SEED", 1));
    let file = tempfile::NamedTempFile::new().unwrap();
    for _ in 0..env_number("MUTATIONS", 400) / 20 {
        fs::write(file.path(), mutated(&export, &mut rng)).unwrap();
        app.drop_file(file.path());
    }
    let before = app.get::<ScoreHistory>().all().len();
    assert!(before > results, "some of the damage is harmless");
    assert_eq!(app.reopen().get::<ScoreHistory>().all().len(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn an_import_onto_a_full_disk_says_so_and_is_whole_when_repeated() {
    let mut home = TestApp::demo();
    let export = home.export_data();
    let mut app = TestApp::new();
    let scores = app.folder.path().join("scores.jsonl");
    std::os::unix::fs::symlink("/dev/full", &scores).unwrap();
    app.drop_file(&export);
    app.assert_shows("the disk is full");
    assert!(!app.shows("keeps trying") && app.get::<Saves>().failure().is_none());

    fs::remove_file(&scores).unwrap();
    app.drop_file(&export);
    assert_eq!(app.reopen().get::<ScoreHistory>().all().len(), home.get::<ScoreHistory>().all().len());
}
