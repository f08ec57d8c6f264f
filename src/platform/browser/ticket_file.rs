//! The files that hold room tickets. Every tab is the same player, since a camera opens a new one for each scan.

use std::path::Path;

use recess_rules::to_ron;

use super::disk;
use crate::platform::{client::RoomTicket, storage::Store};

const FOLDER: &str = "online";
/// A tab is often closed without leaving its room, so older tickets than these are dropped.
const MAX_TICKETS: usize = 16;

pub struct TicketFile {
    store: Store,
    file: String,
}

impl TicketFile {
    /// The newest ticket that is wanted.
    pub fn find(store: &Store, is_wanted: impl Fn(&RoomTicket) -> bool) -> Option<(Self, RoomTicket)> {
        store.list(FOLDER).into_iter().rev().find_map(|file| {
            let ticket = store.load(&file).ok()?.filter(&is_wanted)?;
            Some((Self { store: store.clone(), file }, ticket))
        })
    }

    pub fn find_empty(store: &Store) -> Option<Self> {
        for file in store.list(FOLDER).into_iter().rev().skip(MAX_TICKETS - 1) {
            Self { store: store.clone(), file }.clear();
        }
        Some(Self { store: store.clone(), file: format!("{FOLDER}/seat-{}.ron", rand::random::<u32>()) })
    }

    pub fn save(&self, ticket: &RoomTicket) {
        _ = self.store.export(&self.file, to_ron(ticket));
    }

    pub fn clear(self) {
        _ = disk::remove(Path::new(&self.file));
    }
}
