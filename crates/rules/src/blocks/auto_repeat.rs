//! Held keys, and when they repeat in game time.

use serde::{Deserialize, Serialize};

use crate::common::{Dir, Ms};

const SOFT_DELAY: Ms = 167;
const SOFT_INTERVAL: Ms = 50;

/// How held keys act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    /// The delay before the first repeat, in milliseconds.
    pub das: u16,
    /// The time between repeats. 0 is instant.
    pub arr: u16,
    /// In the modern modes, how many times as fast gravity is while Down is held. 0 is without limit.
    pub soft: u8,
}

impl Default for Handling {
    fn default() -> Self {
        Self { das: 167, arr: 33, soft: 20 }
    }
}

#[derive(Clone, Debug)]
pub struct HeldKeys {
    pub handling: Handling,
    /// Whether Down repeats. In the modern modes it speeds up gravity instead.
    soft_repeats: bool,
    /// Left and Right in the order of pressing. Only the last one acts.
    sideways: Vec<Dir>,
    next_shift: Ms,
    next_soft: Option<Ms>,
}

impl HeldKeys {
    pub fn new(handling: Handling, soft_repeats: bool) -> Self {
        Self { handling, soft_repeats, sideways: Vec::new(), next_shift: 0, next_soft: None }
    }

    pub fn holds(&self, dir: Dir) -> bool {
        match dir {
            Dir::Down => self.next_soft.is_some(),
            _ => self.sideways.contains(&dir),
        }
    }

    pub fn press(&mut self, dir: Dir, now: Ms) {
        if dir == Dir::Down {
            self.next_soft = Some(now + SOFT_DELAY);
        } else {
            self.sideways.push(dir);
            self.next_shift = now + Ms::from(self.handling.das);
        }
    }

    /// Treats the delay of the last sideways key as having passed already.
    pub fn skip_delay(&mut self, now: Ms) {
        self.next_shift = now + Ms::from(self.handling.arr);
    }

    pub fn release_all(&mut self) {
        *self = Self::new(self.handling, self.soft_repeats);
    }

    /// Returns the other sideways key, if it is still held and now takes over.
    pub fn release(&mut self, dir: Dir, now: Ms) -> Option<Dir> {
        if dir == Dir::Down {
            self.next_soft = None;
        }
        let was_acting = self.sideways.last() == Some(&dir);
        self.sideways.retain(|&held| held != dir);
        if !was_acting {
            return None;
        }
        let other = *self.sideways.last()?;
        self.next_shift = now + Ms::from(self.handling.das);
        Some(other)
    }

    /// `can_move` matters to instant repeat, which waits for room instead of for a time.
    pub fn next_due(&self, can_move: impl Fn(Dir) -> bool) -> Option<Ms> {
        let acting = self.sideways.last().filter(|&&dir| self.handling.arr > 0 || can_move(dir));
        let shift_due = acting.map(|_| self.next_shift);
        let soft_due = if self.soft_repeats { self.next_soft } else { None };
        shift_due.into_iter().chain(soft_due).min()
    }

    /// Returns the sideways key that repeats now, and whether it moves the piece all the way.
    pub fn repeat_shift(&mut self, now: Ms) -> Option<(Dir, bool)> {
        if now < self.next_shift {
            return None;
        }
        let dir = *self.sideways.last()?;
        self.next_shift = now + Ms::from(self.handling.arr);
        Some((dir, self.handling.arr == 0))
    }

    pub fn repeat_soft(&mut self, now: Ms) -> bool {
        let repeats = self.soft_repeats && self.next_soft.is_some_and(|due| due <= now);
        if repeats {
            self.next_soft = Some(now + SOFT_INTERVAL);
        }
        repeats
    }
}
