//! `recess hint`: the move that the bot would make.

use std::{path::PathBuf, time::Duration};

use clap::Args;
use recess_rules::{
    AnyPlaythrough, GameOrigin, Playthrough, blocks::bot::SearchEffort, checkers::bot::DEFAULT_THINKING_TIME, for_game,
    tr,
};

use super::{failure::CliError, games::CliGame, print, setup::GameArgs};
use crate::{app, session::Session};

#[derive(Args)]
pub struct Hint {
    /// Play these actions first, one a line; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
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
        print(&for_game!(self.game.id, G => G::hint(&self.game.flags, self.play_script::<G>()?, &self.thinking))?)
    }

    fn play_script<G: CliGame>(&self) -> Result<Option<G>, CliError> {
        let Some(file) = &self.script else { return Ok(None) };
        let mut flags = self.game.flags.clone();
        if G::SKILL_SEATS_BOTS {
            flags.skill = None;
        }
        let script = flags.script::<G>(Some(file))?;
        let play = Playthrough::<G>::start(flags.setup::<G>()?).map_err(|error| flags.input_error(error))?;
        let mut app = app::core();
        Session::new(Box::new(play), GameOrigin::default()).open(app.world_mut());
        app::play_script::<G>(&mut app, &script, recess_rules::Ms::MAX);
        let play = app.world().resource::<Session>().play.of::<G>();
        // Advice for another position than the caller's would look like any other.
        match play.map_or(0, AnyPlaythrough::refused) {
            0 => Ok(play.map(|play| play.game().clone())),
            count => Err(CliError::in_file(file, tr!("hint-script-refused", count = count).into())),
        }
    }
}
