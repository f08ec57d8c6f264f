//! The four games. Each has the same shape, and none knows another.

pub mod blocks;
pub mod checkers;
pub mod link;
pub mod snake;

use bevy::prelude::*;

use crate::kit::{GameId, Rulebook};

/// Pieces and the systems of each step.
pub fn core_plugin(app: &mut App) {
    app.add_plugins((link::play::plugin, blocks::play::plugin, snake::play::plugin, checkers::play::plugin));
}

/// Looks, sounds, controls and pages.
pub fn interface_plugin(app: &mut App) {
    app.add_plugins((link::view::plugin, blocks::view::plugin, snake::view::plugin, checkers::view::plugin));
    app.add_plugins((link::ui::plugin, blocks::ui::plugin, snake::ui::plugin, checkers::ui::plugin));
}

pub const fn rulebook(game: GameId) -> Rulebook {
    match game {
        GameId::Link => Rulebook::of::<link::rules::Link>(),
        GameId::Blocks => Rulebook::of::<blocks::rules::Blocks>(),
        GameId::Snake => Rulebook::of::<snake::rules::Snake>(),
        GameId::Checkers => Rulebook::of::<checkers::rules::Checkers>(),
    }
}
