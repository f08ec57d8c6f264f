//! A search that runs beside the frames, and stops as soon as nobody wants its answer.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use crate::platform::redraw::RedrawPolicy;

const RESULT_POLL_INTERVAL: Duration = Duration::from_millis(60);

pub struct BackgroundTask<T> {
    stop: Arc<AtomicBool>,
    result: SyncReceiver<T>,
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// Runs the search on its own thread, because Bevy's background pool may have only one, which draws the art.
    pub fn start(search: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (sender, result) = SyncReceiver::new();
        let stop = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&stop);
        thread::spawn(move || sender.send(search(&flag)));
        Self { stop, result }
    }

    /// Asks the search to end early. It still returns a result.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn is_stopping(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Returns the result if it is ready, and schedules another frame in which to poll.
    pub fn take(&mut self, redraw: &mut RedrawPolicy) -> Option<T> {
        redraw.wake_in(RESULT_POLL_INTERVAL);
        self.result.take()
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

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

/// How often to poll for the end of work that another thread does.
pub const POLL_INTERVAL: Duration = Duration::from_millis(100);
