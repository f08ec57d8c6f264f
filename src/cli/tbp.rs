//! `recess tbp`: the bot of falling blocks, for other programs.

use std::{io, time::Duration};

use clap::Args;

use super::{failure::Failure, hint::Thinking};
use crate::games::blocks::bot::{Effort, tbp::serve};

#[derive(Args)]
pub struct Tbp {
    #[command(flatten)]
    thinking: Thinking,
}

impl Tbp {
    pub fn run(self) -> Result<(), Failure> {
        match serve(
            io::stdin().lock(),
            io::stdout().lock(),
            Effort::lasting(self.thinking.or(Duration::from_millis(100))),
        ) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::of_io("-".as_ref(), &error)),
            _ => Ok(()),
        }
    }
}
