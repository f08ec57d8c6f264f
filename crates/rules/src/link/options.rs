//! The modes of Lianliankan, and what a player may choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Difficulty, Item, Kind, Level, Shift};
use crate::common::{GameOptions, Ms, OptionNumbers, ScoreCategory, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
    Pocket,
    /// There is no time limit, and hints and shuffles are unlimited.
    Relaxed,
    Journey,
    /// Each seat has a copy of the same deal.
    Race,
    /// Two seats clear one board together.
    Coop,
    /// Each level has another shift, and its spare time becomes points.
    Arcade,
    /// The board refills whenever half of it is gone, and each refill shortens the time that a match adds.
    Endless,
    /// A small board with one pair of each kind, whose two tiles the window shows differently.
    Study,
}

const ARCADE_SHIFTS: [Shift; 11] = [
    Shift::None,
    Shift::Down,
    Shift::Left,
    Shift::Up,
    Shift::Right,
    Shift::ApartH,
    Shift::TogetherV,
    Shift::ApartV,
    Shift::TogetherH,
    Shift::ShearH,
    Shift::ShearV,
];

impl Mode {
    pub fn last_level(self) -> u8 {
        match self {
            Self::Classic => 10,
            Self::Journey => Level::count(),
            Self::Arcade => ARCADE_SHIFTS.len() as u8,
            Self::Pocket | Self::Relaxed | Self::Race | Self::Coop | Self::Endless | Self::Study => 1,
        }
    }

    pub fn time_allowed(self, level: u8) -> Option<Ms> {
        match self {
            Self::Classic => Some(130_000 - 10_000 * Ms::from(level)),
            Self::Pocket => Some(180_000),
            Self::Journey => Some(Level::nth(level).time_allowed),
            Self::Arcade => Some(186_000 - 6_000 * Ms::from(level)),
            Self::Endless => Some(60_000),
            Self::Relaxed | Self::Race | Self::Coop | Self::Study => None,
        }
    }

    pub fn match_bonus(self, level: u8) -> Ms {
        match self {
            Self::Classic => 3_000,
            Self::Endless => Ms::saturating_sub(4_200, 200 * Ms::from(level)),
            _ => 0,
        }
    }

    pub const fn size(self) -> Size {
        match self {
            Self::Classic | Self::Journey | Self::Race | Self::Arcade | Self::Endless => {
                const { Size::new(12, 6).unwrap() }
            }
            Self::Study => const { Size::new(6, 4).unwrap() },
            Self::Pocket => const { Size::new(8, 9).unwrap() },
            Self::Relaxed | Self::Coop => const { Size::new(18, 8).unwrap() },
        }
    }

    /// Returns the function that gives the kind of the nth pair of a deal.
    pub fn kinds(self) -> fn(usize) -> Kind {
        match self {
            Self::Pocket => |pair| Kind::nth(pair % 20),
            Self::Study => Kind::nth,
            _ => |pair| Kind::nth(pair / 2),
        }
    }

    /// Returns how many of each item a level starts with, indexed by [`Item`].
    pub(super) fn starting_items(self) -> [u32; 4] {
        if self == Self::Race { [1, 1, 0, 0] } else { [3, 3, 0, 0] }
    }

    /// Returns the items that the nth match of a combo earns.
    pub(super) fn rewards(self, combo: u32) -> Vec<Item> {
        match (self, combo % 10) {
            (Self::Relaxed, _) => vec![],
            (_, 0) if combo.is_multiple_of(20) => vec![Item::Hint, Item::Shuffle],
            (_, 0) | (Self::Race, 3) => vec![Item::Hint],
            (Self::Race, 4) => vec![Item::Fog],
            (Self::Race, 6) => vec![Item::Bomb],
            (Self::Race, 8) => vec![Item::Shuffle],
            _ => vec![],
        }
    }
}

/// How fast the bot of a race is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rival {
    #[default]
    Slow,
    Steady,
    Quick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub mode: Mode,
    pub level: u8,
    /// `None` means the mode's default size.
    pub size: Option<Size>,
    pub shift: Shift,
    pub grade: Difficulty,
    pub rival: Rival,
    /// Which built-in list of pairs `study` shows, unless its position is a list. It changes no rule.
    pub list: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            level: 1,
            size: None,
            shift: Shift::None,
            grade: Difficulty::Normal,
            rival: Rival::Slow,
            list: 0,
        }
    }
}

impl Options {
    pub fn size(&self) -> Size {
        self.size.unwrap_or(self.mode.size())
    }

    /// `level` must be one that the mode has.
    pub(super) fn shift_of(&self, level: u8) -> Shift {
        if self.mode == Mode::Arcade { ARCADE_SHIFTS[usize::from(level) - 1] } else { self.shift }
    }
}

impl GameOptions for Options {
    fn mode(&self) -> &'static str {
        self.mode.into()
    }

    fn category(&self) -> ScoreCategory {
        let level = self.level.to_string();
        let size = self.size().label();
        let mode = ("mode", self.mode());
        let shift = ("shift", self.shift.into());
        let mut category: ScoreCategory = match self.mode {
            Mode::Classic | Mode::Pocket => [mode, ("level", &level), shift].into(),
            Mode::Relaxed | Mode::Coop => [mode, ("size", &size), shift].into(),
            Mode::Journey | Mode::Arcade => [mode, ("level", &level)].into(),
            Mode::Endless | Mode::Study => [mode, shift].into(),
            Mode::Race => [mode, ("rival", self.rival.into()), shift].into(),
        };
        if self.grade != Difficulty::Normal {
            category.0.push(("grade".into(), <&str>::from(self.grade).into()));
        }
        category
    }

    fn match_category(&self) -> ScoreCategory {
        self.category().without(&["rival"])
    }

    fn is_standard(&self) -> bool {
        self.mode == Mode::Relaxed || !matches!(self.mode, Mode::Coop | Mode::Study) && self.size() == self.mode.size()
    }

    fn position_is_board(&self) -> bool {
        self.mode != Mode::Study
    }

    fn to_numbers(&self) -> Vec<u64> {
        let size = self.size.map_or(0, Size::to_number);
        vec![
            self.mode as u64,
            u64::from(self.level) ^ 1,
            self.shift as u64,
            size,
            self.grade as u64,
            self.rival as u64,
            self.list.into(),
        ]
    }

    fn from_numbers(numbers: &mut OptionNumbers) -> Option<Self> {
        Some(Self {
            mode: numbers.read_variant()?,
            level: numbers.read_with_default(1)?,
            shift: numbers.read_variant()?,
            size: Size::from_number(numbers.read()?),
            grade: numbers.read_variant()?,
            rival: numbers.read_variant()?,
            list: numbers.read()?,
        })
    }
}
