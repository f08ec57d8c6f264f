//! All that the four games share. It knows them only by [`GameId`](crate::kit::GameId) and by traits.

pub mod art;
pub mod board;
pub mod cue;
pub mod editor;
pub mod input;
pub mod keeping;
pub mod language;
pub mod launch;
pub mod motion;
pub mod pace;
pub mod pages;
pub mod photos;
pub mod playback;
pub mod pondering;
pub mod registry;
pub mod session;
pub mod settings;
pub mod state;
pub mod step;
pub mod theme;
pub mod ui;
pub mod venue;
pub mod window;

use bevy::prelude::*;

/// What plays a game: states, the clock and the step.
pub fn core_plugin(app: &mut App) {
    app.add_plugins((state::plugin, step::plugin));
}

/// What a player meets: menus, controls, motion and saves. It needs no window.
pub fn interface_plugin(app: &mut App) {
    app.init_resource::<registry::GameRegistry>().add_plugins((
        keeping::plugin,
        settings::plugin,
        pace::plugin,
        cue::plugin,
        board::plugin,
        motion::plugin,
        input::plugin,
        playback::plugin,
        launch::plugin,
        photos::plugin,
        editor::plugin,
        ui::plugin,
        pages::plugin,
    ));
}
