//! `recess replay`: watch a recorded game, or check it without a window.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::time::TimeUpdateStrategy;
use clap::Args;
use recess_rules::{AnyPlaythrough, Replay, from_ron, tr};

use super::{
    GlobalArgs,
    failure::{CliError, read_replay},
    play::open_window,
    print,
};
use crate::{
    app,
    session::{
        Session, playback,
        state::{Page, pause},
        step::{enter_state_of_game, take_step},
    },
};

#[derive(Args)]
pub struct ReplayArgs {
    /// - is standard input
    file: PathBuf,
    /// Print the final state, and exit with 1 if it is not the recorded one
    #[arg(long)]
    check: bool,
}

impl ReplayArgs {
    pub fn run(self, globals: &GlobalArgs) -> Result<(), CliError> {
        if self.check {
            return check(&self.file);
        }
        let play = open(&self.file)?;
        open_window(globals, move |world| playback::watch(world, &*play, Page::Front))
    }
}

fn load(file: &Path) -> Result<Replay, CliError> {
    from_ron(&read_replay(file)?).map_err(|error| CliError::in_file(file, error.into()))
}

/// The game at its end.
pub fn open(file: &Path) -> Result<Box<dyn AnyPlaythrough>, CliError> {
    let replay = load(file)?;
    replay.game.rules().open(&replay).map_err(|error| CliError::in_file(file, error))
}

fn check(file: &Path) -> Result<(), CliError> {
    /// Messages pile up until a frame ends.
    const STEPS_A_FRAME: usize = 4_096;

    let replay = load(file)?;
    let play = (replay.game.rules().load_at_start)(&replay).map_err(|error| CliError::in_file(file, error))?;
    let mut app = app::core();
    // Frames take no time here: the log alone moves the clock.
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    Session::new(play, replay.origin).open(app.world_mut());
    while (0..STEPS_A_FRAME).all(|_| take_step(app.world_mut(), replay.result.time_ms)) {
        app.update();
    }
    let mut session = app.world_mut().resource_mut::<Session>();
    let is_confirmed = replay.is_confirmed_by(&*session.play);
    let refused = session.play.refused();
    session.play.clear_pending();
    enter_state_of_game(app.world_mut());
    if replay.result.paused {
        pause(app.world_mut());
    }
    app.update();

    let mut state = app::final_state(app.world_mut());
    state["refused"] = refused.saturating_add(replay.result.refused).into();
    print(&state)?;
    if is_confirmed {
        Ok(())
    } else {
        Err(CliError::other(CliError::in_file(file, tr!("replay-false").into()).message))
    }
}
