//! Requests for a sound. Only the windowed app plays them.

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
    /// Pitches the sound as the nth of a series, counted from 0. The series climbs a pentatonic scale, which suits
    /// every tune.
    pub fn rising(self, nth: usize) -> PlaySound {
        const SCALE: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
        PlaySound { sound: self, semitones: SCALE[nth.min(SCALE.len() - 1)] }
    }

    /// Returns a command that plays the sound.
    pub fn play(self) -> impl Fn(&mut World) {
        move |world| {
            world.write_message(PlaySound::from(self));
        }
    }
}
