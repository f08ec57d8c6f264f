//! Background work on threads.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use recess_rules::{Game, Job, SeatController};

use crate::platform::{redraw::RedrawPolicy, task::SyncReceiver};

const RESULT_POLL_INTERVAL: Duration = Duration::from_millis(60);

pub struct BackgroundTask<T> {
    stop: Arc<AtomicBool>,
    result: SyncReceiver<T>,
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn run(job: impl Job<Output = T>) -> Self {
        Self::start(|stop| job.run(stop))
    }

    /// The work gets its own thread, because Bevy's background pool may have only one, which draws the art.
    /// A browser must do it within a frame, so a search should be a [`Job`].
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (sender, result) = SyncReceiver::new();
        let stop = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&stop);
        thread::spawn(move || sender.send(work(&flag)));
        Self { stop, result }
    }

    /// Returns the result if it is ready, and schedules another frame in which to poll.
    pub fn take(&mut self, redraw: &mut RedrawPolicy) -> Option<T> {
        redraw.wake_in(RESULT_POLL_INTERVAL);
        self.result.take()
    }
}

impl<G: Game> BackgroundTask<Box<dyn SeatController<G>>> {
    /// Lets a bot think, and gives it back afterwards.
    pub fn think(mut controller: Box<dyn SeatController<G>>) -> Self {
        Self::start(move |stop| {
            controller.think(stop);
            controller
        })
    }

    /// Asks the bot to end its search early.
    pub fn stop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    pub fn is_stopping(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// A short job that waits its turn among many others. Dropping it cancels it, unless it has begun.
pub struct DrawingTask<J: Job>(Task<J::Output>);

impl<J: Job> DrawingTask<J> {
    pub fn run(job: J) -> Self {
        Self(AsyncComputeTaskPool::get().spawn(async { job.run(&AtomicBool::new(false)) }))
    }

    pub fn take(&mut self, redraw: &mut RedrawPolicy) -> Option<J::Output> {
        redraw.request_frame();
        check_ready(&mut self.0)
    }
}
