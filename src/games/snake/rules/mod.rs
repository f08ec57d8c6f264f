//! The rules of Snake: state, actions in, events out.

mod garden;
mod options;
mod phases;

use std::collections::VecDeque;

pub use self::{
    garden::{Garden, Square},
    options::{Mode, Options, Speed, Tail},
};
use crate::kit::{Cell, Chance, Dir, Ms, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Reversal,
    QueueFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A turn joined the queue.
    Steered(Dir),
    Crashed(Cell),
    Ate {
        cell: Cell,
        points: u64,
    },
    Stepped {
        head: Cell,
        grew: bool,
    },
    FruitPlaced(Cell),
    BugPlaced(Cell),
    BugRemoved(Cell),
}

/// The step under way, which one phase finds and later ones carry out.
#[derive(Clone, Copy, Debug)]
struct Stride {
    to: Cell,
    eats: bool,
}

#[derive(Clone, Debug)]
pub struct Snake {
    options: Options,
    garden: Garden,
    /// Head first, and never empty.
    body: VecDeque<Cell>,
    heading: Dir,
    turns: VecDeque<Dir>,
    /// Oldest first.
    bugs: VecDeque<Cell>,
    fruits: usize,
    chance: Chance,
    status: Status,
    score: u64,
    steps: u64,
    /// `None` until the first key.
    next_step: Option<Ms>,
    stride: Option<Stride>,
}

impl Snake {
    pub fn options(&self) -> Options {
        self.options
    }

    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn heading(&self) -> Dir {
        self.heading
    }

    /// The way that the next step will go.
    pub fn next_heading(&self) -> Dir {
        self.turns.front().copied().unwrap_or(self.heading)
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn step_seconds(&self) -> f32 {
        self.options.speed.step_length() as f32 / 1_000.0
    }

    /// How much of the time between two steps has passed, from 0 to 1.
    pub fn step_progress(&self, now: Ms) -> f32 {
        let left = self.next_step.map_or(0, |due| due.saturating_sub(now));
        1.0 - left as f32 / self.options.speed.step_length() as f32
    }

    pub fn has_started(&self) -> bool {
        self.next_step.is_some()
    }
}
