//! The controls, sounds and assists that only this game has.

use crate::{
    session::{input::Control, settings::Assist},
    ui::sound::Sound,
};

pub const BOMB: Control = Control::Own("Bomb");
pub const FOG: Control = Control::Own("Fog");
pub const RESCUE: Control = Control::Own("Rescue");
pub const SHUFFLE: Control = Control::Own("Shuffle");

pub const MATCH_SOUND: Sound = Sound::Own("match");
pub const REWARD_SOUND: Sound = Sound::Own("reward");
pub const SHUFFLE_SOUND: Sound = Sound::Own("shuffle");

/// Shows whether the board can still be cleared.
pub const LAMP: Assist = Assist("lamp");
