//! A thread that does the store's work in order, so that no frame waits for a disk.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::platform::storage::{RETRY_INTERVAL, StorageError, StorageProblem, Store, WriteJob};

type Job = Box<dyn FnOnce(&Store, &mut Vec<WriteJob>) + Send>;

/// Dropping the worker waits for all of its jobs.
pub struct SaveWorker {
    jobs: Sender<Job>,
    /// Each job holds a clone until it has been tried.
    job_counter: Arc<()>,
    is_retrying: Arc<AtomicBool>,
}

impl SaveWorker {
    pub fn new(store: Store) -> Self {
        let (jobs, queue) = mpsc::channel();
        let is_retrying = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_retrying);
        thread::spawn(move || run_worker(&store, &queue, &flag));
        Self { jobs, job_counter: Arc::default(), is_retrying }
    }

    /// Runs the job once. The result may be waited for, polled later, or dropped.
    pub fn run_once<T: Send + 'static>(&self, job: impl FnOnce(&Store) -> T + Send + 'static) -> Receiver<T> {
        self.send(|store, _| job(&store.without_retries()))
    }

    pub fn write(&self, write: WriteJob) {
        self.send(|store, pending| {
            pending.retain(|earlier| !write.supersedes(earlier));
            pending.push(write);
            run_pending(store, pending);
        });
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.job_counter) > 1
    }

    pub fn is_retrying(&self) -> bool {
        self.is_retrying.load(Ordering::Relaxed)
    }

    /// Waits until all that was asked for is done, or has failed once more.
    pub fn flush(&self) {
        _ = self.send(run_pending).recv();
        // The thread reports a recovery between two jobs.
        _ = self.run_once(|_| ()).recv();
    }

    fn send<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store, &mut Vec<WriteJob>) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, receiver) = mpsc::channel();
        let counted = Arc::clone(&self.job_counter);
        _ = self.jobs.send(Box::new(move |store, pending| {
            _ = sender.send(job(store, pending));
            drop(counted);
        }));
        receiver
    }
}

impl Drop for SaveWorker {
    fn drop(&mut self) {
        self.flush();
    }
}

fn run_worker(store: &Store, queue: &Receiver<Job>, is_retrying: &AtomicBool) {
    let mut pending = Vec::new();
    let mut next_retry = None;
    loop {
        let wait = next_retry.map_or(Duration::MAX, |at: Instant| at.saturating_duration_since(Instant::now()));
        let had_failed = !pending.is_empty();
        match queue.recv_timeout(wait) {
            Ok(job) => job(store, &mut pending),
            Err(RecvTimeoutError::Timeout) => {
                run_pending(store, &mut pending);
                next_retry = None;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if pending.is_empty() {
            next_retry = None;
            if had_failed {
                store.report(StorageProblem::Recovered);
            }
        } else {
            next_retry.get_or_insert(Instant::now() + RETRY_INTERVAL);
        }
        is_retrying.store(!pending.is_empty(), Ordering::Relaxed);
    }
}

/// Runs the pending writes. Those that fail stay pending, as do those that must wait for them.
fn run_pending(store: &Store, pending: &mut Vec<WriteJob>) {
    for mut write in std::mem::take(pending) {
        let must_wait = pending.iter().any(|earlier| earlier.shares_a_file_with(&write));
        if must_wait || (write.run)(store) == Err(StorageError::Failed) {
            pending.push(write);
        }
    }
}
