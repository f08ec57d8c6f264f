//! The files that hold room tickets.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use recess_server::private_files;

use super::disk::open_lock_file;
use crate::platform::{client::RoomTicket, storage::Store};

const FOLDER: &str = "online";
/// How many copies of the program may be in rooms at once from one data folder.
const MAX_SLOTS: u8 = 32;

/// A slot for one ticket. It is locked, so that a second copy of the program is a second player.
pub struct TicketFile {
    store: Store,
    name: String,
    _lock: File,
}

impl TicketFile {
    /// Makes the tickets and hosted rooms private. Format version 1 left them open to other users.
    pub fn restrict_all(store: &Store) {
        _ = private_files::restrict_all(&store.folder().join(FOLDER));
    }

    /// The newest ticket that no running program holds.
    pub fn find(store: &Store, is_wanted: impl Fn(&RoomTicket) -> bool) -> Option<(Self, RoomTicket)> {
        let files = store.list(FOLDER).into_iter().rev();
        let filled = files.filter_map(|file| Self::names().find(|name| file == format!("{name}.ron")));
        filled.filter_map(|name| Self::lock(store, name)).find_map(|slot| {
            let ticket = store.load(&slot.file()).ok()?.filter(&is_wanted)?;
            Some((slot, ticket))
        })
    }

    pub fn find_empty(store: &Store) -> Option<Self> {
        let is_empty = |slot: &Self| !store.folder().join(slot.file()).exists();
        Self::names().filter_map(|name| Self::lock(store, name)).find(is_empty)
    }

    /// The store reports a failure. Play goes on, and only a restart would lose the seat.
    pub fn save(&self, ticket: &RoomTicket) {
        _ = self.store.save(&self.file(), ticket);
        _ = private_files::restrict(&self.store.folder().join(self.file()));
    }

    /// The folder for the rooms of a server that this program hosts. Like the ticket, it is inside a private folder.
    pub fn server_folder(&self) -> PathBuf {
        self.store.folder().join(format!("{}-server", self.name))
    }

    pub fn clear(self) {
        _ = self.store.remove(&self.file());
        _ = fs::remove_dir_all(self.server_folder());
    }

    fn names() -> impl Iterator<Item = String> {
        (1..=MAX_SLOTS).map(|number| format!("{FOLDER}/seat-{number}"))
    }

    fn lock(store: &Store, name: String) -> Option<Self> {
        private_files::create_folder(&store.folder().join(FOLDER)).ok()?;
        let lock = open_lock_file(&store.folder().join(format!("{name}.lock"))).ok()?;
        lock.try_lock().ok().map(|()| Self { store: store.clone(), name, _lock: lock })
    }

    fn file(&self) -> String {
        format!("{}.ron", self.name)
    }
}
