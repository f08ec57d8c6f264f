//! Real processes, killed while they save.

use std::{
    env,
    ffi::OsStr,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use bevy::prelude::KeyCode;
use recess::{
    platform::storage::{ScoreJournal, Store},
    session::{Session, launch, persistence::import_all, settings::Settings, state::AppState},
};
use recess_rules::{
    GameOrigin, Playthrough, Replay, SeededRng,
    blocks::{Blocks, Options},
};

use crate::{
    program::KillOnDrop,
    test_app::{TestApp, setup},
};

const SAVES_VARIABLE: &str = "RECESS_TEST_SAVES";
const SCRATCH_VARIABLE: &str = "RECESS_TEST_SCRATCH";

/// The processes that these tests kill are copies of them. This returns once the copy has begun to save.
fn start_copy(test: &str, saves: &Path, scratch: &Path) -> KillOnDrop {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", &format!("persistence::kills::{test}"), "--nocapture"]).stdout(Stdio::piped());
    let mut copy = KillOnDrop(command.env(SAVES_VARIABLE, saves).env(SCRATCH_VARIABLE, scratch).spawn().unwrap());
    assert!(BufReader::new(copy.0.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap().ends_with("saving")));
    copy
}

fn app_of_copy(saves: &OsStr) -> TestApp {
    let scratch = tempfile::tempdir_in(env::var_os(SCRATCH_VARIABLE).unwrap()).unwrap();
    TestApp::saving_in(Arc::new(scratch), saves.as_ref())
}

/// Writes every kind of file as fast as it can, until it is killed.
fn save_until_killed(folder: &OsStr) -> ! {
    let mut app = app_of_copy(folder);
    assert_eq!(app.find("notice"), None);
    let mut frame = 0;
    loop {
        if app.state() != AppState::Playing {
            let play = Playthrough::<Blocks>::start(setup(Options::default(), "")).unwrap();
            launch::begin(app.world(), Session::new(Box::new(play), GameOrigin::default()));
        }
        app.world().resource_mut::<Settings>().name = frame.to_string();
        for _ in 0..4 {
            app.queue_tap(KeyCode::Space);
        }
        app.sleep(1_000);
        if frame == 0 {
            println!("saving");
        }
        frame += 1;
    }
}

/// Returns the number of games in the score file.
fn assert_all_loads(folder: &Path) -> usize {
    let (sender, errors) = mpsc::channel();
    let store = Store::new(folder.into(), sender);
    store.load::<Settings>("settings.ron").unwrap();
    let scores = ScoreJournal::open(&store, mpsc::channel().0).scores().clone();
    let replays = scores.all().iter().filter(|score| score.has_replay).map(|score| score.id.replay_file());
    for file in replays.chain(store.list("replays")).chain(store.list("games")) {
        let replay: Replay = store.load(&file).unwrap().unwrap();
        assert!(replay.game.rules().open(&replay).is_ok(), "{file}");
    }
    assert_eq!(errors.try_recv().ok(), None);
    scores.all().len()
}

#[test]
fn every_file_loads_after_each_of_two_hundred_kills() {
    if let Some(folder) = env::var_os(SAVES_VARIABLE) {
        save_until_killed(&folder);
    }
    let folder = tempfile::tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let mut rng = SeededRng::new(1);
    let mut recorded = 0;
    for _ in 0..100 {
        // Two processes run at a time and share one folder.
        let test = "every_file_loads_after_each_of_two_hundred_kills";
        for copy in [(); 2].map(|()| start_copy(test, folder.path(), scratch.path())) {
            thread::sleep(Duration::from_micros(rng.below(30_000) as u64));
            drop(copy);
        }
        let count = assert_all_loads(folder.path());
        assert!(count >= recorded, "a record was lost");
        recorded = count;
    }
    assert!(recorded > 0);
}

#[test]
fn an_import_that_is_killed_leaves_whole_files_and_is_completed_by_the_next() {
    if let Some(folder) = env::var_os(SAVES_VARIABLE) {
        let mut app = app_of_copy(&folder);
        let export = std::fs::read_to_string(app.folder.path().with_file_name("export.json")).unwrap();
        println!("saving");
        return import_all(app.world(), &export).unwrap();
    }
    let mut home = TestApp::demo();
    let scratch = tempfile::tempdir().unwrap();
    let export = scratch.path().join("export.json");
    std::fs::copy(home.export_data(), &export).unwrap();
    let stored = |folder: &Path| {
        let store = Store::new(folder.into(), mpsc::channel().0);
        (assert_all_loads(folder), ["games", "maps", "replays"].map(|subfolder| store.list(subfolder).len()))
    };
    let mut rng = SeededRng::new(1);
    for _ in 0..15 {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let test = "an_import_that_is_killed_leaves_whole_files_and_is_completed_by_the_next";
        let copy = start_copy(test, folder.path(), scratch.path());
        thread::sleep(Duration::from_micros(rng.below(60_000) as u64));
        drop(copy);
        assert_all_loads(folder.path());
        let mut app = TestApp::at(folder);
        app.drop_file(&export);
        assert_eq!(stored(app.folder.path()), stored(home.folder.path()));
    }
}
