//! The modes of Lianliankan, and what a player may choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    board::{Board, Kind, Map, Position, Square},
    dealer::deal,
    shift::Shift,
};
use crate::kit::{BadInput, Chance, GameOptions, Grid, League, Ms, Numbers, Setup, Size, phrase};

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
    Pocket,
}

impl Mode {
    pub const fn last_level(self) -> u8 {
        match self {
            Self::Classic => 10,
            Self::Pocket => 1,
        }
    }

    pub const fn time_allowed(self, level: u8) -> Ms {
        match self {
            Self::Classic => 130_000 - 10_000 * level as Ms,
            Self::Pocket => 180_000,
        }
    }

    pub const fn match_bonus(self) -> Ms {
        match self {
            Self::Classic => 3_000,
            Self::Pocket => 0,
        }
    }

    const fn size(self) -> Size {
        match self {
            Self::Classic => const { Size::new(12, 6).unwrap() },
            Self::Pocket => const { Size::new(8, 9).unwrap() },
        }
    }

    /// The kind of the nth pair of a deal.
    pub fn kinds(self) -> fn(usize) -> Kind {
        match self {
            Self::Classic => |pair| Kind::nth(pair / 2),
            Self::Pocket => |pair| Kind::nth(pair % 20),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub mode: Mode,
    pub level: u8,
    /// `None` for the mode's own.
    pub size: Option<Size>,
    pub shift: Shift,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Classic, level: 1, size: None, shift: Shift::None }
    }
}

impl GameOptions for Options {
    fn mode(&self) -> &'static str {
        self.mode.into()
    }

    fn league(&self) -> League {
        [("mode", self.mode()), ("level", &self.level.to_string()), ("shift", self.shift.into())].into()
    }

    fn is_standard(&self) -> bool {
        self.size.is_none_or(|size| size == self.mode.size())
    }

    fn to_numbers(&self) -> Vec<u64> {
        vec![self.mode as u64, u64::from(self.level) ^ 1, self.shift as u64, self.size.map_or(0, Size::to_number)]
    }

    fn from_numbers(numbers: &mut Numbers) -> Option<Self> {
        Some(Self {
            mode: numbers.read_variant()?,
            level: numbers.read_usually(1)?,
            shift: numbers.read_variant()?,
            size: Size::from_number(numbers.read()?),
        })
    }
}

/// A checked setup.
pub struct Opening {
    /// The first board, exactly as given or dealt.
    pub board: Board,
    /// What later levels are dealt on.
    pub map: Map,
}

impl Opening {
    pub fn of(setup: &Setup<Options>) -> Result<Self, BadInput> {
        let Options { mode, level, size, shift } = setup.options;
        if !(1..=mode.last_level()).contains(&level) {
            return Err(phrase!("option-range", option = "--level", least = 1u8, most = mode.last_level()).into());
        }
        if size.is_some() && setup.position.is_some() {
            return Err(phrase!("option-with-position", option = "--size").into());
        }
        let size = size.unwrap_or(mode.size());
        let rectangle = Grid::filled(size, Square::Tile(()));
        let (map, complaint) = match setup.position.as_deref().map(Position::parse).transpose()? {
            Some(Position::Board(board)) => return Ok(Self { board, map: rectangle }),
            Some(Position::Map(map, complaint)) => (map, complaint),
            // A rectangle has no walls, so only its count can be wrong.
            None => (rectangle, phrase!("link-odd-cells", count = size.area()).into()),
        };
        let chance = &mut Chance::stream(setup.seed, level.into());
        let board = deal(&map, shift, mode.kinds(), chance).ok_or(complaint)?.board;
        Ok(Self { board, map })
    }
}
