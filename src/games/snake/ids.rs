//! The controls, sounds and assists that only this game has.

use crate::{
    session::{input::Control, settings::Assist},
    ui::sound::Sound,
};

pub const AUTOPILOT: Control = Control::Own("Autopilot");

pub const CRASH_SOUND: Sound = Sound::Own("crash");
pub const EAT_SOUND: Sound = Sound::Own("eat");
pub const STEER_SOUND: Sound = Sound::Own("steer");

/// Shows the player's best snake on the same deal.
pub const GHOST: Assist = Assist("ghost");
/// Shows where the autopilot means to go.
pub const ROUTE: Assist = Assist("route");
