//! `recess` and `recess play`: the window.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowResolution};
use clap::Args;

use super::{
    Globals,
    failure::Failure,
    setup::{Named, for_game},
};
use crate::{
    app,
    games::checkers::ui::online,
    kit::{Origin, phrase},
    shell::{
        keeping::Saves,
        launch,
        settings::{Overrides, Settings},
        venue::{OpenToNetwork, StartsPrograms},
    },
    store::Store,
};

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    named: Named,
}

impl Play {
    pub fn run(self, globals: &Globals) -> Result<(), Failure> {
        let Named { game, flags } = self.named;
        let setup = for_game!(game, flags.start())?.raw_setup();
        open_window(globals, move |world| {
            if let Some(command) = &flags.tbp {
                world.resource_mut::<Settings>().program.clone_from(command);
            }
            launch::play(world, game, &setup, Origin::default())
        })
    }
}

pub fn open_menu(globals: &Globals) -> Result<(), Failure> {
    open_window(globals, online::return_to_room)
}

/// Runs the program, doing `first` before the first frame.
pub fn open_window(globals: &Globals, first: impl Fn(&mut World) + Send + Sync + 'static) -> Result<(), Failure> {
    let mut app = globals.window(Saves::new(globals.saves_folder()?), app::USUAL_WINDOW.into())?;
    app.insert_resource(OpenToNetwork)
        .insert_resource(StartsPrograms)
        .add_systems(Startup, move |world: &mut World| first(world));
    finished(app.run())
}

pub fn finished(exit: AppExit) -> Result<(), Failure> {
    exit.is_success().then_some(()).ok_or_else(|| Failure::other(phrase!("window-failed")))
}

impl Globals {
    pub(super) fn saves_folder(&self) -> Result<PathBuf, Failure> {
        let folder =
            self.saves.clone().or_else(Store::usual_folder).ok_or_else(|| Failure::other(phrase!("no-data-folder")))?;
        Ok(std::path::absolute(&folder).unwrap_or(folder))
    }

    pub(super) fn window(&self, saves: Saves, resolution: WindowResolution) -> Result<App, Failure> {
        Ok(app::windowed(saves, Overrides { language: self.lang, mute: self.mute }, resolution)?)
    }
}
