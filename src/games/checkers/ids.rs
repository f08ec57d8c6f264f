//! The controls and sounds that only this game has.

use crate::{session::input::Control, ui::sound::Sound};

pub const DONE: Control = Control::Own("Done");

pub const HOP_SOUND: Sound = Sound::Own("hop");
pub const PUT_BACK_SOUND: Sound = Sound::Own("put-back");
