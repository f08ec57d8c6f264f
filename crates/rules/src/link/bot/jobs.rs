//! The searches that run beside the frames.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{Solution, solve};
use crate::{
    GameLog, Job, SearchLimit,
    link::{Board, Link, Shift},
};

#[derive(Serialize, Deserialize)]
pub struct SolveBoard {
    pub board: Board,
    pub shift: Shift,
    pub time_limit: Duration,
}

impl Job for SolveBoard {
    type Output = Solution;

    fn run(self, stop: &AtomicBool) -> Solution {
        solve(&self.board, self.shift, &SearchLimit::time(self.time_limit, stop))
    }
}

/// Counts the undos that lead back to the last board that could be cleared.
#[derive(Serialize, Deserialize)]
pub struct CountUndos {
    pub game: GameLog<Link>,
    pub time_per_board: Duration,
}

impl Job for CountUndos {
    type Output = Option<usize>;

    fn run(self, stop: &AtomicBool) -> Option<usize> {
        for (undos, link) in (1..).zip(self.game.replay()?.undo_states()) {
            if stop.load(Ordering::Relaxed) {
                break;
            }
            let solution = solve(link.board(), link.own().shift(), &SearchLimit::time(self.time_per_board, stop));
            if !solution.moves().is_empty() {
                return Some(undos);
            }
        }
        None
    }
}
