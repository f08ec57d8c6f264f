//! Falling blocks: fill rows with tetrominoes.

pub mod entities;
pub mod ids;
#[cfg(not(target_family = "wasm"))]
pub mod tbp;
pub mod ui;
pub mod view;

use bevy::prelude::*;
use recess_rules::blocks::Blocks;

use super::GamePlugins;

impl GamePlugins for Blocks {
    fn core_plugin(app: &mut App) {
        app.add_plugins(entities::plugin);
    }

    fn interface_plugin(app: &mut App) {
        app.add_plugins((view::plugin, ui::plugin));
    }
}
