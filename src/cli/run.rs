//! `recess run`: a script, through the app without a window.

use std::{fs, path::PathBuf};

use bevy::prelude::World;
use clap::Args;
use recess_rules::{GameOrigin, Ms, Replay, for_game, to_ron, tr};

use super::{failure::CliError, games::CliGame, print, setup::GameArgs};
use crate::{
    app,
    platform::storage::MAX_STORED_BYTES,
    session::{Session, state::AppState},
};

#[derive(Args)]
pub struct Run {
    /// One action a line; - is standard input
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The longest frame. The result does not depend on it
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(Ms).range(1..))]
    frame_ms: Ms,
    /// Write the game's replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
}

impl Run {
    pub fn run(mut self) -> Result<(), CliError> {
        if for_game!(self.game.id, G => G::SKILL_SEATS_BOTS) {
            self.game.flags.skill = None;
        }
        for_game!(self.game.id, G => self.play::<G>())
    }

    fn play<G: CliGame>(&self) -> Result<(), CliError> {
        let script = self.game.flags.script::<G>(self.script.as_deref())?;
        let mut app = app::core();
        Session::new(self.game.flags.start::<G>()?, GameOrigin::default()).open(app.world_mut());
        app::play_script::<G>(&mut app, &script, self.frame_ms);
        if let Some(file) = &self.record {
            fs::write(file, recording(app.world())?).map_err(|error| CliError::of_io(file, &error))?;
        }
        print(&app::final_state(app.world_mut()))
    }
}

/// Refuses to make a file that could not be read again.
fn recording(world: &World) -> Result<String, CliError> {
    let session = world.resource::<Session>();
    let mut replay = Replay::of(&*session.play, session.origin);
    replay.result.paused = AppState::of(world) == AppState::Paused;
    let text = to_ron(&replay);
    let is_too_long = session.play.is_too_long() || text.len() as u64 > MAX_STORED_BYTES;
    if is_too_long { Err(tr!("replay-too-long").into()) } else { Ok(text) }
}
