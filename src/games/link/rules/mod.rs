//! The rules of Lianliankan: state, actions in, events out.

pub mod board;
mod clearing;
pub mod dealer;
mod options;
pub mod path;
mod phases;
mod shift;

use serde::{Deserialize, Serialize};

pub use self::{
    board::{Board, Kind, Square},
    options::{Mode, Opening, Options},
    path::Path,
    shift::{Shift, Slide},
};
use crate::kit::{Cell, Chance, Ms, Status};

/// A match at most this long after the last one raises the combo.
pub const COMBO_WINDOW: Ms = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Pick(Cell),
    Deselect,
    Hint,
    Shuffle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoTile,
    AlreadySelected,
    NothingSelected,
    NoHintsLeft,
    NoShufflesLeft,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Selected(Cell),
    Deselected,
    /// Two tiles of one kind that no path joins.
    Blocked([Cell; 2]),
    Matched {
        path: Path,
        kind: Kind,
        combo: u32,
        points: u64,
    },
    /// A combo earned a hint, and perhaps a shuffle.
    Rewarded {
        shuffle: bool,
    },
    Hinted(Path),
    Slid(Vec<Slide>),
    Shuffled {
        slides: Vec<Slide>,
        automatic: bool,
    },
    /// The tiles that were left could be joined nowhere, and are gone.
    Swept,
    /// A new level's board.
    Dealt,
}

/// What one phase of a step leaves for a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Pending {
    #[default]
    Nothing,
    Pair([Cell; 2]),
    Hint,
    Shuffle,
    Matched,
    NextLevel,
}

#[derive(Clone, Debug)]
pub struct Link {
    mode: Mode,
    shift: Shift,
    seed: u64,
    map: board::Map,
    board: Board,
    shuffling: Chance,
    status: Status,
    level: u8,
    score: u64,
    deadline: Ms,
    hints: u32,
    shuffles: u32,
    combo: u32,
    last_match: Option<Ms>,
    selected: Option<Cell>,
    hinted: Option<Path>,
    pending: Pending,
}

impl Link {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn shuffles(&self) -> u32 {
        self.shuffles
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub fn hinted(&self) -> Option<&Path> {
        self.hinted.as_ref()
    }

    pub fn time_left(&self, now: Ms) -> Ms {
        self.deadline.saturating_sub(now)
    }

    /// The combo that a match now would raise, and how much longer that holds.
    pub fn live_combo(&self, now: Ms) -> Option<(u32, Ms)> {
        let left = (self.last_match? + COMBO_WINDOW).checked_sub(now)?;
        Some((self.combo, left))
    }
}

/// The two tiles that a path joins.
pub fn ends(path: &Path) -> [Cell; 2] {
    [path[0], path[path.len() - 1]]
}
