//! What the rules of every game are made from. Nothing here knows Bevy.

mod code;
mod erased_rules;
mod format;
mod game;
mod grid;
pub mod letters;
mod limit;
mod panics;
mod phrase;
mod playthrough;
mod replay;
mod rng;
mod script;
mod setup;
mod text;
mod undo;

pub use code::{DealCode, OptionNumbers};
pub use erased_rules::ErasedRules;
pub use format::{FormatError, RawRon, Version, from_ron, to_ron};
pub use game::{ClearedLevel, Game, GameId, Ms, RankingMetric, Report, Seat, Status, StepCause, StepContext};
pub use grid::{Cell, Dir, Grid, Size};
pub use limit::SearchLimit;
pub use panics::catch_panic;
pub(crate) use phrase::tr;
pub use phrase::{LocalizedText, TextArg};
pub use playthrough::{AnyPlaythrough, GameCommand, LogEntry, NoAction, Playthrough, ScoreSummary};
pub use replay::{GameOrigin, Replay};
pub use rng::SeededRng;
pub use script::{ScriptLine, ScriptWords, parse_script};
pub use setup::{GameOptions, ScoreCategory, Setup};
pub use text::{
    InputError, MAX_FILE_BYTES, MAX_STORED_BYTES, PositionRows, TextLine, check_gaps, read_stored, read_text,
};
pub use undo::{UndoByCopy, Undoable};
