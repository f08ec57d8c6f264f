//! The modes of Snake, and what a player may choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::kit::{GameOptions, League, Ms, Numbers, Size};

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
    /// No bugs.
    Fill,
}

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
pub enum Speed {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Speed {
    pub const fn step_length(self) -> Ms {
        match self {
            Self::Easy => 200,
            Self::Normal => 120,
            Self::Hard => 70,
        }
    }

    pub const fn fruit_points(self) -> u64 {
        match self {
            Self::Easy => 10,
            Self::Normal => 20,
            Self::Hard => 30,
        }
    }
}

/// Whether the head may enter the cell that the tail is leaving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Tail {
    #[default]
    Safe,
    Strict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub mode: Mode,
    pub speed: Speed,
    /// `None` for [`Options::USUAL_SIZE`], or the position's.
    pub size: Option<Size>,
    /// Of a snake that the game places.
    pub length: u16,
    pub fruits: u16,
    pub wrap: bool,
    pub tail: Tail,
}

impl Options {
    pub const USUAL_SIZE: Size = Size::new(30, 20).unwrap();
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            speed: Speed::Normal,
            size: None,
            length: 3,
            fruits: 1,
            wrap: false,
            tail: Tail::Safe,
        }
    }
}

impl GameOptions for Options {
    fn mode(&self) -> &'static str {
        self.mode.into()
    }

    fn league(&self) -> League {
        [("mode", self.mode()), ("speed", self.speed.into())].into()
    }

    fn is_standard(&self) -> bool {
        let size = self.size.filter(|&size| size != Self::USUAL_SIZE);
        Self { size, ..*self } == Self { mode: self.mode, speed: self.speed, ..Self::default() }
    }

    fn to_numbers(&self) -> Vec<u64> {
        vec![
            self.speed as u64 ^ Speed::Normal as u64,
            self.mode as u64,
            self.size.map_or(0, Size::to_number),
            u64::from(self.length) ^ 3,
            u64::from(self.fruits) ^ 1,
            self.wrap.into(),
            (self.tail == Tail::Strict).into(),
        ]
    }

    fn from_numbers(numbers: &mut Numbers) -> Option<Self> {
        Some(Self {
            speed: *<Speed as VariantArray>::VARIANTS.get(numbers.read_usually::<usize>(Speed::Normal as u64)?)?,
            mode: numbers.read_variant()?,
            size: Size::from_number(numbers.read()?),
            length: numbers.read_usually(3)?,
            fruits: numbers.read_usually(1)?,
            wrap: numbers.read_flag()?,
            tail: if numbers.read_flag()? { Tail::Strict } else { Tail::Safe },
        })
    }
}
