//! The outcome of a game, both neutral and as one side sees it.

use serde::{Deserialize, Serialize};

use super::Seat;

/// The outcome as the rules report it, which does not take any seat's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    /// The seat has won, together with any partner.
    WonBy(Seat),
    /// The game is over and nobody has won, as when the time runs out.
    Failed,
    Drawn,
}

/// An [`Outcome`] as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
}

impl Outcome {
    /// `is_on_our_side` is called with the winner's seat.
    pub fn seen_by(self, is_on_our_side: impl FnOnce(Seat) -> bool) -> Status {
        match self {
            Self::Playing => Status::Playing,
            Self::WonBy(winner) if is_on_our_side(winner) => Status::Won,
            Self::WonBy(_) | Self::Failed => Status::Lost,
            Self::Drawn => Status::Drawn,
        }
    }

    pub fn is_won(self) -> bool {
        matches!(self, Self::WonBy(_))
    }
}
