//! The command line. Each command has a file.

mod bot;
mod failure;
mod games;
mod hint;
mod join;
mod join_bot;
mod manual;
mod moves;
mod nearby;
mod party;
mod perft;
mod play;
mod replay;
mod run;
mod screenshot;
mod setup;
mod solve;
mod tbp;
#[cfg(windows)]
mod windows_console;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    str::FromStr,
};

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use recess_locale::{Language, Translations};
use recess_rules::LocalizedText;
use recess_server::cli::{ServeArgs, language_parser, log};
use serde_json::Value;
use strum::VariantNames;

use self::failure::CliError;

/// Four classic games: Lianliankan, falling blocks, Snake and Chinese checkers.
///
/// With no command, the window opens at the main menu.
#[derive(Parser)]
#[command(name = "recess", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: GlobalArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub struct GlobalArgs {
    /// Keep settings, games and scores here, not in the platform's data folder
    #[arg(long, global = true, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// The language, in place of the system's
    #[arg(long, global = true, value_parser = language_parser(), ignore_case = true)]
    lang: Option<Language>,
    /// Start with the sound off
    #[arg(long, global = true)]
    mute: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight into a game
    Play(play::Play),
    /// Play a script without a window, and print the final state
    Run(run::Run),
    /// Watch a replay, or check it
    Replay(replay::ReplayArgs),
    /// List the legal moves (link, checkers)
    Moves(moves::Moves),
    /// Print the move that the bot would make
    Hint(hint::Hint),
    /// Find an order that clears a board (link), or the keys that solve a puzzle (blocks)
    Solve(solve::Solve),
    /// Let bots play whole games
    Bot(bot::Bots),
    /// Count move sequences (blocks, checkers)
    Perft(perft::Perft),
    /// Be a bot of falling blocks for another program, over standard input and output
    Tbp(tbp::Tbp),
    /// Run a server for rooms, with no window
    Serve(ServeArgs),
    /// Join a room, by its invite or its link
    Join(join::Join),
    /// List the games that are hosted on this network
    Nearby(nearby::Nearby),
    /// Save a picture of any screen
    Screenshot(screenshot::Screenshot),
    /// Write the man pages and shell completions
    Manual(manual::Manual),
}

pub fn run() -> ExitCode {
    #[cfg(windows)]
    let has_terminal = windows_console::attach();
    let Cli { command, globals } = Cli::parse();
    let outcome = match command {
        None => play::open_menu(&globals),
        Some(Command::Play(command)) => command.run(&globals),
        Some(Command::Run(command)) => command.run(),
        Some(Command::Replay(command)) => command.run(&globals),
        Some(Command::Moves(command)) => command.run(),
        Some(Command::Hint(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Bot(command)) => command.run(&globals),
        Some(Command::Tbp(command)) => command.run(),
        Some(Command::Manual(command)) => command.run(),
        Some(Command::Perft(command)) => command.run(),
        Some(Command::Serve(command)) => command
            .run(|message| globals.translate(message))
            .map_err(|error| CliError { status: error.status, message: error.message }),
        Some(Command::Join(command)) => command.run(&globals),
        Some(Command::Nearby(command)) => command.run(),
        Some(Command::Screenshot(command)) => command.run(&globals),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    globals.tell(&failure.message);
    #[cfg(windows)]
    if !has_terminal {
        windows_console::show_error(&globals.translate(&failure.message));
    }
    ExitCode::from(failure.status)
}

impl GlobalArgs {
    fn tell(&self, message: &LocalizedText) {
        log(&self.translate(message));
    }

    fn translate(&self, message: &LocalizedText) -> String {
        Translations::new(self.lang.unwrap_or_else(Language::of_system)).translate(message)
    }
}

/// Parses the name of a variant in any letter case, and lists them all in help.
fn one_of<T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static>()
-> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.to_lowercase().parse())
}

fn print(result: &Value) -> Result<(), CliError> {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CliError::of_io("stdout".as_ref(), &error)),
        _ => Ok(()),
    }
}
