//! `recess` and `recess play`: the window.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowResolution};
use clap::Args;
use recess_rules::{GameOrigin, for_game, tr};

use super::{GlobalArgs, failure::CliError, setup::GameArgs};
use crate::{
    app,
    games::snake::ui::rival_program::RivalProgram,
    platform::disk,
    screens::online,
    session::{
        launch,
        online::{ExternalProgramsAllowed, NetworkAllowed},
        persistence::Saves,
        settings::{Overrides, Settings},
    },
    window,
};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: GameArgs,
}

impl Play {
    pub fn run(self, globals: &GlobalArgs) -> Result<(), CliError> {
        let GameArgs { id: game, flags } = self.game;
        let setup = for_game!(game, G => flags.start::<G>())?.raw_setup();
        open_window(globals, move |world| {
            if let Some(command) = &flags.tbp {
                world.resource_mut::<Settings>().program.clone_from(command);
            }
            if let Some(command) = &flags.program {
                world.insert_resource(RivalProgram(command.clone()));
            }
            launch::play(world, game, &setup, GameOrigin::default())
        })
    }
}

pub fn open_menu(globals: &GlobalArgs) -> Result<(), CliError> {
    open_window(globals, online::return_to_room)
}

/// Runs the program, doing `first` before the first frame.
pub fn open_window(globals: &GlobalArgs, first: impl Fn(&mut World) + Send + Sync + 'static) -> Result<(), CliError> {
    let mut app = globals.window(Saves::new(globals.saves_folder()?), app::DEFAULT_WINDOW.into())?;
    #[cfg(target_os = "linux")]
    app.add_plugins(window::desktop::x11_output::plugin);
    app.add_plugins(window::desktop::size::plugin)
        .insert_resource(NetworkAllowed)
        .insert_resource(ExternalProgramsAllowed)
        .add_systems(Startup, move |world: &mut World| first(world));
    finished(app.run())
}

pub fn finished(exit: AppExit) -> Result<(), CliError> {
    exit.is_success().then_some(()).ok_or_else(|| CliError::other(tr!("window-failed")))
}

impl GlobalArgs {
    pub(super) fn saves_folder(&self) -> Result<PathBuf, CliError> {
        let folder =
            self.saves.clone().or_else(disk::default_folder).ok_or_else(|| CliError::other(tr!("no-data-folder")))?;
        Ok(std::path::absolute(&folder).unwrap_or(folder))
    }

    pub(super) fn window(&self, saves: Saves, resolution: WindowResolution) -> Result<App, CliError> {
        Ok(app::windowed(saves, Overrides { language: self.lang, mute: self.mute }, resolution)?)
    }
}
