//! `recess hint`: the move that the bot would make.

use std::{sync::atomic::AtomicBool, time::Duration};

use clap::Args;
use serde_json::json;

use super::{failure::Failure, print, setup::Named};
use crate::{
    games::checkers::{
        bot::{Bot, USUAL_THINKING},
        rules::{Checkers, Position, Skill},
    },
    kit::{Game, GameId, Status},
};

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    named: Named,
}

#[derive(Args)]
pub struct Thinking {
    /// How long skill 5 thinks about a move [default: 1000]. Other skills count positions
    #[arg(long, value_name = "N")]
    think_ms: Option<u32>,
}

impl Thinking {
    pub fn length(&self) -> Duration {
        self.think_ms.map_or(USUAL_THINKING, |ms| Duration::from_millis(ms.into()))
    }
}

impl Hint {
    pub fn run(self) -> Result<(), Failure> {
        let flags = self.named.only_for("hint", &[GameId::Checkers])?;
        let setup = flags.setup::<Checkers>()?;
        let given = Position::of(&setup).map_err(|fault| flags.blame(fault))?;
        let checkers = Checkers::start(&setup).map_err(|fault| flags.blame(fault))?;
        let bot = Bot { skill: flags.skill.unwrap_or(Skill::BEST), seed: setup.seed, thinking: self.thinking.length() };
        print(&match checkers.standings().winner() {
            Some(_) => json!({ "move": null, "reason": "finished" }),
            // The game has passed for that seat, and would advise the next.
            None if given.count_moves() == 0 => json!({ "move": null, "reason": "no-move" }),
            None if checkers.status() != Status::Playing => json!({ "move": null, "reason": "finished" }),
            None => json!({ "move": bot.choose(&checkers, &AtomicBool::new(false)) }),
        })
    }
}
