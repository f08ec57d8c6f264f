//! `recess tbp`: the bot of falling blocks, for other programs.

use std::{io, time::Duration};

use clap::Args;
use recess_rules::blocks::bot::SearchEffort;

use super::{failure::CliError, hint::ThinkingTime};
use crate::games::blocks::tbp::serve;

#[derive(Args)]
pub struct Tbp {
    #[command(flatten)]
    thinking: ThinkingTime,
}

impl Tbp {
    pub fn run(self) -> Result<(), CliError> {
        match serve(
            io::stdin().lock(),
            io::stdout().lock(),
            SearchEffort::for_duration(self.thinking.or(Duration::from_millis(100))),
        ) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CliError::of_io("-".as_ref(), &error)),
            _ => Ok(()),
        }
    }
}
