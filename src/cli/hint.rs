//! `recess hint`: the move that the bot would make.

use std::time::Duration;

use clap::Args;
use recess_rules::{blocks::bot::SearchEffort, checkers::bot::DEFAULT_THINKING_TIME, for_game};

use super::{failure::CliError, games::CliGame, print, setup::GameArgs};

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    thinking: ThinkingTime,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Args)]
pub struct ThinkingTime {
    /// How long a bot may think [link, and skill 5 of checkers: 1000; solve: 10000; blocks: a fixed amount of search]
    #[arg(long, value_name = "N")]
    think_ms: Option<u32>,
}

impl ThinkingTime {
    pub fn length(&self) -> Duration {
        self.or(DEFAULT_THINKING_TIME)
    }

    /// The same for the bot of falling blocks, whose default is an amount of search.
    pub fn effort_or(&self, default: SearchEffort) -> SearchEffort {
        if self.think_ms.is_some() { SearchEffort::for_duration(self.length()) } else { default }
    }

    pub fn or(&self, default: Duration) -> Duration {
        self.think_ms.map_or(default, |ms| Duration::from_millis(ms.into()))
    }
}

impl Hint {
    pub fn run(self) -> Result<(), CliError> {
        print(&for_game!(self.game.id, G => G::hint(&self.game.flags, &self.thinking))?)
    }
}
