//! `recess manual`: the man page and shell completions, for a package to install.

use std::{fs, path::PathBuf};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Cli, failure::CliError};

#[derive(Args)]
pub struct Manual {
    /// The folder to write them to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Manual {
    pub fn run(self) -> Result<(), CliError> {
        let complete = |shell| clap_complete::generate_to(shell, &mut Cli::command(), "recess", &self.out).map(drop);
        fs::create_dir_all(&self.out)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.out))
            .and_then(|()| [Shell::Bash, Shell::Fish, Shell::Zsh].into_iter().try_for_each(complete))
            .map_err(|error| CliError::of_io(&self.out, &error))
    }
}
