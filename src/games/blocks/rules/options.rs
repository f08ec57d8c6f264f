//! The modes of falling blocks, and what a player may choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Handling, Shape};
use crate::kit::{GameOptions, League, Numbers};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub mode: Mode,
    pub level: u8,
    /// These pieces come first.
    pub queue: Vec<Shape>,
    pub handling: Handling,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Classic, level: 1, queue: Vec::new(), handling: Handling::default() }
    }
}

impl GameOptions for Options {
    fn mode(&self) -> &'static str {
        self.mode.into()
    }

    fn league(&self) -> League {
        [("mode", self.mode()), ("level", &self.level.to_string())].into()
    }

    fn is_standard(&self) -> bool {
        self.queue.is_empty()
    }

    /// Handling belongs to the player, and is no part of a deal.
    fn to_numbers(&self) -> Vec<u64> {
        let numbers = [self.mode as u64, u64::from(self.level) ^ 1, self.queue.len() as u64];
        numbers.into_iter().chain(self.queue.iter().map(|&shape| shape as u64)).collect()
    }

    fn from_numbers(numbers: &mut Numbers) -> Option<Self> {
        Some(Self {
            mode: numbers.read_variant()?,
            level: numbers.read_usually(1)?,
            queue: (0..numbers.read::<u16>()?).map(|_| numbers.read_variant()).collect::<Option<_>>()?,
            handling: Handling::default(),
        })
    }
}
