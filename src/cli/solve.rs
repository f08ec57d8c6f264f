//! `recess solve`: an order that clears a board of Lianliankan, exactly as it is given.

use std::time::Duration;

use clap::Args;
use recess_rules::{
    GameId,
    link::{
        InitialBoard, Link,
        board::to_rows,
        bot::{Solution, solve_opening},
    },
};
use serde_json::json;

use super::{failure::CliError, hint::ThinkingTime, print, setup::GameArgs};

const USUAL_THINKING: Duration = Duration::from_secs(10);

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    thinking: ThinkingTime,
    #[command(flatten)]
    named: GameArgs,
}

impl Solve {
    pub fn run(self) -> Result<(), CliError> {
        let flags = self.named.only_for("solve", &[GameId::Link])?;
        let opening = InitialBoard::of(&flags.setup::<Link>()?).map_err(|fault| flags.blame(fault))?;
        let solution = solve_opening(&opening, self.thinking.or(USUAL_THINKING));
        let solvable = (solution != Solution::Unsure).then_some(solution != Solution::Spoiled);
        print(&json!({ "solvable": solvable, "board": to_rows(&opening.board), "moves": solution.moves() }))
    }
}
