//! Files that the page holds in memory. It stores each change in the background, and reports a failure as an event.

use std::{io, path::Path, time::Duration};

use recess_rules::read_text_up_to;

use super::host;
use crate::platform::storage::{FolderEntry, MAX_STORED_BYTES};

/// Other tabs' changes arrive only between frames, so there is nothing to lock.
pub struct Lock;

pub fn lock(_folder: &Path) -> io::Result<Lock> {
    Ok(Lock)
}

pub fn list(folder: &Path) -> Vec<FolderEntry> {
    let listed: Vec<(String, u64, bool)> = serde_json::from_str(&host::list_files(name(folder))).unwrap_or_default();
    let entry = |(name, time, is_folder): (String, u64, bool)| FolderEntry {
        path: folder.join(&name),
        name,
        modified: Duration::from_millis(time),
        is_folder,
    };
    listed.into_iter().map(entry).collect()
}

pub fn exists(path: &Path) -> bool {
    length(path).is_ok()
}

pub fn length(path: &Path) -> io::Result<u64> {
    host::file_length(name(path)).map(u64::from).ok_or(io::ErrorKind::NotFound.into())
}

pub fn read_text(path: &Path) -> io::Result<String> {
    read_text_up_to(&read_bytes(path, 0)?[..], MAX_STORED_BYTES)
}

pub fn read_bytes(path: &Path, start: u64) -> io::Result<Vec<u8>> {
    host::read_file(name(path), start as u32).ok_or(io::ErrorKind::NotFound.into())
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::write_file(name(path), bytes);
    Ok(())
}

pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::append_file(name(path), bytes);
    Ok(())
}

pub fn overwrite(path: &Path, start: u64, bytes: &[u8]) -> io::Result<()> {
    let mut whole = read_bytes(path, 0)?;
    whole
        .get_mut(start as usize..start as usize + bytes.len())
        .ok_or(io::ErrorKind::UnexpectedEof)?
        .copy_from_slice(bytes);
    replace(path, &whole)
}

pub fn remove(path: &Path) -> io::Result<()> {
    host::remove_file(name(path));
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read_bytes(from, 0)?)?;
    remove(from)
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}
