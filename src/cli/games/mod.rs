//! What each game does on the command line.

mod blocks;
mod checkers;
mod link;
mod snake;

use recess_rules::{GameId, InputError, Multiplayer, Setup, for_game, tr};
use serde_json::Value;
use strum::{IntoStaticStr, VariantArray};

use super::{GlobalArgs, bot::Bots, failure::CliError, hint::ThinkingTime, setup::SetupFlags};

/// The commands that not every game has.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum OptionalCommand {
    Moves,
    Hint,
    Solve,
    Bot,
    Perft,
}

pub type JsonResult = Result<Value, CliError>;

/// Counts move sequences. Reading the position is kept apart from this, so that only the counting is timed.
pub type Counter = Box<dyn FnOnce() -> u64>;

pub trait CliGame: Multiplayer {
    /// The values of `--seats` that its own options can hold.
    const SEATS_WITHOUT_PARTY: &[u8] = &[];
    /// The flags that it takes, beyond those of every game.
    const FLAGS: &[&str] = &[];
    /// It implements the method for each of these.
    const COMMANDS: &[OptionalCommand] = &[];
    /// Whether `recess bot` takes `--pieces`.
    const COUNTS_PIECES: bool = false;
    /// These two say which screens `recess screenshot` can show.
    const HAS_LEVELS_PAGE: bool = false;
    const HAS_EDITOR: bool = false;
    /// Whether `--skill` gives seats to bots. `run` ignores it then, since the script plays every seat.
    const SKILL_SEATS_BOTS: bool = false;

    fn options_from(flags: &SetupFlags) -> Result<Self::Options, CliError>;

    /// Takes any flag that names a map for a match, and returns that map's position.
    fn take_match_map(_flags: &mut SetupFlags) -> Result<Option<String>, CliError> {
        Ok(None)
    }

    /// Turns a position in another format into a plain one, and refuses one that could be read in two ways.
    fn unpack(_setup: &mut Setup<Self::Options>) -> Result<(), InputError> {
        Ok(())
    }

    /// Lists the legal moves.
    fn moves(_flags: &SetupFlags) -> JsonResult {
        Err(unsupported(OptionalCommand::Moves, Self::ID))
    }

    /// `played` is the game after a script, if there was one.
    fn hint(_flags: &SetupFlags, _played: Option<Self>, _thinking: &ThinkingTime) -> JsonResult {
        Err(unsupported(OptionalCommand::Hint, Self::ID))
    }

    fn solve(_flags: &SetupFlags, _thinking: &ThinkingTime) -> JsonResult {
        Err(unsupported(OptionalCommand::Solve, Self::ID))
    }

    /// Returns the final states, and the fields of the summary that only this game has.
    fn play_bots(_command: &Bots, _globals: &GlobalArgs) -> Result<(Vec<Value>, Value), CliError> {
        Err(unsupported(OptionalCommand::Bot, Self::ID))
    }

    fn perft(_flags: &SetupFlags, _depth: u8) -> Result<Counter, CliError> {
        Err(unsupported(OptionalCommand::Perft, Self::ID))
    }
}

fn unsupported(command: OptionalCommand, game: GameId) -> CliError {
    let supporters = GameId::VARIANTS.iter().filter(|&&other| for_game!(other, G => G::COMMANDS.contains(&command)));
    let known = supporters.map(|other| other.name()).collect::<Vec<_>>().join(", ");
    tr!("command-not-for-game", command = <&str>::from(command), game = game.name(), known = known).into()
}
