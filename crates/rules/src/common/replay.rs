//! The file that holds one game, finished or not.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{AnyPlaythrough, GameId, Ms, RawRon, Setup, Status, Version};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub version: Version,
    pub game: GameId,
    pub setup: Setup<RawRon>,
    #[serde(default)]
    pub origin: GameOrigin,
    pub result: RecordedResult,
    pub log: RawRon,
}

/// What the rules do not know about a game, but its ranking depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameOrigin {
    /// The date whose daily game it is.
    pub daily: Option<NaiveDate>,
    /// Whether it was rewound, or a bot gave advice.
    pub assisted: bool,
    /// Whether it was rewound, which is one way to be `assisted`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rewound: bool,
    /// Whether its clock ran below full speed, which is another.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub slowed: bool,
    /// Whether it is on one of the player's own maps, which is saved apart from other games.
    pub own_map: bool,
}

/// The state that playing the whole log results in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedResult {
    pub state: Status,
    pub score: u64,
    pub time_ms: Ms,
    pub board: Vec<String>,
    /// `paused` and `refused` are not in the log, and are kept only to be printed again.
    #[serde(default)]
    pub paused: bool,
    #[serde(default)]
    pub refused: u64,
}

impl Replay {
    pub fn of(play: &dyn AnyPlaythrough, origin: GameOrigin) -> Self {
        let result = RecordedResult {
            state: play.status(),
            score: play.score(),
            time_ms: play.now(),
            board: play.report().board,
            paused: false,
            refused: play.refused(),
        };
        Self {
            version: Version::CURRENT,
            game: play.id(),
            setup: play.raw_setup(),
            origin,
            result,
            log: play.raw_log(),
        }
    }

    /// Whether this is the same game as `earlier`, at the same point or a later one.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.game == earlier.game
            && self.setup == earlier.setup
            && self.result.time_ms >= earlier.result.time_ms
            && self.log.begins_with_list(&earlier.log)
    }

    /// Whether a playthrough of the whole log accepted all of it, and ended as recorded.
    pub fn is_confirmed_by(&self, play: &dyn AnyPlaythrough) -> bool {
        let RecordedResult { score, time_ms, board, .. } = &self.result;
        play.refused() == 0
            && play.pending_len() == 0
            && (play.score(), play.now(), &play.report().board) == (*score, *time_ms, board)
    }
}
