//! The `recess-server` program: `recess serve` without the game, and so without Bevy.

use std::process::ExitCode;

use clap::Parser;
use recess_locale::{Language, Translations};
use recess_server::cli::{ServeArgs, language_parser, log};

/// Runs a server for Recess.
#[derive(Parser)]
#[command(name = "recess-server", version)]
struct Cli {
    #[command(flatten)]
    serve: ServeArgs,
    /// The language, in place of the system's
    #[arg(long, value_parser = language_parser(), ignore_case = true)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let translations = Translations::new(cli.lang.unwrap_or_else(Language::of_system));
    match cli.serve.run(|message| translations.translate(message)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log(&translations.translate(&error.message));
            ExitCode::from(error.status)
        }
    }
}
