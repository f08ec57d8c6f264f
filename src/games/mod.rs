//! The four games. Each has the same shape, and none knows another.

pub mod blocks;
pub mod checkers;
pub mod link;
pub mod snake;

use bevy::prelude::*;
use recess_rules::{ErasedRules, GameId};

/// Pieces and the systems of each step.
pub fn core_plugin(app: &mut App) {
    app.add_plugins((
        link::entities::plugin,
        blocks::entities::plugin,
        snake::entities::plugin,
        checkers::entities::plugin,
    ));
}

/// Looks, sounds, controls and pages.
pub fn interface_plugin(app: &mut App) {
    app.add_plugins((link::view::plugin, blocks::view::plugin, snake::view::plugin, checkers::view::plugin));
    app.add_plugins((link::ui::plugin, blocks::ui::plugin, snake::ui::plugin, checkers::ui::plugin));
}

pub const fn erased_rules(game: GameId) -> ErasedRules {
    match game {
        GameId::Link => ErasedRules::of::<recess_rules::link::Link>(),
        GameId::Blocks => ErasedRules::of::<recess_rules::blocks::Blocks>(),
        GameId::Snake => ErasedRules::of::<recess_rules::snake::Snake>(),
        GameId::Checkers => ErasedRules::of::<recess_rules::checkers::Checkers>(),
    }
}
