//! `recess moves`: the legal moves of a position, exactly as it is given.

use clap::Args;
use recess_rules::{
    GameId,
    checkers::{Checkers, Position},
    link::{InitialBoard, Link, path::legal_pairs},
};
use serde_json::json;

use super::{failure::CliError, print, setup::GameArgs};

#[derive(Args)]
pub struct Moves {
    #[command(flatten)]
    named: GameArgs,
}

impl Moves {
    pub fn run(self) -> Result<(), CliError> {
        let flags = self.named.only_for("moves", &[GameId::Link, GameId::Checkers])?;
        let moves = match self.named.game {
            GameId::Link => {
                let board = InitialBoard::of(&flags.setup::<Link>()?).map_err(|fault| flags.blame(fault))?.board;
                let mut pairs: Vec<_> = legal_pairs(&board).collect();
                pairs.sort();
                json!(pairs)
            }
            _ => {
                let position = Position::of(&flags.setup::<Checkers>()?).map_err(|fault| flags.blame(fault))?;
                json!(
                    position
                        .moves()
                        .flat_map(|(from, destinations)| destinations.iter().map(move |to| [from, to]))
                        .collect::<Vec<_>>()
                )
            }
        };
        print(&json!({ "moves": moves }))
    }
}
