//! Keeps settings, games and scores in the store, and tells the player when it cannot.

mod drawings;
mod results;
mod rival;
mod shelf;
mod troubles;

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use bevy::prelude::*;

pub use self::{
    drawings::{MapGrid, UserMap, UserMaps},
    results::{GameRecorded, ScoreHistory, WallClock, edit_scores, fetch_replay, record_game},
    rival::PersonalBest,
    shelf::{LastSave, SaveSlot, SavedGames, load_saved_game, save_session},
    troubles::io_cause,
};
use super::{pace::RedrawPolicy, settings::save_settings, state::AppState, ui::Notice};
use crate::{
    kit::{LocalizedText, tr},
    store::{RETRY_INTERVAL, SaveWorker, StorageProblem, Store, WriteJob},
};

/// How often to look for the end of work that another thread does.
pub const POLL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, drawings::plugin, results::plugin, rival::plugin))
        .add_systems(Update, troubles::report_troubles)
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

/// The receiving end of a channel, fit to be part of a resource.
pub struct SyncReceiver<T>(Mutex<Receiver<T>>);

impl<T> SyncReceiver<T> {
    pub fn new() -> (Sender<T>, Self) {
        let (sender, receiver) = mpsc::channel();
        (sender, receiver.into())
    }

    pub fn take(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}

impl<T> From<Receiver<T>> for SyncReceiver<T> {
    fn from(receiver: Receiver<T>) -> Self {
        Self(Mutex::new(receiver))
    }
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
        self.unsaved.last().map(|trouble| troubles::describe(trouble, self.store.folder()))
    }

    /// For a caller that tells of them itself, and wants no notices.
    pub fn take_troubles(&mut self) -> Vec<LocalizedText> {
        let troubles = std::iter::from_fn(|| self.troubles.take());
        troubles.map(|trouble| troubles::describe(&trouble, self.store.folder())).collect()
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
