//! `recess moves`: the legal moves of a position, exactly as it is given.

use clap::Args;
use serde_json::json;

use super::{failure::Failure, print, setup::Named};
use crate::{
    games::{
        checkers::rules::{Checkers, Position},
        link::rules::{Link, Opening, path::legal_pairs},
    },
    kit::{GameId, phrase},
};

#[derive(Args)]
pub struct Moves {
    #[command(flatten)]
    named: Named,
}

impl Moves {
    pub fn run(self) -> Result<(), Failure> {
        let Named { game, flags } = self.named;
        let moves = match game {
            GameId::Link => {
                let board = Opening::of(&flags.setup::<Link>()?).map_err(|fault| flags.blame(fault))?.board;
                let mut pairs: Vec<_> = legal_pairs(&board).collect();
                pairs.sort();
                json!(pairs)
            }
            GameId::Checkers => {
                let position = Position::of(&flags.setup::<Checkers>()?).map_err(|fault| flags.blame(fault))?;
                json!(
                    position
                        .moves()
                        .flat_map(|(from, destinations)| destinations.iter().map(move |to| [from, to]))
                        .collect::<Vec<_>>()
                )
            }
            _ => {
                return Err(phrase!(
                    "command-not-for-game",
                    command = "moves",
                    game = game.name(),
                    known = "link, checkers"
                )
                .into());
            }
        };
        print(&json!({ "moves": moves }))
    }
}
