//! Files on a disk.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use atomic_write_file::AtomicWriteFile;
use recess_rules::{MAX_FILE_BYTES, read_text_up_to};

use crate::platform::storage::{FolderEntry, MAX_STORED_BYTES};

/// While this exists, other copies of the program do not write.
pub type Lock = File;

/// The platform's place for a program's data.
pub fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "recess").map(|dirs| dirs.data_dir().to_owned())
}

pub fn lock(folder: &Path) -> io::Result<Lock> {
    fs::create_dir_all(folder)?;
    let file = open_lock_file(&folder.join(".lock"))?;
    file.lock()?;
    Ok(file)
}

/// It is not truncated, which Windows may refuse while another program holds the lock.
pub fn open_lock_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

pub fn list(folder: &Path) -> Vec<FolderEntry> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|metadata| metadata.modified()).ok();
        entries.push(FolderEntry {
            name: entry.file_name().to_string_lossy().into_owned(),
            path: entry.path(),
            modified: modified
                .and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok())
                .unwrap_or(Duration::ZERO),
            is_folder: entry.path().is_dir(),
        });
    }
    entries
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn length(path: &Path) -> io::Result<u64> {
    Ok(fs::metadata(path)?.len())
}

/// Reads a file that Recess may have written, such as a replay.
pub fn read_text(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.len() > MAX_STORED_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    read_text_up_to(file, if metadata.is_file() { MAX_STORED_BYTES } else { MAX_FILE_BYTES })
}

/// Reads from `start` to the end.
pub fn read_bytes(path: &Path, start: u64) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let remaining = file.metadata()?.len().saturating_sub(start);
    if remaining > MAX_STORED_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(remaining).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces the file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut replacement = AtomicWriteFile::open(path)?;
    replacement.write_all(bytes)?;
    replacement.commit()
}

/// Adds all of the bytes or none.
pub fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    if written.is_err() {
        // A full disk may have taken some of them. Windows cannot shorten a file that is open for appending.
        _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
    }
    written
}

/// Changes bytes within the file.
pub fn overwrite(path: &Path, start: u64, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.seek(SeekFrom::Start(start))?;
    file.write_all(bytes)?;
    file.sync_data()
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}
