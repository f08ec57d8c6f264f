//! `recess hint`: the move that the bot would make.

use std::{sync::atomic::AtomicBool, time::Duration};

use clap::Args;
use serde_json::{Value, json};

use super::{
    failure::Failure,
    print,
    setup::{Flags, Named},
};
use crate::{
    games::{
        checkers::{
            bot::{Bot, USUAL_THINKING},
            rules::{Checkers, Position, Skill},
        },
        link::{
            bot::{best_pair, solve_opening},
            rules::{Link, Opening},
        },
        snake::{bot::Pilot, rules::Snake},
    },
    kit::{Game, GameId, Seat, Status},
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
    /// How long link's solver, or skill 5 of checkers, may think [default: 1000; for solve, 10000]
    #[arg(long, value_name = "N")]
    think_ms: Option<u32>,
}

impl Thinking {
    pub fn length(&self) -> Duration {
        self.or(USUAL_THINKING)
    }

    pub fn or(&self, usual: Duration) -> Duration {
        self.think_ms.map_or(usual, |ms| Duration::from_millis(ms.into()))
    }
}

impl Hint {
    pub fn run(self) -> Result<(), Failure> {
        let flags = self.named.only_for("hint", &[GameId::Link, GameId::Snake, GameId::Checkers])?;
        print(&match self.named.game {
            GameId::Link => self.for_link(flags)?,
            GameId::Snake => for_snake(flags)?,
            _ => self.for_checkers(flags)?,
        })
    }

    fn for_link(&self, flags: &Flags) -> Result<Value, Failure> {
        let opening = Opening::of(&flags.setup::<Link>()?).map_err(|fault| flags.blame(fault))?;
        Ok(match best_pair(&opening.board, &solve_opening(&opening, self.thinking.length())) {
            Some([a, b]) => json!({ "move": [a.min(b), a.max(b)] }),
            None => json!({ "move": null, "reason": "no-move" }),
        })
    }

    fn for_checkers(&self, flags: &Flags) -> Result<Value, Failure> {
        let setup = flags.setup::<Checkers>()?;
        let given = Position::of(&setup).map_err(|fault| flags.blame(fault))?;
        let checkers = Checkers::start(&setup).map_err(|fault| flags.blame(fault))?;
        let bot = Bot { skill: flags.skill.unwrap_or(Skill::BEST), seed: setup.seed, thinking: self.thinking.length() };
        Ok(match checkers.standings().winner() {
            Some(_) => json!({ "move": null, "reason": "finished" }),
            // The game has passed for that seat, and would advise the next.
            None if given.count_moves() == 0 => json!({ "move": null, "reason": "no-move" }),
            None if checkers.status() != Status::Playing => json!({ "move": null, "reason": "finished" }),
            None => json!({ "move": bot.choose(&checkers, &AtomicBool::new(false)) }),
        })
    }
}

fn for_snake(flags: &Flags) -> Result<Value, Failure> {
    let snake = Snake::start(&flags.setup::<Snake>()?).map_err(|fault| flags.blame(fault))?;
    Ok(match snake.status() {
        Status::Playing => {
            json!({ "move": <&str>::from(Pilot::new(Seat::FIRST, flags.snake_skill()?).direction(&snake)) })
        }
        _ => json!({ "move": null, "reason": "finished" }),
    })
}
