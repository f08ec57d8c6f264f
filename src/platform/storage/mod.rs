//! Versioned files in one folder, which several copies of the program may share. Nothing here knows Bevy.

mod score_journal;
mod scores;
mod write_job;

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::Sender},
    time::Duration,
};

use recess_rules::{FormatError, InputError, from_ron, to_ron};
use serde::{Serialize, de::DeserializeOwned};

pub use self::{
    score_journal::ScoreJournal,
    scores::{RecordId, Score, ScoreEdit, Scores},
    write_job::{RETRY_INTERVAL, WriteJob},
};
use super::disk;
pub use super::{disk::read_text as read_stored, save_worker::SaveWorker};

/// The size limit for the files that Recess writes, which grow as long as a game is played.
pub const MAX_STORED_BYTES: u64 = 1 << 30;

pub struct FolderEntry {
    pub name: String,
    pub path: PathBuf,
    /// When it was last written, since 1970.
    pub modified: Duration,
    pub is_folder: bool,
}

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageProblem {
    /// A file was damaged. A read-only store keeps no copy of it.
    Damaged {
        file: String,
        kept_as: Option<String>,
        line: usize,
    },
    Newer {
        file: String,
    },
    Failed {
        file: String,
        kind: io::ErrorKind,
        is_retried: bool,
    },
    /// The browser's storage is full, or else it refuses to be used.
    Browser {
        is_full: bool,
    },
    /// All writes that had failed have now been made.
    Recovered,
    /// Another copy of the program has changed the file, so ours was saved under another name.
    Conflict {
        file: String,
        saved_as: String,
    },
}

/// A file could not be used. The store has reported why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    /// It may work later.
    Failed,
    Newer,
}

/// What this program last read from a file or wrote to it.
#[derive(Clone)]
struct KnownFile {
    /// After a conflict, this differs from the name that callers use.
    file: String,
    checksum: u32,
}

/// Files are named by their path within the folder.
#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
    is_read_only: bool,
    /// Whether a failure will be tried again.
    is_retried: bool,
    problems: Sender<StorageProblem>,
    seen: Arc<Mutex<HashMap<String, KnownFile>>>,
}

impl Store {
    pub fn new(folder: PathBuf, problems: Sender<StorageProblem>) -> Self {
        Self { folder, is_read_only: false, is_retried: true, problems, seen: Arc::default() }
    }

    /// Makes the store read-only, so that loading leaves a damaged or old file as it is.
    pub fn read_only(self) -> Self {
        Self { is_read_only: true, ..self }
    }

    /// Returns the same store, for work that is tried only once.
    pub fn without_retries(&self) -> Self {
        Self { is_retried: false, ..self.clone() }
    }

