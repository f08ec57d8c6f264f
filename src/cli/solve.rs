//! `recess solve`: an order that clears a board, exactly as it is given.

use std::time::Duration;

use clap::Args;
use recess_rules::{
    GameId, for_game,
    link::{
        InitialBoard, Link,
        board::to_rows,
        bot::{Solution, solve_opening},
    },
};
use serde_json::json;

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
