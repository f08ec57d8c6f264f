//! A change to the store, as a value that can be tried again.

use std::time::Duration;

use super::{StorageError, Store};

pub const RETRY_INTERVAL: Duration = Duration::from_secs(2);

type WriteFiles = Box<dyn FnMut(&Store) -> Result<(), StorageError> + Send>;

/// A change to some files. It is tried again until it succeeds, and later changes to those files wait for it.
pub struct WriteJob {
    files: Vec<String>,
    is_whole: bool,
    pub(in crate::platform) run: WriteFiles,
}

impl WriteJob {
    /// Saves or removes the file, whatever it held.
    pub fn whole(file: &str, run: impl FnMut(&Store) -> Result<(), StorageError> + Send + 'static) -> Self {
        Self { files: vec![file.to_owned()], is_whole: true, run: Box::new(run) }
    }

    /// Changes part of the files. `run` must be safe to repeat after failing halfway.
    pub fn change(files: &[&str], run: impl FnMut(&Store) -> Result<(), StorageError> + Send + 'static) -> Self {
        Self { files: files.iter().map(|&file| file.to_owned()).collect(), is_whole: false, run: Box::new(run) }
    }

    pub fn shares_a_file_with(&self, other: &Self) -> bool {
        self.files.iter().any(|file| other.files.contains(file))
    }

    /// Whether both replace the same whole file, so that the earlier one need not be made.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        self.is_whole && earlier.is_whole && earlier.files == self.files
    }
}