    pub fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Lists the RON files in a subfolder, from the least to the most recently written.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let mut entries = disk::list(&self.folder.join(subfolder));
        entries.retain(|entry| entry.name.ends_with(".ron"));
        entries.sort_by_key(|entry| (entry.modified, entry.name.clone()));
        entries.into_iter().map(|entry| format!("{subfolder}/{}", entry.name)).collect()
    }

    /// Returns `None` if there is no such file, or it was damaged and has been set aside.
    pub fn load<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>, StorageError> {
        let Some(text) = self.read(file)? else { return Ok(None) };
        self.mark_seen(file, file, &text);
        self.parse(file, &text)
    }

    /// Replaces the file whole or not at all. What another copy of the program has saved there is never
    /// replaced: this document then goes to `NAME.2.ron`, now and at later saves.
    pub fn save<T: Serialize + DeserializeOwned>(&self, name: &str, document: &T) -> Result<(), StorageError> {
        let _lock = self.lock(name)?;
        let text = to_ron(document);
        let mut file = self.file_for(name);
        let foreign = self.read(&file)?.filter(|on_disk| *on_disk != text && !self.has_seen(name, on_disk));
        let mut conflict = None;
        if let Some(foreign) = foreign
            && self.parse::<T>(&file, &foreign)?.is_some()
        {
            file = self.name_for_copy(name);
            conflict = Some(StorageProblem::Conflict { file: name.into(), saved_as: file.clone() });
        }
        self.export(&file, &text)?;
        self.mark_seen(name, &file, &text);
        if let Some(conflict) = conflict {
            self.report(conflict);
        }
        Ok(())
    }

    /// Replaces the file by what `change` makes of it. No other copy of the program writes meanwhile.
    pub fn update<T: Serialize + DeserializeOwned>(
        &self,
        file: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<(), StorageError> {
        let _lock = self.lock(file)?;
        self.export(file, to_ron(&change(self.load(file)?)))
    }

    /// Removes the file, but only if it still holds what this program loaded or saved.
    pub fn remove(&self, name: &str) -> Result<(), StorageError> {
        let file = self.file_for(name);
        if !self.exists(&file) {
            return Ok(());
        }
        let _lock = self.lock(name)?;
        match self.read(&file)? {
            Some(on_disk) if self.has_seen(name, &on_disk) => self.check(&file, disk::remove(&self.folder.join(&file))),
            _ => Ok(()),
        }
    }

    pub fn set_aside(&self, file: &str, error: &InputError) -> Result<(), StorageError> {
        let kept_as = (!self.is_read_only).then(|| self.name_for_damaged(file));
        if let Some(kept_as) = &kept_as {
            self.check(file, disk::rename(&self.folder.join(file), &self.folder.join(kept_as)))?;
        }
        self.seen().remove(file);
        self.report(StorageProblem::Damaged { file: file.into(), kept_as, line: error.line.unwrap_or(1) });
        Ok(())
    }

    /// Replaces the file, whatever it holds.
    pub fn export(&self, file: &str, content: impl AsRef<[u8]>) -> Result<(), StorageError> {
        // A larger file could not be read back.
        if content.as_ref().len() as u64 > MAX_STORED_BYTES {
            return self.check(file, Err(io::ErrorKind::FileTooLarge.into()));
        }
        self.check(file, disk::replace(&self.folder.join(file), content.as_ref()))
    }

    pub fn read(&self, file: &str) -> Result<Option<String>, StorageError> {
        match read_stored(&self.folder.join(file)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => self.check(file, read).map(Some),
        }
    }

    fn parse<T: DeserializeOwned>(&self, file: &str, text: &str) -> Result<Option<T>, StorageError> {
        match from_ron(text) {
            Ok(document) => Ok(Some(document)),
            Err(FormatError::Damaged(error)) => self.set_aside(file, &error).map(|()| None),
            Err(FormatError::Newer) => Err(self.refuse_newer(file)),
        }
    }

    fn refuse_newer(&self, file: &str) -> StorageError {
        self.seen().remove(file);
        self.report(StorageProblem::Newer { file: file.into() });
        StorageError::Newer
    }

    fn seen(&self) -> MutexGuard<'_, HashMap<String, KnownFile>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn mark_seen(&self, name: &str, file: &str, text: &str) {
        self.seen().insert(name.into(), KnownFile { file: file.into(), checksum: crc32fast::hash(text.as_bytes()) });
    }

    fn has_seen(&self, name: &str, text: &str) -> bool {
        self.seen().get(name).is_some_and(|seen| seen.checksum == crc32fast::hash(text.as_bytes()))
    }

    fn file_for(&self, name: &str) -> String {
        self.seen().get(name).map_or(name, |seen| &seen.file).to_owned()
    }

    pub fn exists(&self, file: &str) -> bool {
        disk::exists(&self.folder.join(file))
    }

    /// The first of `NAME.2.ron`, `NAME.3.ron` and so on that is free.
    pub fn name_for_copy(&self, file: &str) -> String {
        let stem = file.split('.').next().unwrap_or(file);
        self.unused_name(2, |number| format!("{stem}.{number}.ron"))
    }

    fn name_for_damaged(&self, file: &str) -> String {
        self.unused_name(1, |number| format!("{file}.damaged-{number}"))
    }

    fn unused_name(&self, first: u32, numbered: impl Fn(u32) -> String) -> String {
        let mut number = first;
        while self.exists(&numbered(number)) {
            number += 1;
        }
        numbered(number)
    }

    /// Keeps other copies of the program from writing until the lock is dropped or this process ends.
    fn lock(&self, file: &str) -> Result<disk::Lock, StorageError> {
        self.check(file, disk::lock(&self.folder))
    }

    fn check<T>(&self, file: &str, result: io::Result<T>) -> Result<T, StorageError> {
        result.map_err(|error| {
            self.report(StorageProblem::Failed { file: file.into(), kind: error.kind(), is_retried: self.is_retried });
            StorageError::Failed
        })
    }

    pub fn report(&self, problem: StorageProblem) {
        // Nobody listens while the program shuts down.
        _ = self.problems.send(problem);
    }
}
