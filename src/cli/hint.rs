//! `recess hint`: the move that the bot would make.

use std::{sync::atomic::AtomicBool, time::Duration};

use clap::Args;
use recess_rules::{
    Game, GameId, Seat, Status,
    blocks::{
        Blocks,
        bot::{BotView, SearchEffort, Weights, choose},
    },
    checkers::{
        Checkers, Position, Skill,
        bot::{Bot, USUAL_THINKING},
    },
    link::{
        InitialBoard, Link,
        bot::{best_pair, solve_opening},
    },
    snake::{Snake, bot::SnakeBot},
};
use serde_json::{Value, json};

use super::{
    failure::CliError,
    print,
    setup::{GameArgs, SetupFlags},
};

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    thinking: ThinkingTime,
    #[command(flatten)]
    named: GameArgs,
}

#[derive(Args)]
pub struct ThinkingTime {
    /// How long a bot may think [link, and skill 5 of checkers: 1000; solve: 10000; blocks: a fixed amount of search]
    #[arg(long, value_name = "N")]
    think_ms: Option<u32>,
}

impl ThinkingTime {
    pub fn length(&self) -> Duration {
        self.or(USUAL_THINKING)
    }

    /// Of the bot of falling blocks.
    pub fn effort_or(&self, usual: SearchEffort) -> SearchEffort {
        if self.think_ms.is_some() { SearchEffort::lasting(self.length()) } else { usual }
    }

    pub fn or(&self, usual: Duration) -> Duration {
        self.think_ms.map_or(usual, |ms| Duration::from_millis(ms.into()))
    }
}

impl Hint {
    pub fn run(self) -> Result<(), CliError> {
        let flags = &self.named.flags;
        print(&match self.named.game {
            GameId::Link => self.for_link(flags)?,
            GameId::Snake => for_snake(flags)?,
            GameId::Blocks => self.for_blocks(flags)?,
            GameId::Checkers => self.for_checkers(flags)?,
        })
    }

    fn for_link(&self, flags: &SetupFlags) -> Result<Value, CliError> {
        let opening = InitialBoard::of(&flags.setup::<Link>()?).map_err(|fault| flags.blame(fault))?;
        Ok(match best_pair(&opening.board, &solve_opening(&opening, self.thinking.length())) {
            Some([a, b]) => json!({ "move": [a.min(b), a.max(b)] }),
            None => json!({ "move": null, "reason": "no-move" }),
        })
    }

    fn for_blocks(&self, flags: &SetupFlags) -> Result<Value, CliError> {
        let blocks = Blocks::start(&flags.setup::<Blocks>()?).map_err(|fault| flags.blame(fault))?;
        let (weights, effort) =
            (Weights::for_mode(blocks.mode()), self.thinking.effort_or(SearchEffort::of_width(1_000)));
        let keys = BotView::of(blocks.own())
            .and_then(|sight| sight.keys_to(choose(&sight, &weights, effort, &AtomicBool::new(false))));
        Ok(match keys {
            Some(keys) => json!({ "move": keys.into_iter().map(<&str>::from).collect::<Vec<_>>() }),
            None => json!({ "move": null, "reason": "finished" }),
        })
    }

    fn for_checkers(&self, flags: &SetupFlags) -> Result<Value, CliError> {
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

fn for_snake(flags: &SetupFlags) -> Result<Value, CliError> {
    let snake = Snake::start(&flags.setup::<Snake>()?).map_err(|fault| flags.blame(fault))?;
    Ok(match snake.status() {
        Status::Playing => {
            json!({ "move": <&str>::from(SnakeBot::new(Seat::FIRST, flags.snake_skill()?).direction(&snake)) })
        }
        _ => json!({ "move": null, "reason": "finished" }),
    })
}
