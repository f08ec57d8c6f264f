//! The player's own pictures, with a folder for each set.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use crate::{
    platform::{
        disk,
        storage::{FolderEntry, StorageError, Store},
    },
    ui::photo::Photo,
};

/// There is at most one photo for each kind of tile.
pub const MAX_PHOTOS: usize = 36;
const FOLDER: &str = "tiles";

#[derive(Default)]
pub struct PhotoSet {
    pub photos: Vec<Photo>,
    /// The names of files that could not be read, or that repeat another.
    pub skipped: Vec<String>,
}

/// Returns the folder that holds the sets.
pub fn folder(store: &Store) -> PathBuf {
    store.folder().join(FOLDER)
}

pub fn set_names(store: &Store) -> Vec<String> {
    entries(&folder(store)).into_iter().filter(|entry| entry.is_folder).map(|entry| entry.name).collect()
}

/// Lists a folder's entries sorted by name, without hidden ones.
fn entries(folder: &Path) -> Vec<FolderEntry> {
    let mut entries = disk::list(folder);
    entries.retain(|entry| !entry.name.starts_with('.'));
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}

/// The name is looked for among the folders, and never becomes a path.
pub fn load_set(store: &Store, name: &str, stop: &AtomicBool) -> PhotoSet {
    let mut set = PhotoSet::default();
    let Some(folder) = entries(&folder(store)).into_iter().find(|entry| entry.name == name) else { return set };
    // A pipe or a device has no length, and opening one might wait for ever.
    for file in entries(&folder.path).into_iter().filter(|entry| !entry.is_folder) {
        if set.photos.len() == MAX_PHOTOS || stop.load(Ordering::Relaxed) {
            break;
        }
        let has_content = disk::length(&file.path).is_ok_and(|length| length > 0);
        let bytes = if has_content { disk::read_bytes(&file.path, 0).unwrap_or_default() } else { Vec::new() };
        match Photo::decode(&bytes) {
            Ok(photo) if !set.photos.contains(&photo) => set.photos.push(photo),
            _ => set.skipped.push(file.name),
        }
    }
    set
}

/// Stores a set, unless the same pictures are here already. A number after its name keeps it apart from another set.
pub(super) fn add_set(store: &Store, name: &str, photos: &[Photo]) -> Result<(), StorageError> {
    let taken = set_names(store);
    let mut free_name = name.to_owned();
    for number in 2.. {
        if !taken.contains(&free_name) {
            break;
        }
        if load_set(store, &free_name, &AtomicBool::new(false)).photos == photos {
            return Ok(());
        }
        free_name = format!("{name} ({number})");
    }
    for (number, photo) in (1..).zip(photos) {
        store.export(
            &format!("{FOLDER}/{free_name}/{number:02}.png"),
            photo.to_png().map_err(|_| StorageError::Failed)?,
        )?;
    }
    Ok(())
}
