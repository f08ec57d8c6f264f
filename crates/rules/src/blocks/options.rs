//! The modes of falling blocks, and what a player may choose.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    Exercise, Goal, GuideStep, Handling, HoldRule, MAX_GUIDE_STEPS, Randomiser, RuleSet, Shape, WellSettings,
    gravity::FASTEST_LEVEL, master,
};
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
    Survival,
    Master,
    Custom,
    Lesson,
    Puzzle,
    Opener,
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
        self.is_race() || matches!(self, Self::Ultra | Self::Versus | Self::Survival | Self::Master | Self::Custom)
    }

    /// Whether it is played on an [`Exercise`], whose number is the level.
    pub fn is_exercise(self) -> bool {
        matches!(self, Self::Lesson | Self::Puzzle | Self::Opener)
    }

    pub fn has_rule_sets(self) -> bool {
        self.is_modern() && self != Self::Master && !self.is_exercise()
    }

    /// Whether the player may choose to place a piece again after a finesse fault.
    pub fn can_redo_faults(self) -> bool {
        self.has_rule_sets() && self != Self::Versus
    }

    /// The values that [`Options::rows`] may have. 0 is the mode's usual goal.
    pub fn row_choices(self) -> &'static [u16] {
        match self {
            Self::Sprint => &[20, 0, 100],
            Self::Dig => &[10, 0, 100],
            Self::Custom => &[0, 20, 40, 100, 150, 300, 1_000],
            _ => &[0],
        }
    }

    /// The rows that end a game, unless the player chooses another number.
    pub fn usual_rows(self) -> Option<u32> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            Self::Dig => Some(18),
            Self::Master => Some(master::ROWS),
            _ => None,
        }
    }

    /// Returns the highest level that the mode can be started at.
    pub fn top_level(self) -> u8 {
        match self {
            Self::Classic => 3,
            Self::Marathon => FASTEST_LEVEL,
            Self::Lesson | Self::Puzzle | Self::Opener => Exercise::all(self).len() as u8,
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
    /// One of [`Mode::row_choices`].
    pub rows: u16,
    /// These three count only in the modes that have them, and are kept while another is chosen.
    pub rule_set: RuleSet,
    pub redo_faults: bool,
    pub custom: WellSettings,
    /// In `opener`, the player's own placements, in place of a numbered exercise.
    pub guide: Vec<GuideStep>,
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
            rows: 0,
            rule_set: RuleSet::Standard,
            redo_faults: false,
            custom: WellSettings::default(),
            guide: Vec::new(),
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

    pub fn for_exercise(mode: Mode, level: u8) -> Self {
        Self { mode, level, ..Self::default() }
    }

    /// The rows that end the game.
    pub fn goal_rows(&self) -> Option<u32> {
        if self.rows == 0 { self.mode.usual_rows() } else { Some(self.rows.into()) }
    }

    /// The rule set that counts in this mode.
    pub fn rules(&self) -> RuleSet {
        if self.mode.has_rule_sets() { self.rule_set } else { RuleSet::Standard }
    }

    /// Whether a piece with a finesse fault enters again.
    pub fn redoes_faults(&self) -> bool {
        self.redo_faults && self.mode.can_redo_faults() || self.exercise_goal() == Some(Goal::Finesse)
    }

    pub fn well_settings(&self) -> WellSettings {
        let usual = WellSettings::default();
        let is_guided = matches!(self.exercise_goal(), Some(Goal::Follow | Goal::Finesse));
        match self.mode {
            Mode::Custom => self.custom,
            Mode::Classic => WellSettings { previews: 1, hold: HoldRule::Off, randomiser: Randomiser::Random, ..usual },
            _ if is_guided => WellSettings { gravity: 0, hold: HoldRule::Off, ..usual },
            mode if mode == Mode::Zen || mode.is_exercise() || self.by_turns => WellSettings { gravity: 0, ..usual },
            _ => usual,
        }
    }

    fn exercise_goal(&self) -> Option<Goal> {
        Some(Exercise::all(self.mode).get(usize::from(self.level).checked_sub(1)?)?.goal)
    }

    pub(super) fn checked(&self) -> Result<&Self, LocalizedText> {
        let settings = self.well_settings();
        settings.check()?;
        match self.mode.top_level() {
            top if !(1..=top).contains(&self.level) => {
                Err(tr!("option-range", option = "--level", least = 1u8, most = top))
            }
            _ if self.queue.len() > Self::MAX_QUEUE_LENGTH => {
                Err(tr!("blocks-queue-too-long", limit = Self::MAX_QUEUE_LENGTH))
            }
            _ if self.hold.is_some() && !self.mode.is_modern() => Err(tr!("blocks-classic-has-no-hold")),
            _ if self.hold.is_some() && settings.hold == HoldRule::Off => Err(tr!("blocks-hold-is-off")),
            _ if !self.mode.row_choices().contains(&self.rows) => Err(tr!("blocks-rows-not-offered")),
            _ if !self.guide.is_empty() && self.mode != Mode::Opener => {
                Err(tr!("option-needs-mode", option = "guide", mode = "opener"))
            }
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
        let mut category: ScoreCategory = match self.mode {
            Mode::Classic => [mode, ("level", &level)].into(),
            Mode::Marathon => [mode, ("start", &level)].into(),
            Mode::Versus => [mode, ("rival", self.rival.into())].into(),
            Mode::Sprint | Mode::Dig if self.rows != 0 => [mode, ("length", &self.rows.to_string())].into(),
            _ => [mode].into(),
        };
        if self.rules() != RuleSet::Standard {
            category.0.push(("rule-set".to_owned(), <&str>::from(self.rules()).to_owned()));
        }
        category
    }

    fn match_category(&self) -> ScoreCategory {
        self.category().without(&["rival"])
    }

    fn is_standard(&self) -> bool {
        let is_contest = self.mode != Mode::Versus || !matches!(self.rival, Rival::Person | Rival::Program);
        // Placing a piece again also takes back a misdrop.
        let is_practice =
            matches!(self.mode, Mode::Zen | Mode::Custom) || self.redo_faults && self.mode.can_redo_faults();
        self.queue.is_empty() && self.hold.is_none() && !self.by_turns && !is_practice && is_contest
    }

    /// Handling is the player's own setting, so it is left out of the numbers that describe a game.
    fn to_numbers(&self) -> Vec<u64> {
        let numbers = [self.mode as u64, u64::from(self.level) ^ 1, self.queue.len() as u64];
        let hold = self.hold.map_or(0, |shape| shape as u64 + 1);
        let rest = [self.rival as u64 ^ Rival::Easy as u64, self.by_turns.into(), hold];
        let mut numbers = Vec::from(numbers);
        numbers.extend(self.queue.iter().map(|&shape| shape as u64));
        numbers.extend(rest);
        numbers.extend([
            self.rows.into(),
            self.rules() as u64,
            (self.redo_faults && self.mode.can_redo_faults()).into(),
        ]);
        numbers.extend(if self.mode == Mode::Custom { self.custom } else { WellSettings::default() }.to_numbers());
        numbers.push(self.guide.len() as u64);
        numbers.extend(self.guide.iter().flat_map(GuideStep::to_numbers));
        numbers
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
            rows: numbers.read()?,
            rule_set: numbers.read_variant()?,
            redo_faults: numbers.read_flag()?,
            custom: WellSettings::from_numbers(numbers)?,
            guide: (0..numbers.read::<usize>().filter(|&steps| steps <= MAX_GUIDE_STEPS)?)
                .map(|_| GuideStep::from_numbers(numbers))
                .collect::<Option<_>>()?,
        })
    }
}
