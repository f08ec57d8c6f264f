//! Keeps settings, games and scores in the store, and tells the player when it cannot.

mod archive;
mod personal_best;
pub mod photos;
mod problems;
mod results;
mod saved_games;
mod user_maps;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

pub use self::{
    archive::{export_all, import_all, is_archive},
    personal_best::PersonalBest,
    results::{GameRecorded, ScoreHistory, WallClock, edit_scores, fetch_replay, record_game, stop_at_win},
    saved_games::{LastSave, SaveSlot, SavedGames, load_saved_game, save_session, unsaved_progress},
    user_maps::{MapGrid, UserMap, UserMaps},
};
use super::{settings::save_settings, state::AppState};
use crate::{
    platform::{
        redraw::RedrawPolicy,
        storage::{RETRY_INTERVAL, SaveWorker, StorageProblem, Store, WriteJob},
        task::{POLL_INTERVAL, SyncReceiver},
    },
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((saved_games::plugin, user_maps::plugin, results::plugin, personal_best::plugin, archive::plugin))
        .add_systems(Update, problems::report_problems)
        .add_systems(Last, finish_and_exit.after(save_settings).run_if(in_state(AppState::Exiting)))
        .add_systems(PostUpdate, |saves: Res<Saves>, mut redraw: ResMut<RedrawPolicy>| {
            if saves.worker.is_busy() {
                redraw.wake_in(POLL_INTERVAL);
            } else if saves.worker.is_retrying() {
                redraw.wake_in(RETRY_INTERVAL);
            }
        });
}

#[derive(Resource)]
pub struct Saves {
    /// The store is read directly only at start-up. All later work goes through the worker.
    pub store: Store,
    /// The worker is shared with the session, which may outlive this resource when the program ends.
    pub worker: Arc<SaveWorker>,
    problems: SyncReceiver<StorageProblem>,
    /// The problems that currently keep something from being saved.
    unsaved: Vec<StorageProblem>,
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        let (sender, problems) = SyncReceiver::new();
        Self::with_store(Store::new(folder, sender), problems)
    }

    /// Opens the saves for a screenshot, which must not count as play or change any file.
    pub fn read_only(folder: PathBuf) -> Self {
        let (sender, problems) = SyncReceiver::new();
        Self::with_store(Store::new(folder, sender).read_only(), problems)
    }

    fn with_store(store: Store, problems: SyncReceiver<StorageProblem>) -> Self {
        Self { worker: Arc::new(SaveWorker::new(store.clone())), store, problems, unsaved: Vec::new() }
    }

    pub fn write(&self, job: WriteJob) {
        if !self.store.is_read_only() {
            self.worker.write(job);
        }
    }

    /// Returns the reason that something could not be saved, if there is one.
    pub fn failure(&self) -> Option<LocalizedText> {
        self.unsaved.last().map(|problem| problems::describe(problem, self.store.folder()))
    }

    /// Takes the pending problems, for a caller that reports them itself and wants no notices.
    pub fn take_problems(&mut self) -> Vec<LocalizedText> {
        let pending = std::iter::from_fn(|| self.problems.take());
        pending.map(|problem| problems::describe(&problem, self.store.folder())).collect()
    }
}

/// Hands the player a file, and shows a notice that says where it is. A browser says so itself.
pub fn export_file(world: &mut World, file: String, text: String) {
    let delivery =
        world.resource::<Saves>().worker.run_once(move |store| crate::platform::deliver_file(store, &file, &text));
    if let Ok(Ok(Some(path))) = delivery.recv() {
        world.write_message(Notice::info(tr!("exported", path = path.display().to_string())).long_lasting());
    }
}

fn finish_and_exit(saves: Res<Saves>, mut exit: MessageWriter<AppExit>) {
    saves.worker.flush();
    exit.write(AppExit::Success);
}
