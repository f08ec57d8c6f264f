//! Chinese checkers: hop ten marbles across the star.

pub mod entities;
pub mod ids;
pub mod ui;
pub mod view;

use bevy::prelude::*;
use recess_rules::checkers::Checkers;

use super::GamePlugins;

impl GamePlugins for Checkers {
    fn core_plugin(app: &mut App) {
        app.add_plugins(entities::plugin);
    }

    fn interface_plugin(app: &mut App) {
        app.add_plugins((view::plugin, ui::plugin));
    }
}
