//! The modes of falling blocks, and what a player may choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Handling, Shape, gravity::FASTEST_LEVEL};
use crate::common::{GameOptions, LocalizedText, OptionNumbers, ScoreCategory, letters::normalize_char, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Versus,
}

impl Mode {
    /// Whether the mode has bags, kicks, hold, lock delay and spins.
    pub fn is_modern(self) -> bool {
        self != Self::Classic
    }

    /// Whether its result is a time.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }

    /// Whether time matters to the result.
    pub fn is_timed(self) -> bool {
        self.is_race() || matches!(self, Self::Ultra | Self::Versus)
    }

    /// Returns the highest level that the mode can be started at.
    pub fn top_level(self) -> u8 {
        match self {
            Self::Classic => 3,
            Self::Marathon => FASTEST_LEVEL,
            _ => 1,
        }
    }
}

/// Who has the second seat of `versus`. The first five are the bot's speeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rival {
    Gentle,
    #[default]
    Easy,
    Steady,
    Quick,
    Fierce,
    Person,
    /// A program that speaks the bot protocol. Its command is a setting, so that no replay or code can start a program.
    Program,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub mode: Mode,
    pub level: u8,
    /// These pieces come first.
    pub queue: Vec<Shape>,
    /// What is in the hold at the start.
    pub hold: Option<Shape>,
    pub handling: Handling,
    pub rival: Rival,
    /// A match of bots that take turns: one round, no gravity, and garbage that doubles as it goes on.
    pub by_turns: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            level: 1,
            queue: Vec::new(),
            hold: None,
            handling: Handling::default(),
            rival: Rival::default(),
            by_turns: false,
        }
    }
}

impl Options {
    pub const MAX_QUEUE_LENGTH: usize = 10_000;

    /// Parses shape letters in either case. Spaces and commas are ignored.
    pub fn parse_queue(text: &str) -> Result<Vec<Shape>, LocalizedText> {
        let letters = text.chars().map(normalize_char).filter(|&letter| !letter.is_whitespace() && letter != ',');
        let unknown = |letter: char| tr!("bad-queue", symbol = letter.escape_debug().to_string());
        letters.map(|letter| Shape::from_letter(letter).ok_or_else(|| unknown(letter))).collect()
    }

    pub fn queue_text(&self) -> String {
        self.queue.iter().map(|shape| shape.letter()).collect()
    }

    pub(super) fn checked(&self) -> Result<&Self, LocalizedText> {
        match self.mode.top_level() {
            top if !(1..=top).contains(&self.level) => {
                Err(tr!("option-range", option = "--level", least = 1u8, most = top))
            }
            _ if self.queue.len() > Self::MAX_QUEUE_LENGTH => {
                Err(tr!("blocks-queue-too-long", limit = Self::MAX_QUEUE_LENGTH))
            }
            _ if self.hold.is_some() && !self.mode.is_modern() => Err(tr!("blocks-classic-has-no-hold")),
            _ => Ok(self),
        }
    }
}

impl GameOptions for Options {
    fn mode(&self) -> &'static str {
        self.mode.into()
    }

    fn category(&self) -> ScoreCategory {
        let mode = ("mode", self.mode());
        let level = self.level.to_string();
        match self.mode {
            Mode::Classic => [mode, ("level", &level)].into(),
            Mode::Marathon => [mode, ("start", &level)].into(),
            Mode::Versus => [mode, ("rival", self.rival.into())].into(),
            Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Zen => [mode].into(),
        }
    }

    fn is_standard(&self) -> bool {
        let is_contest = self.mode != Mode::Versus || !matches!(self.rival, Rival::Person | Rival::Program);
        self.queue.is_empty() && self.hold.is_none() && !self.by_turns && self.mode != Mode::Zen && is_contest
    }

    /// Handling is the player's own setting, so it is left out of the numbers that describe a game.
    fn to_numbers(&self) -> Vec<u64> {
        let numbers = [self.mode as u64, u64::from(self.level) ^ 1, self.queue.len() as u64];
        let hold = self.hold.map_or(0, |shape| shape as u64 + 1);
        let rest = [self.rival as u64 ^ Rival::Easy as u64, self.by_turns.into(), hold];
        numbers.into_iter().chain(self.queue.iter().map(|&shape| shape as u64)).chain(rest).collect()
    }

    fn from_numbers(numbers: &mut OptionNumbers) -> Option<Self> {
        Some(Self {
            mode: numbers.read_variant()?,
            level: numbers.read_with_default(1)?,
            queue: (0..numbers.read::<u16>()?).map(|_| numbers.read_variant()).collect::<Option<_>>()?,
            handling: Handling::default(),
            rival: *Rival::VARIANTS.get(numbers.read_with_default::<usize>(Rival::Easy as u64)?)?,
            by_turns: numbers.read_flag()?,
            hold: match numbers.read::<usize>()? {
                0 => None,
                number => Some(*Shape::VARIANTS.get(number - 1)?),
            },
        })
    }
}
