//! Does the store's work at once, since its files are in memory. The page retries what it cannot store.

use std::sync::mpsc::{self, Receiver};

use crate::platform::storage::{Store, WriteJob};

pub struct SaveWorker(Store);

impl SaveWorker {
    pub fn new(store: Store) -> Self {
        Self(store)
    }

    pub fn run_once<T: Send + 'static>(&self, job: impl FnOnce(&Store) -> T + Send + 'static) -> Receiver<T> {
        let (sender, receiver) = mpsc::channel();
        _ = sender.send(job(&self.0.without_retries()));
        receiver
    }

    /// The store reports a failure.
    pub fn write(&self, mut write: WriteJob) {
        _ = (write.run)(&self.0);
    }

    pub fn is_busy(&self) -> bool {
        false
    }

    pub fn is_retrying(&self) -> bool {
        false
    }

    pub fn flush(&self) {}
}
