//! Rows that are waiting to rise, and where their holes are.

use std::collections::VecDeque;

use super::COLS;
use crate::common::{Ms, SeededRng};

const DELAY: Ms = 500;
/// After one lock.
pub const MOST_RISING: u32 = 8;

#[derive(Clone, Copy, Debug)]
struct Attack {
    rows: u32,
    hole: u8,
    ripe_at: Ms,
}

#[derive(Clone, Debug)]
pub struct GarbageMeter {
    /// Oldest first.
    attacks: VecDeque<Attack>,
    rng: SeededRng,
}

impl GarbageMeter {
    pub fn new(rng: SeededRng) -> Self {
        Self { attacks: VecDeque::new(), rng }
    }

    pub fn waiting(&self) -> u32 {
        self.ripe(Ms::MAX)
    }

    /// Those that have waited long enough.
    pub fn ripe(&self, now: Ms) -> u32 {
        self.attacks.iter().filter(|attack| attack.ripe_at <= now).map(|attack| attack.rows).sum()
    }

    pub(super) fn receive(&mut self, rows: u32, now: Ms) {
        if rows > 0 {
            self.attacks.push_back(Attack { rows, hole: self.rng.below(COLS) as u8, ripe_at: now + DELAY });
        }
    }

    /// Gives what is left of `rows`, to be sent.
    pub(super) fn cancel(&mut self, rows: u32) -> u32 {
        rows - self.take(rows).len() as u32
    }

    /// The hole of each row that rises now.
    pub(super) fn release(&mut self, now: Ms) -> Vec<u8> {
        self.take(self.ripe(now).min(MOST_RISING))
    }

    /// The holes of `dig`, of which no two neighbours are alike.
    pub(super) fn scattered(&mut self, rows: usize) -> Vec<u8> {
        let first = self.rng.below(COLS);
        let holes = std::iter::successors(Some(first), |hole| Some((hole + 1 + self.rng.below(COLS - 1)) % COLS));
        holes.take(rows).map(|hole| hole as u8).collect()
    }

    fn take(&mut self, most: u32) -> Vec<u8> {
        let row = || {
            let oldest = self.attacks.front_mut()?;
            oldest.rows -= 1;
            let hole = oldest.hole;
            self.attacks.pop_front_if(|attack| attack.rows == 0);
            Some(hole)
        };
        std::iter::from_fn(row).take(most as usize).collect()
    }
}
