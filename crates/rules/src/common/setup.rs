//! All that decides how a game begins.

use std::fmt::Debug;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{DealCode, GameId, OptionNumbers, Party, RawRon, SeededRng, TextLine};

/// What a player may choose about one game.
pub trait GameOptions: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync {
    fn mode(&self) -> &'static str;

    fn category(&self) -> ScoreCategory;

    /// The category of a match. It leaves out any option about the players that a party replaces.
    fn match_category(&self) -> ScoreCategory {
        self.category()
    }

    /// Whether [`Self::category`] covers everything that makes this game easier or harder than others.
    fn is_standard(&self) -> bool;

    /// Whether the setup's position is a board, in which case, spaces and comments mean nothing.
    fn position_is_board(&self) -> bool {
        true
    }

    /// Encodes the options for a deal code. Each number is 0 at its default, and a new option goes at the end.
    fn to_numbers(&self) -> Vec<u64>;

    fn from_numbers(numbers: &mut OptionNumbers) -> Option<Self>;
}

/// The mode and difficulty within which results compare, as names of options with their values.
/// Scores are stored under these words, so they never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ScoreCategory(pub Vec<(String, String)>);

impl ScoreCategory {
    pub fn without(mut self, options: &[&str]) -> Self {
        self.0.retain(|(option, _)| !options.contains(&option.as_str()));
        self
    }
}

impl<const N: usize> From<[(&str, &str); N]> for ScoreCategory {
    fn from(terms: [(&str, &str); N]) -> Self {
        Self(terms.map(|(option, value)| (option.to_owned(), value.to_owned())).into())
    }
}

/// An unchecked description of a game. [`Game::start`](super::Game::start) validates it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup<O> {
    pub seed: u64,
    /// Which version of the dealers turns the seed into boards, pieces and fruit.
    pub dealer: u16,
    /// Which version of the rules it is played by, so that a replay keeps the rules that it was recorded with.
    #[serde(default = "first_rules")]
    pub rules: u16,
    /// The text of a position file.
    pub position: Option<String>,
    pub options: O,
    /// A deal code leaves the party out.
    #[serde(default)]
    pub party: Option<Party>,
}

fn first_rules() -> u16 {
    1
}

impl<O> Setup<O> {
    /// A change to what a seed deals needs a new number here, and the old dealer kept beside it.
    pub const NEWEST_DEALER: u16 = 1;
    /// A change to what a log leads to needs a new number here, and the old rule kept beside it.
    pub const NEWEST_RULES: u16 = 3;

    pub fn new(seed: u64, options: O) -> Self {
        Self { seed, dealer: Self::NEWEST_DEALER, rules: Self::NEWEST_RULES, position: None, options, party: None }
    }

    pub fn with_options<P>(&self, options: P) -> Setup<P> {
        let &Self { seed, dealer, rules, .. } = self;
        Setup { seed, dealer, rules, position: self.position.clone(), options, party: self.party.clone() }
    }
}

impl<O: GameOptions> Setup<O> {
    /// Converts the options to the form in which they are stored.
    pub fn to_raw(&self) -> Setup<RawRon> {
        self.with_options(RawRon::of(&self.options))
    }

    pub fn code(&self, game: GameId) -> DealCode {
        let mut setup = Setup { party: None, ..self.with_options(self.options.to_numbers()) };
        if self.options.position_is_board()
            && let Some(text) = &mut setup.position
        {
            *text = TextLine::all(text).map(|row| row.symbols().collect::<String>() + "\n").collect();
        }
        DealCode { game, setup }
    }
}

impl Setup<()> {
    /// Draws a seed that is short enough to read out, and small enough for any JSON reader.
    pub fn seed_from(rng: &mut SeededRng) -> u64 {
        rng.below(u32::MAX as usize) as u64
    }

    /// Returns a random seed.
    pub fn fresh_seed() -> u64 {
        Self::seed_from(&mut SeededRng::new(rand::random()))
    }

    /// Returns the seed that everybody gets on that date.
    pub fn daily_seed(date: NaiveDate) -> u64 {
        Self::seed_from(&mut SeededRng::new(date.num_days_from_ce().unsigned_abs().into()))
    }
}
