//! `recess perft`: counts move sequences on one thread, and times it.

use std::time::Instant;

use clap::Args;
use recess_rules::for_game;
use serde_json::json;

use super::{failure::CliError, games::CliGame, print, setup::GameArgs};

#[derive(Args)]
pub struct Perft {
    /// How many moves a sequence has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=32))]
    depth: u8,
    #[command(flatten)]
    game: GameArgs,
}

impl Perft {
    pub fn run(self) -> Result<(), CliError> {
        let count = for_game!(self.game.id, G => G::perft(&self.game.flags, self.depth))?;
        let began = Instant::now();
        let nodes = count();
        print(&json!({ "nodes": nodes, "ms": began.elapsed().as_millis() as u64 }))
    }
}
