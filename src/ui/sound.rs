//! Requests for a sound. Whether anything hears them is the window's business.

use bevy::prelude::*;
use strum::{IntoStaticStr, VariantArray};

/// A file of `assets/sound/cues/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sound {
    Focus,
    Activate,
    Back,
    Refuse,
    Pause,
    Resume,
    Tick,
    Win,
    Lose,
    Draw,
    LevelUp,
    Record,
    Undo,
    Select,
    Match,
    Hint,
    Shuffle,
    Reward,
    Shift,
    Turn,
    Soft,
    Drop,
    Lock,
    Clear,
    Quad,
    Steer,
    Eat,
    Bug,
    Crash,
    Lift,
    Hop,
    PutBack,
    Finish,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    pub semitones: u8,
}

impl From<Sound> for PlaySound {
    fn from(sound: Sound) -> Self {
        Self { sound, semitones: 0 }
    }
}

impl Sound {
    /// The nth of a run, from 0, which climbs a pentatonic scale and so suits every tune.
    pub fn rising(self, nth: usize) -> PlaySound {
        const SCALE: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
        PlaySound { sound: self, semitones: SCALE[nth.min(SCALE.len() - 1)] }
    }

    /// A command that asks for it.
    pub fn play(self) -> impl Fn(&mut World) {
        move |world| _ = world.write_message(PlaySound::from(self))
    }
}
