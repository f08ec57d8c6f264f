//! Requests for a sound. Only the windowed app plays them.

use bevy::prelude::*;
use strum::{EnumIter, IntoStaticStr};

/// A file of `assets/sound/cues/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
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
    Hint,
    Shift,
    Drop,
    Bug,
    Lift,
    Finish,
    /// A sound that only one game has, by the name of its file.
    Own(&'static str),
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
    /// The name of its file, without `.ogg`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Own(name) => name,
            shared => shared.into(),
        }
    }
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
