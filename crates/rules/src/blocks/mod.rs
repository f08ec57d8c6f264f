//! The rules of falling blocks: state, actions in, events out.

mod auto_repeat;
pub mod bot;
mod field;
pub mod finesse;
pub mod fumen;
mod garbage;
mod goals;
mod gravity;
mod input;
mod locking;
mod match_phases;
mod multiplayer;
mod options;
mod phases;
mod piece;
mod piece_queue;
mod rotation;
mod scoring;
mod stack;
mod well;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::match_phases::MatchWell;
pub use self::{
    auto_repeat::Handling,
    field::{Block, Field, VISIBLE},
    finesse::FinesseInput,
    garbage::{GarbageMeter, MAX_RISING_ROWS},
    goals::{ROUNDS_TO_WIN, Round, ULTRA_DURATION},
    input::Key,
    options::{Mode, Options, Rival},
    piece::{Piece, Shape},
    piece_queue::PieceQueue,
    rotation::{Kick, Turn},
    scoring::{Chain, Clear, Spin},
    stack::{Column, Stack},
    well::{Lock, Stats, Well},
};
use crate::common::{Dir, MatchState, Ms, Outcome, Seat};

pub const COLS: usize = 10;
pub const ROWS: usize = 40;
/// The lowest row that is not visible.
pub const SKYLINE: i8 = 20;
/// The other player of `versus`.
pub const RIVAL: Seat = Seat(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A press and its release.
    Tap(Key),
    Press(Key),
    Release(Key),
    Speed(u8),
    /// The press of a key that was held through a countdown, and repeats without delay.
    Charged(Key),
    /// This action and those after it are only for a party's match.
    Target(Seat),
    /// Each player of a match brings their own.
    Handling(Handling),
    /// In a room: an attack of this many rows has arrived.
    Garbage(u8),
    /// In a room: the seat's own attack, which crossed one on its way here. It cancels that, and the rest goes out.
    Counter(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    AlreadyHeld,
    NotInMode,
    BetweenRounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Shift,
    Turn,
    Soft,
    Gravity,
    /// Gravity while Down is held.
    SoftDropGravity,
    Drop {
        rows: u8,
    },
}

impl Motion {
    fn of(dir: Dir) -> Self {
        if dir == Dir::Down { Self::Soft } else { Self::Shift }
    }
}

/// What happened, and in whose well.
#[derive(Clone, Debug, PartialEq)]
pub struct Event(pub Seat, pub WellEvent);

#[derive(Clone, Debug, PartialEq)]
pub enum WellEvent {
    Appeared(Piece),
    Moved(Piece, Motion),
    Held,
    Locked(Piece),
    /// A lock scored, by these full rows or by a spin without any.
    Scored {
        rows: Vec<i32>,
        clear: Clear,
        points: u64,
    },
    /// These rows were removed, and everything above them came down.
    Collapsed(Vec<i32>),
    /// This many rows of garbage came in.
    GarbageRaised(i32),
    /// The piece is gone without locking.
    PieceRemoved,
    LevelledUp(u8),
    /// A new round began with a fresh field.
    FieldReset,
}

#[derive(Clone, Debug)]
pub struct Blocks {
    /// The options and the first field are shared, since undo keeps a copy of the game for each piece.
    options: Arc<Options>,
    first_field: Arc<Field>,
    seed: u64,
    /// The wells are indexed by seat.
    wells: Vec<Well>,
    outcome: Outcome,
    /// In `classic`, the speed that the player has chosen.
    chosen_level: u8,
    /// The rows to clear. It is `None` if the mode has no such goal, or if play has continued past it.
    goal: Option<u32>,
    /// When each part of that goal was reached, in a game against the clock.
    splits: Vec<Ms>,
    round: Round,
    /// These three are used only in a party's match.
    match_state: Option<MatchState>,
    match_wells: Vec<MatchWell>,
    acting_seat: Seat,
}

impl Blocks {
    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn mode(&self) -> Mode {
        self.options.mode
    }

    pub fn wells(&self) -> &[Well] {
        &self.wells
    }

    /// The seat must be one of [`Self::wells`].
    pub fn well(&self, seat: Seat) -> &Well {
        &self.wells[seat.index()]
    }

    /// Returns the well of the first seat.
    pub fn own(&self) -> &Well {
        &self.wells[0]
    }

    /// The seat from whose side the game is shown.
    pub fn viewer(&self) -> Seat {
        self.match_state.as_ref().map_or(Seat::FIRST, |state| state.party().viewer())
    }

    /// The seats that people at this computer play.
    pub fn people(&self) -> Vec<Seat> {
        if let Some(state) = &self.match_state {
            return state.party().local_seats();
        }
        self.wells.iter().map(Well::seat).filter(|&seat| seat != RIVAL || self.options.rival == Rival::Person).collect()
    }

    pub fn splits(&self) -> &[Ms] {
        &self.splits
    }

    pub fn round(&self) -> Round {
        self.round
    }
}
