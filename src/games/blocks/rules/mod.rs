//! The rules of falling blocks: state, actions in, events out.

mod field;
mod options;
mod phases;
mod piece;
mod repeat;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

pub use self::{
    field::{Block, Field, VISIBLE},
    options::{Mode, Options},
    piece::{Piece, Shape},
    repeat::Handling,
};
use crate::kit::{Chance, Dir, Ms, Status};

pub const TOP_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    Left,
    Right,
    Cw,
    Ccw,
    Soft,
    Drop,
    Hold,
}

impl Key {
    /// The way that it moves the piece, for the keys that repeat while held.
    pub const fn dir(self) -> Option<Dir> {
        match self {
            Self::Left => Some(Dir::Left),
            Self::Right => Some(Dir::Right),
            Self::Soft => Some(Dir::Down),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A press and its release.
    Tap(Key),
    Press(Key),
    Release(Key),
    Speed(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    AlreadyHeld,
    NoHold,
    NoSuchSpeed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Shift,
    Turn,
    Soft,
    Gravity,
    Drop { rows: u8 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Appeared(Piece),
    Moved(Piece, Motion),
    Locked(Piece),
    Cleared {
        rows: Vec<i32>,
        points: u64,
    },
    /// All above these rows came down.
    Collapsed(Vec<i32>),
    /// The piece is gone without locking, since the player gave up.
    Abandoned,
    /// The score raised the level to this.
    LevelledUp(u8),
}

/// What one phase of a step leaves for a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Pending {
    #[default]
    Nothing,
    Fall,
    Lock,
}

#[derive(Clone, Debug)]
pub struct Blocks {
    field: Field,
    /// `None` after the end.
    piece: Option<Piece>,
    /// Never empty.
    queue: VecDeque<Shape>,
    chance: Chance,
    keys: repeat::HeldKeys,
    status: Status,
    level: u8,
    chosen_level: u8,
    score: u64,
    lines: u32,
    step_began: Ms,
    pending: Pending,
}

impl Blocks {
    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn piece(&self) -> Option<Piece> {
        self.piece
    }

    pub fn next(&self) -> Shape {
        self.queue[0]
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn chosen_level(&self) -> u8 {
        self.chosen_level
    }

    /// The level that the score alone gives.
    pub fn earned_level(&self) -> u8 {
        match self.score {
            0..1_000 => 1,
            1_000..=3_000 => 2,
            _ => TOP_LEVEL,
        }
    }

    pub fn lines(&self) -> u32 {
        self.lines
    }

    pub fn holds(&self, key: Key) -> bool {
        key.dir().is_some_and(|dir| self.keys.holds(dir))
    }
}
