//! `recess solve`: an order that clears a board, exactly as it is given.

use clap::Args;
use recess_rules::for_game;

use super::{failure::CliError, games::CliGame, hint::ThinkingTime, print, setup::GameArgs};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    thinking: ThinkingTime,
    #[command(flatten)]
    game: GameArgs,
}

impl Solve {
    pub fn run(self) -> Result<(), CliError> {
        print(&for_game!(self.game.id, G => G::solve(&self.game.flags, &self.thinking))?)
    }
}
