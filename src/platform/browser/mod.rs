//! A web page. The scripts in `web/page/` do what needs the browser's own interfaces.

pub mod clipboard;
pub mod connection;
pub mod disk;
pub mod host;
pub(super) mod save_worker;
pub(super) mod tasks;
pub(super) mod ticket_file;

use std::path::PathBuf;

pub use self::host::{can_fill_screen, can_paste, has_focus as has_focus_outside_window, share_text, site_address};
use super::storage::{StorageError, Store};

/// Hands the player a file as a download.
pub fn deliver_file(_store: &Store, file: &str, text: &str) -> Result<Option<PathBuf>, StorageError> {
    host::download(file.rsplit('/').next().unwrap_or(file), text);
    Ok(None)
}
