//! The file of scores: its growth, its damage and its migration.

use std::{fs, path::Path, sync::mpsc};

use recess::{
    platform::storage::{RecordId, Score, ScoreEdit, ScoreJournal, Store},
    session::persistence::ScoreHistory,
};
use recess_rules::{GameId, Replay, ScoreCategory, Status};

use crate::test_app::TestApp;

fn open(folder: &Path) -> (Store, ScoreJournal) {
    let store = Store::new(folder.into(), mpsc::channel().0);
    let file = ScoreJournal::open(&store, mpsc::channel().0);
    (store, file)
}

fn version_1_scores() -> String {
    fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/saves/v1/scores.ron")).unwrap()
}

fn sample_score() -> Score {
    TestApp::demo().get::<ScoreHistory>().all()[0].clone()
}

#[test]
fn records_and_starred_games_outlast_the_latest_two_hundred_others() {
    let demo = TestApp::demo();
    let folder = tempfile::tempdir().unwrap();
    let sample = sample_score();
    let (store, mut file) = open(folder.path());
    let replay: Replay = open(demo.folder.path()).0.load(&sample.id.replay_file()).unwrap().unwrap();
    for number in 1..=230 {
        let score =
            Score { id: RecordId(number), result: Some(1_000 - number), starred: number == 15, ..sample.clone() };
        store.save(&score.id.replay_file(), &replay).unwrap();
        file.commit(&store, &ScoreEdit::Add(Box::new(score))).unwrap();
    }
    let kept: Vec<u64> =
        (1..=230).filter(|&number| folder.path().join(RecordId(number).replay_file()).exists()).collect();
    assert_eq!(kept, (1..=10).chain([15]).chain(31..=230).collect::<Vec<_>>());
    assert_eq!((file.scores().all().len(), file.scores().table(sample.game, &sample.category).len()), (230, 10));
    assert_eq!(open(folder.path()).1.scores(), file.scores());
}

#[test]
fn scores_past_16_mib_are_migrated_and_a_new_one_only_adds_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let line = version_1_scores().lines().nth(3).unwrap().replace("has_replay: true", "has_replay: false");
    let lines: String =
        (0..60_000).map(|number| line.replace("6047875978999393915", &number.to_string()) + "\n").collect();
    assert!(lines.len() > 16 << 20);
    fs::write(folder.path().join("scores.ron"), format!("(version: 1, games: [\n{lines}])")).unwrap();

    let (store, mut file) = open(folder.path());
    let before = fs::read(folder.path().join(ScoreJournal::NAME)).unwrap();
    file.commit(&store, &ScoreEdit::Add(Box::new(sample_score()))).unwrap();
    let after = fs::read(folder.path().join(ScoreJournal::NAME)).unwrap();
    assert!(after.starts_with(&before) && after.len() - before.len() < 500);
    assert_eq!(open(folder.path()).1.scores().all().len(), 60_001);
    assert!(!folder.path().join("scores.ron").exists());
}

#[test]
fn one_bad_letter_costs_one_game() {
    let app = TestApp::new();
    let path = |name| app.folder.path().join(name);
    fs::write(path("scores.ron"), version_1_scores().replacen("outcome: Lost", "outcome: Lxst", 1)).unwrap();
    let mut migrated = TestApp::at(app.folder.clone());
    migrated.assert_shows("scores.ron.damaged-1");
    assert_eq!(migrated.get::<ScoreHistory>().all().len(), 19);

    let text = fs::read_to_string(path("scores.jsonl")).unwrap();
    fs::write(path("scores.jsonl"), text.replacen("\"Lost\"", "\"Lxst\"", 1)).unwrap();
    let mut damaged = TestApp::at(app.folder.clone());
    damaged.assert_shows("scores.jsonl.damaged-1");
    assert!(fs::read_to_string(path("scores.jsonl.damaged-1")).unwrap().contains("Lxst"));
    let mut again = damaged.reopen();
    assert_eq!((again.get::<ScoreHistory>().all().len(), again.find("notice")), (18, None));
}

#[test]
fn scores_as_an_editor_saves_them_are_read_and_added_to() {
    let app = TestApp::demo();
    let path = app.folder.path().join(ScoreJournal::NAME);
    let edited = format!("\u{feff}{}", fs::read_to_string(&path).unwrap().trim_end().replace('\n', "\r\n"));
    fs::write(&path, edited).unwrap();
    let (store, mut file) = open(app.folder.path());
    file.commit(&store, &ScoreEdit::Add(Box::new(Score { id: RecordId(1), ..sample_score() }))).unwrap();
    let mut app = app.reopen();
    assert_eq!((app.get::<ScoreHistory>().all().len(), app.find("notice")), (21, None));
}

#[test]
fn a_match_or_a_maze_ranks_by_the_time_of_a_win() {
    for (game, mode) in [(GameId::Blocks, "versus"), (GameId::Snake, "mazes"), (GameId::Snake, "duel")] {
        let folder = tempfile::tempdir().unwrap();
        let category = ScoreCategory::from([("mode", mode)]);
        let sample = sample_score();
        let (store, mut file) = open(folder.path());
        for (number, outcome, time_ms) in [(1, Status::Lost, 10), (2, Status::Won, 900), (3, Status::Won, 800)] {
            let score =
                Score { id: RecordId(number), game, category: category.clone(), outcome, time_ms, ..sample.clone() };
            file.commit(&store, &ScoreEdit::Add(Box::new(score))).unwrap();
        }
        let table: Vec<u64> = file.scores().table(game, &category).iter().map(|score| score.id.0).collect();
        assert_eq!(table, [3, 2], "{mode}");
    }
}
