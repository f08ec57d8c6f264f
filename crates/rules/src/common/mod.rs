//! The types that the rules of every game share. Nothing here depends on Bevy.

mod controller;
mod deal_code;
mod erased_rules;
mod format;
mod game;
mod grid;
mod job;
pub mod letters;
mod localized_text;
mod match_state;
mod memo;
mod multiplayer;
pub mod notation;
mod outcome;
mod party;
mod playthrough;
mod replay;
mod rng;
mod script;
mod search_limit;
mod setup;
mod text;
mod undo;

pub use controller::{Decision, GameView, SeatController};
pub use deal_code::{DealCode, OptionNumbers};
pub use erased_rules::ErasedRules;
pub use format::{FormatError, RawRon, Version, from_ron, to_ron};
pub use game::{Game, LevelStars, Ms, Phase, RankingMetric, Report, Seat, StepCause, StepContext};
pub use grid::{Cell, Dir, Grid, Size};
pub use job::{Job, PackedJob};
pub use localized_text::{LocalizedText, TextArg, tr};
pub use match_state::MatchState;
pub use memo::{Memo, Precompute};
pub use multiplayer::Multiplayer;
pub use outcome::{Outcome, Status};
pub use party::{Party, Player};
pub use playthrough::{
    AnyPlaythrough, GameCommand, GameLog, Irregularity, LogEntry, NoAction, Playthrough, ScoreSummary,
};
pub use replay::{GameOrigin, Replay};
pub use rng::SeededRng;
pub use script::{ScriptLine, ScriptWords, parse_script};
pub use search_limit::SearchLimit;
pub use setup::{GameOptions, ScoreCategory, Setup};
pub use text::{
    InputError, MAX_FILE_BYTES, PositionRows, TextLine, check_gaps, describe_io_error, read_text, read_text_up_to,
};
pub use undo::{UndoByCopy, Undoable};

pub(crate) use crate::GameId;
