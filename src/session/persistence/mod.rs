//! Keeps settings, games and scores in the store, and tells the player when it cannot.

mod personal_best;
mod problems;
mod results;
mod saved_games;
mod user_maps;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

pub use self::{
    personal_best::PersonalBest,
    results::{GameRecorded, ScoreHistory, WallClock, edit_scores, fetch_replay, record_game, stop_at_win},
    saved_games::{LastSave, SaveSlot, SavedGames, load_saved_game, save_session},
    user_maps::{MapGrid, UserMap, UserMaps},
};
use super::{settings::save_settings, state::AppState};
use crate::{
    platform::{
        redraw::RedrawPolicy,
        storage::{RETRY_INTERVAL, SaveWorker, StorageProblem, Store, WriteJob},
        task::{POLL, SyncReceiver},
    },
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((saved_games::plugin, user_maps::plugin, results::plugin, personal_best::plugin))
        .add_systems(Update, problems::report_troubles)
        .add_systems(Last, finish_and_exit.after(save_settings).run_if(in_state(AppState::Exiting)))
        .add_systems(PostUpdate, |saves: Res<Saves>, mut pace: ResMut<RedrawPolicy>| {
            if saves.worker.is_busy() {
                pace.wake_in(POLL);
            } else if saves.worker.is_retrying() {
                pace.wake_in(RETRY_INTERVAL);
            }
        });
}

#[derive(Resource)]
pub struct Saves {
    /// For reading at start-up. All later work goes through the clerk.
    pub store: Store,
    /// Shared with the game in hand, which may outlive this when the program ends.
    pub worker: Arc<SaveWorker>,
    troubles: SyncReceiver<StorageProblem>,
    /// The causes for which something is not saved.
    unsaved: Vec<StorageProblem>,
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        let (sender, troubles) = SyncReceiver::new();
        Self::of(Store::new(folder, sender), troubles)
    }

    /// For a screenshot, which must not count as play or change any file.
    pub fn read_only(folder: PathBuf) -> Self {
        let (sender, troubles) = SyncReceiver::new();
        Self::of(Store::new(folder, sender).read_only(), troubles)
    }

    fn of(store: Store, troubles: SyncReceiver<StorageProblem>) -> Self {
        Self { worker: Arc::new(SaveWorker::new(store.clone())), store, troubles, unsaved: Vec::new() }
    }

    pub fn write(&self, write: WriteJob) {
        if !self.store.is_read_only() {
            self.worker.write(write);
        }
    }

    /// Why something is not saved, if anything.
    pub fn failure(&self) -> Option<LocalizedText> {
        self.unsaved.last().map(|trouble| problems::describe(trouble, self.store.folder()))
    }

    /// For a caller that tells of them itself, and wants no notices.
    pub fn take_troubles(&mut self) -> Vec<LocalizedText> {
        let troubles = std::iter::from_fn(|| self.troubles.take());
        troubles.map(|trouble| problems::describe(&trouble, self.store.folder())).collect()
    }
}

/// Writes a file for the player to take away, and says where it is.
pub fn export_file(world: &mut World, file: String, text: String) {
    let saves = world.resource::<Saves>();
    let path = saves.store.folder().join(&file).display().to_string();
    if let Ok(Ok(())) = saves.worker.ask(move |store| store.export(&file, text)).recv() {
        world.write_message(Notice::news(tr!("exported", path = path)).lingering());
    }
}

fn finish_and_exit(saves: Res<Saves>, mut exit: MessageWriter<AppExit>) {
    saves.worker.finish();
    exit.write(AppExit::Success);
}
