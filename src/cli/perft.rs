//! `recess perft`: counts move sequences on one thread, and times it.

use std::time::Instant;

use clap::Args;
use recess_rules::{
    GameId, SeededRng,
    blocks::{Blocks, Field, PieceQueue},
    checkers::{Checkers, Position, perft},
};
use serde_json::json;

use super::{failure::CliError, print, setup::GameArgs};

#[derive(Args)]
pub struct Perft {
    /// How many moves a sequence has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=32))]
    depth: u8,
    #[command(flatten)]
    named: GameArgs,
}

impl Perft {
    pub fn run(self) -> Result<(), CliError> {
        let flags = self.named.only_for("perft", &[GameId::Blocks, GameId::Checkers])?;
        if self.named.game == GameId::Checkers {
            let position = Position::of(&flags.setup::<Checkers>()?).map_err(|fault| flags.blame(fault))?;
            return timed(|| perft(&position, self.depth));
        }
        let setup = flags.setup::<Blocks>()?;
        let field = Field::parse(setup.position.as_deref().unwrap_or_default()).map_err(|fault| flags.blame(fault))?;
        let mut supply = PieceQueue::new(&setup.options.queue, true, SeededRng::new(setup.seed));
        let queue: Vec<_> = (0..self.depth).filter_map(|_| supply.take()).collect();
        timed(|| recess_rules::blocks::bot::perft(*field.stack(), &queue))
    }
}

fn timed(count: impl FnOnce() -> u64) -> Result<(), CliError> {
    let (began, nodes) = (Instant::now(), count());
    print(&json!({ "nodes": nodes, "ms": began.elapsed().as_millis() as u64 }))
}
