//! The rules of Lianliankan: state, actions in, events out.

pub mod board;
pub mod bot;
mod clearing;
pub mod dealer;
mod difficulty;
mod initial_board;
mod journey;
mod options;
pub mod path;
mod phases;
mod player_board;
mod shift;
mod undo;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::{
    board::{Board, Kind, Square},
    difficulty::Difficulty,
    initial_board::InitialBoard,
    journey::Level,
    options::{Mode, Options, Rival},
    path::{Pair, Path},
    player_board::{Item, PlayerBoard},
    shift::{Shift, Slide},
};
use crate::common::{Cell, Ms, Outcome, Seat};

/// A match at most this long after the last one raises the combo.
pub const COMBO_WINDOW: Ms = 2_000;
pub const FOG_DURATION: Ms = 5_000;
/// The bot's seat in a race.
pub const RIVAL: Seat = Seat(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Pick(Cell),
    Deselect,
    /// Shows the first legal pair.
    Hint,
    /// A hint, with the pair that a search chose for it.
    Show(Pair),
    Shuffle,
    Bomb,
    Fog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoTile,
    AlreadySelected,
    NothingSelected,
    NoPair,
    NoneLeft(Item),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Selected(Cell),
    Deselected,
    /// Two tiles of one kind that no path joins.
    Blocked(Pair),
    Matched {
        path: Path,
        kind: Kind,
        combo: u32,
        points: u64,
    },
    Bombed(Pair),
    SentFog,
    /// The items that a combo earned.
    Rewarded(Vec<Item>),
    Hinted(Path),
    Slid(Vec<Slide>),
    Shuffled {
        slides: Vec<Slide>,
        automatic: bool,
    },
    /// The remaining tiles were removed because no arrangement of them could be cleared.
    Swept,
    /// No move is left, and the board does not shuffle itself.
    Stuck,
    /// The board of a new level was dealt.
    Dealt,
    /// An event that happened on the rival's board in a race.
    OfRival(Box<Event>),
}

/// What one phase of a step leaves for a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Pending {
    #[default]
    Nothing,
    Pair(Pair),
    Hint(Pair),
    Bomb,
    Shuffle,
    Removed,
    NextLevel,
}

#[derive(Clone, Debug)]
pub struct Link {
    options: Options,
    seed: u64,
    /// The map for later levels of `classic`. It is shared, since undo keeps a copy of the game for each match.
    map: Arc<board::Map>,
    /// The player's board, followed in a race by the rival's.
    sides: Vec<PlayerBoard>,
    outcome: Outcome,
    level: u8,
    /// How many tiles the first board had.
    tiles_dealt: usize,
    /// This is `None` in a mode whose clock counts up.
    deadline: Option<Ms>,
    stars: u8,
    /// The seat that the current step is for.
    acting_seat: Seat,
    pending: Pending,
}

impl Link {
    pub fn side(&self, seat: Seat) -> Option<&PlayerBoard> {
        self.sides.get(usize::from(seat.0).checked_sub(1)?)
    }

    /// Returns the first seat's board and items.
    pub fn own(&self) -> &PlayerBoard {
        &self.sides[0]
    }

    pub fn board(&self) -> &Board {
        self.own().board()
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn tiles_dealt(&self) -> usize {
        self.tiles_dealt
    }

    pub fn time_allowed(&self) -> Option<Ms> {
        self.options.mode.time_allowed(self.level)
    }

    pub fn time_left(&self, now: Ms) -> Option<Ms> {
        self.deadline.map(|deadline| deadline.saturating_sub(now))
    }
}

/// Returns the two tiles that a path joins.
pub fn ends(path: &Path) -> Pair {
    [path[0], path[path.len() - 1]]
}
