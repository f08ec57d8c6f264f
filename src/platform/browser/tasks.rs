//! Background work in the page's workers. The page asks for a frame when a result is ready.

use std::{marker::PhantomData, sync::atomic::AtomicBool};

use bevy::platform::cell::SyncCell;
use recess_rules::{Game, Job, PackedJob, SeatController};

use super::host;
use crate::platform::redraw::RedrawPolicy;

/// Dropping it cancels the job.
struct WorkerJob(u32);

impl WorkerJob {
    fn start(job: &PackedJob, is_search: bool) -> Self {
        Self(host::start_job(job.entry as usize, &job.input, is_search))
    }
}

impl Drop for WorkerJob {
    fn drop(&mut self) {
        host::forget_job(self.0);
    }
}

/// Makes the result from the worker's output, or from none if there is no worker.
type Finish<T> = Box<dyn FnOnce(Option<&[u8]>) -> Option<T> + Send>;

pub struct BackgroundTask<T> {
    job: Option<WorkerJob>,
    finish: SyncCell<Option<Finish<T>>>,
    was_polled: bool,
}

impl<T: Send + 'static> BackgroundTask<T> {
    fn new(job: Option<PackedJob>, finish: Finish<T>) -> Self {
        Self {
            job: job.map(|job| WorkerJob::start(&job, true)),
            finish: SyncCell::new(Some(finish)),
            was_polled: false,
        }
    }

    pub fn run<J: Job<Output = T>>(job: J) -> Self {
        Self::new(Some(job.pack()), Box::new(|output| output.map(J::unpack_output)))
    }

    /// A closure cannot go to a worker. It runs on the page, after a frame that can say so.
    pub fn start(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        Self::new(None, Box::new(|_| Some(work(&AtomicBool::new(false)))))
    }

    pub fn take(&mut self, redraw: &mut RedrawPolicy) -> Option<T> {
        let was_polled = std::mem::replace(&mut self.was_polled, true);
        let output = match &self.job {
            Some(job) => Some(host::take_job_result(job.0)?),
            None => None,
        };
        redraw.request_frame();
        if output.is_none() && !was_polled {
            return None;
        }
        self.finish.get().take()?(output.as_deref())
    }
}

impl<G: Game> BackgroundTask<Box<dyn SeatController<G>>> {
    /// Lets a bot think, and gives it back afterwards.
    pub fn think(mut controller: Box<dyn SeatController<G>>) -> Self {
        let search = controller.packed_search();
        let finish = move |output: Option<&[u8]>| {
            controller.finish_packed_search(output);
            Some(controller)
        };
        Self::new(search, Box::new(finish))
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn is_stopping(&self) -> bool {
        self.job.is_none()
    }
}

/// A short job that waits its turn among many others. Dropping it cancels it, unless it has begun.
pub struct DrawingTask<J: Job>(WorkerJob, PhantomData<fn() -> J>);

impl<J: Job> DrawingTask<J> {
    pub fn run(job: J) -> Self {
        Self(WorkerJob::start(&job.pack(), false), PhantomData)
    }

    pub fn take(&mut self, _redraw: &mut RedrawPolicy) -> Option<J::Output> {
        host::take_job_result(self.0.0).map(|output| J::unpack_output(&output))
    }
}
