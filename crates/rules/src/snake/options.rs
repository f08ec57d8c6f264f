//! The modes of Snake, and what a player may choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Twist, Twists};
use crate::common::{GameOptions, Ms, OptionNumbers, ScoreCategory, Seat, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
    /// No bugs appear.
    Fill,
    Mazes,
    /// Several snakes play, and the last one alive wins the round.
    Duel,
    /// A number of fruits against the clock, with no bugs.
    Run,
}

/// How a bot plays in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    /// Makes straight for the fruit.
    Hungry,
    /// Chases fruit only where it can get out again.
    Careful,
    /// Fights for room.
    Cunning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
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
    /// `None` means [`Options::DEFAULT_SIZE`], or the size of the custom position.
    pub size: Option<Size>,
    /// The starting length of a snake that the game places.
    pub length: u16,
    pub fruits: u16,
    pub wrap: bool,
    pub tail: Tail,
    /// The starting level in `mazes`.
    pub level: u8,
    /// `seats` and `bots` apply only to a `duel` that has no party.
    pub seats: u8,
    pub bots: [Option<Skill>; Self::MAX_SEATS],
    pub twists: Twists,
    /// The fruits that end a `run`.
    pub target: u8,
}

impl Options {
    pub const DEFAULT_SIZE: Size = Size::new(30, 20).unwrap();
    pub const MAX_SEATS: usize = 4;
    pub const TARGETS: [u8; 3] = [25, 50, 100];
    /// The lawns that have records.
    pub const RANKED_SIZES: [Size; 6] = [
        Size::new(10, 8).unwrap(),
        Size::new(16, 12).unwrap(),
        Size::new(22, 16).unwrap(),
        Self::DEFAULT_SIZE,
        Size::new(30, 30).unwrap(),
        Size::new(40, 26).unwrap(),
    ];

    pub fn bot(&self, seat: Seat) -> Option<Skill> {
        let skill = self.bots.get(seat.index()).copied().flatten();
        if self.mode == Mode::Duel { skill } else { None }
    }

    /// Whether the snake fits on a lawn of this size at the end of a `run`.
    pub fn has_room_on(&self, size: Size) -> bool {
        self.mode != Mode::Run || size.area() >= usize::from(self.length) + usize::from(self.target)
    }

    pub fn player_key(player: Option<Skill>) -> &'static str {
        player.map_or("person", <&str>::from)
    }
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
            level: 1,
            seats: 2,
            bots: [None; Self::MAX_SEATS],
            twists: Twists::default(),
            target: Self::TARGETS[0],
        }
    }
}

impl GameOptions for Options {
    fn mode(&self) -> &'static str {
        self.mode.into()
    }

    fn category(&self) -> ScoreCategory {
        let mode = ("mode", self.mode());
        let speed = ("speed", self.speed.into());
        let mut category: ScoreCategory = match self.mode {
            Mode::Classic | Mode::Fill => [mode, speed].into(),
            Mode::Run => [mode, ("target", &self.target.to_string()), speed].into(),
            Mode::Mazes => [mode, ("level", &self.level.to_string()), speed].into(),
            Mode::Duel => {
                [mode, ("seats", &self.seats.to_string()), ("player", Self::player_key(self.bots[1])), speed].into()
            }
        };
        if let Some(size) = self.size.filter(|&size| size != Self::DEFAULT_SIZE) {
            category.0.push(("size".into(), size.label()));
        }
        category.0.extend(self.twists.iter().map(|twist| ("twist".into(), <&str>::from(twist).into())));
        category
    }

    fn match_category(&self) -> ScoreCategory {
        self.category().without(&["seats", "player"])
    }

    fn is_standard(&self) -> bool {
        let size = self.size.filter(|size| !Self::RANKED_SIZES.contains(size));
        let Self { mode, speed, level, seats, bots, twists, target, .. } = *self;
        // A duel is ranked for one person against bots of one skill.
        let is_fair = mode != Mode::Duel
            || bots[0].is_none() && bots.iter().take(seats.into()).skip(1).all(|&bot| bot.is_some() && bot == bots[1]);
        is_fair && Self { size, ..*self } == Self { mode, speed, level, seats, bots, twists, target, ..Self::default() }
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
            u64::from(self.level) ^ 1,
            u64::from(self.seats) ^ 2,
            self.bots.iter().rev().fold(0, |all, bot| all * 4 + bot.map_or(0, |skill| skill as u64 + 1)),
            self.twists.0.into(),
            u64::from(self.target ^ Self::TARGETS[0]),
        ]
    }

    fn from_numbers(numbers: &mut OptionNumbers) -> Option<Self> {
        Some(Self {
            speed: *<Speed as VariantArray>::VARIANTS.get(numbers.read_with_default::<usize>(Speed::Normal as u64)?)?,
            mode: numbers.read_variant()?,
            size: Size::from_number(numbers.read()?),
            length: numbers.read_with_default(3)?,
            fruits: numbers.read_with_default(1)?,
            wrap: numbers.read_flag()?,
            tail: if numbers.read_flag()? { Tail::Strict } else { Tail::Safe },
            level: numbers.read_with_default(1)?,
            seats: numbers.read_with_default(2)?,
            bots: numbers.read::<u8>().map(|all| {
                std::array::from_fn(|index| {
                    usize::from(all >> (2 * index) & 3).checked_sub(1).map(|skill| Skill::VARIANTS[skill])
                })
            })?,
            twists: Twists(numbers.read().filter(|bits| bits >> <Twist as VariantArray>::VARIANTS.len() == 0u16)?),
            target: numbers.read_with_default(Self::TARGETS[0].into())?,
        })
    }
}
