//! The searches that run beside the frames.

use std::{sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};

use super::{BotView, PerfectClear, Placement, SearchEffort, Style, choose, find_perfect_clear};
use crate::{Job, SearchLimit, blocks::Shape};

#[derive(Serialize, Deserialize)]
pub struct ChoosePlacement(pub BotView, pub Style, pub SearchEffort);

impl Job for ChoosePlacement {
    type Output = Placement;

    fn run(self, stop: &AtomicBool) -> Placement {
        choose(&self.0, self.1, self.2, stop)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindPerfectClear {
    pub view: BotView,
    /// The pieces after the falling one.
    pub known: Vec<Shape>,
    pub time_limit: Duration,
}

impl Job for FindPerfectClear {
    type Output = PerfectClear;

    fn run(self, stop: &AtomicBool) -> PerfectClear {
        find_perfect_clear(&self.view, &self.known, &SearchLimit::time(self.time_limit, stop))
    }
}
