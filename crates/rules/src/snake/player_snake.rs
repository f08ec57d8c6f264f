//! One snake.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{Arena, Refusal, Square};
use crate::common::{Cell, Dir};

const MOST_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Life {
    Alive,
    Crashed,
    /// Crashed, and taken off the lawn.
    Gone,
}

/// The step under way, which one phase finds and later ones carry out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub to: Cell,
    pub eats: bool,
}

#[derive(Clone, Debug)]
pub struct PlayerSnake {
    /// Head first, and never empty.
    pub(super) body: VecDeque<Cell>,
    heading: Dir,
    turns: VecDeque<Dir>,
    pub(super) life: Life,
    pub(super) stride: Option<Stride>,
    /// These three carry over to the next level or round.
    pub(super) score: u64,
    pub(super) steps: u64,
    pub(super) wins: u8,
}

impl PlayerSnake {
    /// It heads the way its neck points, and a lone head to the right.
    pub(super) fn new(body: VecDeque<Cell>, arena: &Arena, before: Option<&Self>) -> Self {
        let heading = match body.get(1).map(|&neck| arena.squares[neck]) {
            Some(Square::Body(dir)) => dir,
            _ => Dir::Right,
        };
        let (score, steps, wins) = before.map_or((0, 0, 0), |before| (before.score, before.steps, before.wins));
        Self { body, heading, turns: VecDeque::new(), life: Life::Alive, stride: None, score, steps, wins }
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

    pub fn has_turn_queued(&self) -> bool {
        !self.turns.is_empty()
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn is_on_lawn(&self) -> bool {
        self.life != Life::Gone
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn wins(&self) -> u8 {
        self.wins
    }

    /// False for the direction that it already has.
    pub(super) fn steer(&mut self, dir: Dir) -> Result<bool, Refusal> {
        let last = self.turns.back().copied().unwrap_or(self.heading);
        if dir == last.opposite() {
            return Err(Refusal::Reversal);
        }
        if dir != last && self.turns.len() == MOST_TURNS {
            return Err(Refusal::QueueFull);
        }
        self.turns.extend((dir != last).then_some(dir));
        Ok(dir != last)
    }

    /// Takes one turn from the queue, and sees what lies that way.
    pub(super) fn aim(&mut self, arena: &Arena) {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let to = arena.beyond(self.head(), self.heading);
        self.stride = Some(Stride { to, eats: arena.squares.get(to) == Some(Square::Fruit) });
    }

    /// The cell that the tail is about to leave.
    pub(super) fn leaving(&self) -> Option<Cell> {
        self.body.back().copied().filter(|_| self.stride.is_some_and(|stride| !stride.eats))
    }

    pub(super) fn report(&self) -> Value {
        json!({ "head": self.head(), "length": self.body.len(), "steps": self.steps })
    }
}
