//! `recess moves`: the legal moves of a position, exactly as it is given.

use clap::Args;
use recess_rules::for_game;
use serde_json::json;

use super::{failure::CliError, games::CliGame, print, setup::GameArgs};

#[derive(Args)]
pub struct Moves {
    #[command(flatten)]
    game: GameArgs,
}

impl Moves {
    pub fn run(self) -> Result<(), CliError> {
        let moves = for_game!(self.game.id, G => G::moves(&self.game.flags))?;
        print(&json!({ "moves": moves }))
    }
}
