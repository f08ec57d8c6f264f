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
    session::{Session, launch, settings::Settings, state::AppState},
};
use recess_rules::{
    GameOrigin, Playthrough, Replay, SeededRng,
    blocks::{Blocks, Options},
};

use crate::test_app::{TestApp, setup};

const SAVES_VARIABLE: &str = "RECESS_TEST_SAVES";

/// Writes every kind of file as fast as it can, until it is killed.
fn save_until_killed(folder: &OsStr) -> ! {
    let mut app = TestApp::saving_in(
        Arc::new(tempfile::tempdir_in(env::var_os("RECESS_TEST_SCRATCH").unwrap()).unwrap()),
        folder.as_ref(),
    );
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
    // The processes that this test kills are copies of it.
    if let Some(folder) = env::var_os(SAVES_VARIABLE) {
        save_until_killed(&folder);
    }
    let folder = tempfile::tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let mut rng = SeededRng::new(1);
    let mut recorded = 0;
    for _ in 0..100 {
        // Two processes run at a time and share one folder.
        let mut children = [(); 2].map(|()| {
            let mut command = Command::new(env::current_exe().unwrap());
            command
                .args([
                    "--exact",
                    "persistence::kills::every_file_loads_after_each_of_two_hundred_kills",
                    "--nocapture",
                ])
                .stdout(Stdio::piped());
            command.env(SAVES_VARIABLE, folder.path()).env("RECESS_TEST_SCRATCH", scratch.path()).spawn().unwrap()
        });
        for child in &mut children {
            assert!(
                BufReader::new(child.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap().ends_with("saving"))
            );
        }
        for mut child in children {
            thread::sleep(Duration::from_micros(rng.below(30_000) as u64));
            child.kill().unwrap();
            child.wait().unwrap();
        }
        let count = assert_all_loads(folder.path());
        assert!(count >= recorded, "a record was lost");
        recorded = count;
    }
    assert!(recorded > 0);
}
