//! When a search must stop.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use web_time::Instant;

#[derive(Clone, Copy)]
pub struct SearchLimit<'a> {
    /// How many positions the search may expand.
    pub nodes: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> SearchLimit<'a> {
    /// Gives the same result on every computer.
    pub fn nodes(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { nodes, deadline: None, stop }
    }

    pub fn time(duration: Duration, stop: &'a AtomicBool) -> Self {
        // Some time is reserved for finishing the search, so that the answer arrives on time.
        Self { nodes: u64::MAX, deadline: Instant::now().checked_add(duration.mul_f32(0.92)), stop }
    }

    pub fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    /// Splits the remaining budget into `count` equal parts, and returns the first.
    pub fn part(&self, count: u32) -> Self {
        let now = Instant::now();
        Self {
            nodes: self.nodes / u64::from(count),
            deadline: self.deadline.map(|end| now + end.saturating_duration_since(now) / count),
            ..*self
        }
    }

    /// Whether the `count`th node is one too many. The clock is read only now and then.
    pub fn is_reached(&self, count: u64) -> bool {
        count > self.nodes || count.is_multiple_of(64) && self.should_stop()
    }

    /// Whether the search was cancelled or its deadline has passed.
    pub fn should_stop(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
