//! Work that runs beside the frames, and stops as soon as nobody wants its answer.

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

pub use super::tasks::{BackgroundTask, DrawingTask};

/// How often to poll for the end of work that another thread does.
pub const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// The receiving end of a channel, made `Sync` so that it can be part of a resource.
pub struct SyncReceiver<T>(Mutex<Receiver<T>>);

impl<T> SyncReceiver<T> {
    pub fn new() -> (Sender<T>, Self) {
        let (sender, receiver) = mpsc::channel();
        (sender, receiver.into())
    }

    pub fn take(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }
}

impl<T> From<Receiver<T>> for SyncReceiver<T> {
    fn from(receiver: Receiver<T>) -> Self {
        Self(Mutex::new(receiver))
    }
}
