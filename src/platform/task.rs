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

const ANSWER_POLL: Duration = Duration::from_millis(60);

pub struct BackgroundTask<T> {
    stop: Arc<AtomicBool>,
    answer: SyncReceiver<T>,
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// On a thread of its own: Bevy's pool for background work may have one thread, which draws the art.
    pub fn start(search: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let ((sender, answer), stop) = (SyncReceiver::new(), Arc::<AtomicBool>::default());
        let flag = Arc::clone(&stop);
        thread::spawn(move || sender.send(search(&flag)));
        Self { stop, answer }
    }

    /// Asks the work to end early. Its answer still comes.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn is_stopping(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Until there is an answer, it asks for another frame in which to look.
    pub fn take(&mut self, pace: &mut RedrawPolicy) -> Option<T> {
        pace.wake_in(ANSWER_POLL);
        self.answer.take()
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// The receiving end of a channel, fit to be part of a resource.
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

/// How often to look for the end of work that another thread does.
pub const POLL: Duration = Duration::from_millis(100);
