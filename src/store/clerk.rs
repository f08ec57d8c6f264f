//! A thread that does the store's work in order, so that no frame waits for a disk.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use super::Store;

type Job = Box<dyn FnOnce(&Store) + Send>;

pub struct Clerk {
    jobs: Sender<Job>,
    /// Each unfinished job holds a clone.
    ticket: Arc<()>,
}

impl Clerk {
    pub fn new(store: Store) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || queue.into_iter().for_each(|job| job(&store)));
        Self { jobs, ticket: Arc::default() }
    }

    /// The answer may be waited for, looked for later, or dropped.
    pub fn ask<T: Send + 'static>(&self, job: impl FnOnce(&Store) -> T + Send + 'static) -> Receiver<T> {
        let (answer, awaited) = mpsc::channel();
        let ticket = Arc::clone(&self.ticket);
        _ = self.jobs.send(Box::new(move |store| {
            _ = answer.send(job(store));
            drop(ticket);
        }));
        awaited
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.ticket) > 1
    }

    /// Waits until all that was asked for is done.
    pub fn finish(&self) {
        _ = self.ask(|_| ()).recv();
    }
}
