//! What a client keeps on disk, to be the same member after its program restarts.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};

use crate::{
    kit::Version,
    net::{
        Invite, Key, Terms,
        protocol::{Hello, VERSION, Wish},
    },
    store::Store,
};

const FOLDER: &str = "online";
/// Copies of the program that may be in rooms at once, from one folder.
const POCKETS: u8 = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub version: Version,
    pub invite: Invite,
    pub room: String,
    pub name: String,
    pub token: Key,
    /// Whether the server runs in this program, and must be started again too.
    pub hosts: bool,
}

impl Ticket {
    pub fn new(invite: Invite, room: &str, name: &str) -> Self {
        Self { version: Version::CURRENT, invite, room: room.into(), name: name.into(), token: Key::fresh(), hosts: false }
    }

    pub fn is_for_same_place(&self, other: &Self) -> bool {
        self.invite.fingerprint == other.invite.fingerprint && self.room.to_lowercase() == other.room.to_lowercase()
    }

    pub fn hello(&self, wish: Wish, terms: Terms) -> Hello {
        let Self { invite, room, name, token, .. } = self.clone();
        Hello { version: VERSION, secret: invite.secret, token, room, name, wish, terms }
    }
}

/// A place for one ticket. It is locked, so that a second copy of the program is a second player.
pub struct Pocket {
    store: Store,
    name: String,
    _lock: File,
}

impl Pocket {
    /// A ticket that no running program holds.
    pub fn find(store: &Store, is_wanted: impl Fn(&Ticket) -> bool) -> Option<(Self, Ticket)> {
        let files = store.list(FOLDER);
        let filled = Self::names().filter(|name| files.contains(&format!("{name}.ron")));
        filled.filter_map(|name| Self::lock(store, name)).find_map(|pocket| {
            let ticket = store.load(&pocket.file()).ok()?.filter(&is_wanted)?;
            Some((pocket, ticket))
        })
    }

    pub fn empty(store: &Store) -> Option<Self> {
        let is_empty = |pocket: &Self| !store.folder().join(pocket.file()).exists();
        Self::names().filter_map(|name| Self::lock(store, name)).find(is_empty)
    }

    /// The store tells of a failure. Play goes on, and only a restart would lose the seat.
    pub fn keep(&self, ticket: &Ticket) {
        _ = self.store.save(&self.file(), ticket);
    }

    /// For the rooms of a server that this program hosts.
    pub fn server_folder(&self) -> PathBuf {
        self.store.folder().join(format!("{}-server", self.name))
    }

    pub fn clear(self) {
        _ = self.store.remove::<Ticket>(&self.file());
        _ = fs::remove_dir_all(self.server_folder());
    }

    fn names() -> impl Iterator<Item = String> {
        (1..=POCKETS).map(|number| format!("{FOLDER}/seat-{number}"))
    }

    fn lock(store: &Store, name: String) -> Option<Self> {
        fs::create_dir_all(store.folder().join(FOLDER)).ok()?;
        let lock = File::create(store.folder().join(format!("{name}.lock"))).ok()?;
        lock.try_lock().ok().map(|()| Self { store: store.clone(), name, _lock: lock })
    }

    fn file(&self) -> String {
        format!("{}.ron", self.name)
    }
}
