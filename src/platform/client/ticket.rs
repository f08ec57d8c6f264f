//! What a client keeps on disk, to be the same member after its program restarts.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use recess_net::{
    DEFAULT_ROOM, Invite, Key, MatchSettings,
    protocol::{Hello, JoinMode, VERSION},
};
use recess_rules::Version;
use recess_server::private_files;
use serde::{Deserialize, Serialize};

use crate::platform::storage::Store;

const FOLDER: &str = "online";
/// How many copies of the program may be in rooms at once from one data folder.
const MAX_SLOTS: u8 = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomTicket {
    pub version: Version,
    pub invite: Invite,
    /// The room's name as it was typed. It is empty if none was given.
    pub room: String,
    pub name: String,
    pub token: Key,
    /// Whether the server runs in this program, and must be started again too.
    pub hosts: bool,
    /// The secret of the room's own invite, once the server has sent it.
    #[serde(default)]
    pub room_secret: Option<Key>,
    /// The network that a hosted room was opened to.
    #[serde(default)]
    pub network: Option<Key>,
}

impl RoomTicket {
    pub fn new(invite: Invite, room: &str, name: &str) -> Self {
        Self {
            version: Version::CURRENT,
            invite,
            room: room.into(),
            name: name.into(),
            token: Key::fresh(),
            hosts: false,
            room_secret: None,
            network: None,
        }
    }

    /// Whether a new ticket leads to the same room as this one.
    pub fn is_for_same_room(&self, other: &Self) -> bool {
        let name =
            |ticket: &Self| if ticket.room.is_empty() { DEFAULT_ROOM.into() } else { ticket.room.to_lowercase() };
        // Two invites with no name may each be for a room of its own.
        let name_identifies_room =
            self.invite.secret == other.invite.secret || !self.room.is_empty() && !other.room.is_empty();
        let has_room_secret = self.room_secret.is_some() && self.room_secret == other.invite.secret;
        self.invite.fingerprint == other.invite.fingerprint
            && (has_room_secret || name_identifies_room && name(self) == name(other))
    }

    /// The invite to share with others. It opens this room and no other.
    pub fn room_invite(&self) -> Option<Invite> {
        Some(Invite { secret: Some(self.room_secret?), ..self.invite.clone() })
    }

    pub fn hello(&self, join_mode: JoinMode, settings: MatchSettings) -> Hello {
        let Self { invite, room, name, token, .. } = self.clone();
        let room = (!room.is_empty()).then_some(room);
        Hello { version: VERSION, secret: invite.secret, token, room, name, join_mode, settings, knows_all_games: true }
    }
}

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
        let lock = File::create(store.folder().join(format!("{name}.lock"))).ok()?;
        lock.try_lock().ok().map(|()| Self { store: store.clone(), name, _lock: lock })
    }

    fn file(&self) -> String {
        format!("{}.ron", self.name)
    }
}
