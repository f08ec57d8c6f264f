//! What the rules of every game are made from. Nothing here knows Bevy.

mod chance;
mod code;
mod format;
mod game;
mod grid;
pub mod letters;
mod limit;
mod panics;
mod phrase;
mod playthrough;
mod replay;
mod rulebook;
mod script;
mod setup;
mod text;
mod undo;

pub use chance::Chance;
pub use code::{Code, Numbers};
pub use format::{Raw, Unreadable, Version, from_ron, to_ron};
pub use game::{Cause, Game, GameId, Measure, Moment, Ms, Report, Seat, Stage, Status};
pub use grid::{Cell, Dir, Grid, Size};
pub use limit::Limit;
pub use panics::catch_panic;
pub(crate) use phrase::phrase;
pub use phrase::{Arg, Phrase};
pub use playthrough::{AnyPlaythrough, Deed, Entry, Never, Playthrough, Summary};
pub use replay::{Origin, Replay};
pub use rulebook::Rulebook;
pub use script::{Order, Words, parse_script};
pub use setup::{GameOptions, League, Setup};
pub use text::{BadInput, Line, MAX_FILE_BYTES, MAX_STORED_BYTES, Rows, check_gaps, read_stored, read_text};
pub use undo::{UndoByCopy, Undoable};
