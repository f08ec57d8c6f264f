//! `recess perft`: counts move sequences on one thread, and times it.

use std::time::Instant;

use clap::Args;
use serde_json::json;

use super::{failure::Failure, print, setup::Named};
use crate::{
    games::checkers::rules::{Checkers, Position, perft},
    kit::GameId,
};

#[derive(Args)]
pub struct Perft {
    /// How many moves a sequence has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=32))]
    depth: u8,
    #[command(flatten)]
    named: Named,
}

impl Perft {
    pub fn run(self) -> Result<(), Failure> {
        let flags = self.named.only_for("perft", &[GameId::Checkers])?;
        let position = Position::of(&flags.setup::<Checkers>()?).map_err(|fault| flags.blame(fault))?;
        let began = Instant::now();
        let nodes = perft(&position, self.depth);
        print(&json!({ "nodes": nodes, "ms": began.elapsed().as_millis() as u64 }))
    }
}
