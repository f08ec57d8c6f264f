//! A computer with files, threads and sockets.

pub mod clipboard;
pub mod connection;
pub mod disk;
pub mod process;
pub(super) mod save_worker;
pub mod socket;
pub(super) mod tasks;
pub(super) mod ticket_file;

use std::path::PathBuf;

use super::storage::{StorageError, Store};

/// Hands the player a file. Returns where it is, unless the system has told them.
pub fn deliver_file(store: &Store, file: &str, text: &str) -> Result<Option<PathBuf>, StorageError> {
    store.export(file, text).map(|()| Some(store.folder().join(file)))
}

/// The address that links into a game begin with. A desktop has none.
pub fn site_address() -> String {
    String::new()
}

/// Offers text to other apps. Returns false if the system has no way to.
pub fn share_text(_text: &str) -> bool {
    false
}

/// Whether the keys go to a part of this program other than its window.
pub fn has_focus_outside_window() -> bool {
    false
}

pub fn can_paste() -> bool {
    true
}

pub fn can_fill_screen() -> bool {
    true
}
