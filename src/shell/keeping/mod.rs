//! Keeps settings, games and scores in the store, and tells the player when it cannot.

mod drawings;
mod results;
mod rival;
mod shelf;

use std::{
    io::ErrorKind,
    path::PathBuf,
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use bevy::prelude::*;

pub use self::{
    drawings::{Drawing, Drawings, Plan},
    results::{Recorded, ScoreBook, Today, edit_scores, fetch_replay, record_game},
    rival::Rival,
    shelf::{Shelf, Slot, shelve_session, unshelve},
};
use super::{pace::Pace, settings::save_settings, state::AppState, ui::Notice};
use crate::{
    kit::{Phrase, phrase},
    store::{Clerk, Store, Trouble},
};

/// How often to look for the end of work that another thread does.
pub const POLL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, drawings::plugin, results::plugin, rival::plugin))
        .add_systems(Update, report_troubles)
        .add_systems(Last, finish_and_exit.after(save_settings).run_if(in_state(AppState::Exiting)))
        .add_systems(PostUpdate, |saves: Res<Saves>, mut pace: ResMut<Pace>| {
            if saves.clerk.is_busy() {
                pace.wake_in(POLL);
            }
        });
}

#[derive(Resource)]
pub struct Saves {
    /// For reading at start-up. All later work goes through the clerk.
    pub store: Store,
    pub clerk: Clerk,
    writes: bool,
    troubles: Inbox<Trouble>,
    told: Vec<Trouble>,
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
        let store = Store::new(folder, sender);
        Self { clerk: Clerk::new(store.clone()), store, writes: true, troubles, told: Vec::new() }
    }

    /// For a screenshot, which must not count as play.
    pub fn without_writing(self) -> Self {
        Self { writes: false, ..self }
    }

    pub fn write<T: Send + 'static>(&self, job: impl FnOnce(&Store) -> T + Send + 'static) -> Option<Receiver<T>> {
        self.writes.then(|| self.clerk.ask(job))
    }

    /// Why something was not saved during this run, if anything.
    pub fn failure(&self) -> Option<Phrase> {
        self.told
            .iter()
            .rfind(|trouble| !matches!(trouble, Trouble::SetAside { .. }))
            .map(|trouble| self.describe(trouble))
    }

    fn describe(&self, trouble: &Trouble) -> Phrase {
        let folder = self.store.folder().display().to_string();
        match trouble.clone() {
            Trouble::SetAside { file, kept_as, fault } => {
                phrase!("store-set-aside", file = file, kept = kept_as, line = fault.line.unwrap_or(1))
            }
            Trouble::Newer { file } => phrase!("store-newer", file = file),
            Trouble::Failed { file, kind } => {
                phrase!("store-failed", file = file, folder = folder, cause = io_cause(kind))
            }
        }
    }
}

/// Writes a file for the player to take away, and says where it is.
pub fn export_file(world: &mut World, file: String, text: String) {
    let saves = world.resource::<Saves>();
    let path = saves.store.folder().join(&file).display().to_string();
    if let Some(Ok(Ok(()))) = saves.write(move |store| store.export(&file, &text)).map(|answer| answer.recv()) {
        world.write_message(Notice::news(phrase!("exported", path = path)).lingering());
    }
}

pub fn io_cause(kind: ErrorKind) -> Phrase {
    match kind {
        ErrorKind::NotFound => phrase!("io-not-found"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("io-full"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => phrase!("io-denied"),
        ErrorKind::FileTooLarge => phrase!("io-too-large"),
        ErrorKind::IsADirectory => phrase!("io-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => phrase!("io-not-folder"),
        other => phrase!("io-other", detail = other.to_string()),
    }
}

fn report_troubles(mut saves: ResMut<Saves>, mut notices: MessageWriter<Notice>) {
    while let Some(trouble) = saves.troubles.take() {
        // A full disk fails every file, every second. Once is enough; the menus go on showing it.
        let is_same = |told: &Trouble| match (told, &trouble) {
            (Trouble::Failed { kind, .. }, Trouble::Failed { kind: other, .. }) => kind == other,
            _ => *told == trouble,
        };
        if !saves.told.iter().any(is_same) {
            notices.write(Notice::warning(saves.describe(&trouble)));
            saves.told.push(trouble);
        }
    }
}

fn finish_and_exit(saves: Res<Saves>, mut exit: MessageWriter<AppExit>) {
    saves.clerk.finish();
    exit.write(AppExit::Success);
}
