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
    drawings::{Drawing, Drawings, Plan},
    results::{Recorded, ScoreBook, Today, edit_scores, fetch_replay, record_game},
    rival::Rival,
    shelf::{LastSave, Shelf, Slot, shelve_session, unshelve},
    troubles::io_cause,
};
use super::{pace::Pace, settings::save_settings, state::AppState, ui::Notice};
use crate::{
    kit::{Phrase, phrase},
    store::{Clerk, RETRY_INTERVAL, Store, Trouble, Write},
};

/// How often to look for the end of work that another thread does.
pub const POLL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, drawings::plugin, results::plugin, rival::plugin))
        .add_systems(Update, troubles::report_troubles)
        .add_systems(Last, finish_and_exit.after(save_settings).run_if(in_state(AppState::Exiting)))
        .add_systems(PostUpdate, |saves: Res<Saves>, mut pace: ResMut<Pace>| {
            if saves.clerk.is_busy() {
                pace.wake_in(POLL);
            } else if saves.clerk.is_retrying() {
                pace.wake_in(RETRY_INTERVAL);
            }
        });
}

#[derive(Resource)]
pub struct Saves {
    /// For reading at start-up. All later work goes through the clerk.
    pub store: Store,
    /// Shared with the game in hand, which may outlive this when the program ends.
    pub clerk: Arc<Clerk>,
    troubles: Inbox<Trouble>,
    /// The causes for which something is not saved.
    unsaved: Vec<Trouble>,
}

/// The receiving end of a channel, fit to be part of a resource.
pub struct Inbox<T>(Mutex<Receiver<T>>);

impl<T> Inbox<T> {
    pub fn new() -> (Sender<T>, Self) {
        let (sender, receiver) = mpsc::channel();
        (sender, receiver.into())
    }

    pub fn take(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}

impl<T> From<Receiver<T>> for Inbox<T> {
    fn from(receiver: Receiver<T>) -> Self {
        Self(Mutex::new(receiver))
    }
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        let (sender, troubles) = Inbox::new();
        Self::of(Store::new(folder, sender), troubles)
    }

    /// For a screenshot, which must not count as play or change any file.
    pub fn read_only(folder: PathBuf) -> Self {
        let (sender, troubles) = Inbox::new();
        Self::of(Store::new(folder, sender).read_only(), troubles)
    }

    fn of(store: Store, troubles: Inbox<Trouble>) -> Self {
        Self { clerk: Arc::new(Clerk::new(store.clone())), store, troubles, unsaved: Vec::new() }
    }

    pub fn write(&self, write: Write) {
        if !self.store.is_read_only() {
            self.clerk.write(write);
        }
    }

    /// Why something is not saved, if anything.
    pub fn failure(&self) -> Option<Phrase> {
        self.unsaved.last().map(|trouble| troubles::describe(trouble, self.store.folder()))
    }

    /// For a caller that tells of them itself, and wants no notices.
    pub fn take_troubles(&mut self) -> Vec<Phrase> {
        let troubles = std::iter::from_fn(|| self.troubles.take());
        troubles.map(|trouble| troubles::describe(&trouble, self.store.folder())).collect()
    }
}

/// Writes a file for the player to take away, and says where it is.
pub fn export_file(world: &mut World, file: String, text: String) {
    let saves = world.resource::<Saves>();
    let path = saves.store.folder().join(&file).display().to_string();
    if let Ok(Ok(())) = saves.clerk.ask(move |store| store.export(&file, text)).recv() {
        world.write_message(Notice::news(phrase!("exported", path = path)).lingering());
    }
}

fn finish_and_exit(saves: Res<Saves>, mut exit: MessageWriter<AppExit>) {
    saves.clerk.finish();
    exit.write(AppExit::Success);
}
