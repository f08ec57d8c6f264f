//! A search that runs beside the frames, and stops as soon as nobody wants its answer.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use crate::shell::{keeping::SyncReceiver, pace::RedrawPolicy};

const POLL: Duration = Duration::from_millis(60);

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

    /// Until there is an answer, it asks for another frame in which to look.
    pub fn take(&mut self, pace: &mut RedrawPolicy) -> Option<T> {
        pace.wake_in(POLL);
        self.answer.take()
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
