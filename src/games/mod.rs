//! The games. Each has the same shape, and none imports another.

pub mod blocks;
pub mod checkers;
pub mod link;
pub mod snake;

use bevy::prelude::*;
use recess_rules::{GameId, for_game};
use strum::VariantArray;

/// The two plugins of a game, which its own `mod.rs` gives.
trait GamePlugins {
    /// Entities and the systems of a step, which is all that `recess run` needs.
    fn core_plugin(app: &mut App);

    /// Looks, sounds, controls and pages.
    fn interface_plugin(app: &mut App);
}

pub fn core_plugin(app: &mut App) {
    for game in GameId::VARIANTS {
        for_game!(game, G => G::core_plugin(app));
    }
}

pub fn interface_plugin(app: &mut App) {
    for game in GameId::VARIANTS {
        for_game!(game, G => G::interface_plugin(app));
    }
}
