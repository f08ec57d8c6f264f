//! Another program as the rival in `versus`. A browser cannot start one.

use bevy::prelude::*;
use recess_rules::blocks::bot::BlocksBot;

#[cfg(not(target_family = "wasm"))]
pub(super) fn bot(world: &World) -> Option<BlocksBot> {
    use std::time::Duration;

    use recess_rules::{Ms, blocks::RIVAL};

    use crate::{
        games::blocks::tbp::LazyProgram,
        session::{online::ExternalProgramsAllowed, settings::Settings},
    };

    const PIECE_TIME: Ms = 500;
    const THINK_TIME: Duration = Duration::from_millis(100);

    let is_allowed = world.contains_resource::<ExternalProgramsAllowed>();
    let command = if is_allowed { world.resource::<Settings>().program.clone() } else { String::new() };
    Some(BlocksBot::new(RIVAL, Box::new(LazyProgram::new(command, THINK_TIME)), PIECE_TIME))
}

/// A deal code or an imported game may still ask for one, and then gets the best built-in bot.
#[cfg(target_family = "wasm")]
pub(super) fn bot(_world: &World) -> Option<BlocksBot> {
    BlocksBot::for_rival(recess_rules::blocks::Rival::Fierce)
}
