//! The deterministic rules of the games, and their bots. This crate uses neither Bevy nor any I/O.
//!
//! This file is the list of games: a game has a module, a [`GameId`] and an arm in [`for_game!`].

pub mod blocks;
pub mod checkers;
mod common;
pub mod link;
pub mod snake;

pub use common::*;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// Deal codes store a game by its place here, so a new game goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameId {
    Link,
    Blocks,
    Snake,
    Checkers,
}

/// Evaluates an expression with a type name that stands for the [`Game`] of a [`GameId`].
///
/// ```
/// use recess_rules::{Game, GameId, for_game};
///
/// assert!(for_game!(GameId::Snake, G => G::TIMED));
/// ```
#[macro_export]
#[rustfmt::skip]
macro_rules! for_game {
    ($id:expr, $game:ident => $body:expr) => {
        match $id {
            $crate::GameId::Link => { type $game = $crate::link::Link; $body }
            $crate::GameId::Blocks => { type $game = $crate::blocks::Blocks; $body }
            $crate::GameId::Snake => { type $game = $crate::snake::Snake; $body }
            $crate::GameId::Checkers => { type $game = $crate::checkers::Checkers; $body }
        }
    };
}

// It is declared here because it uses the macro above.
mod match_plan;
pub use match_plan::{MatchPlan, match_points};

impl GameId {
    /// The game that the menus offer first.
    pub const FIRST: Self = <Self as VariantArray>::VARIANTS[0];

    /// The name on the command line, in asset paths and in translation keys.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A translation key of which each game has its own version, as `link-name` is of `name`.
    pub fn key(self, part: &str) -> String {
        format!("{}-{part}", self.name())
    }

    pub fn rules(self) -> ErasedRules {
        for_game!(self, G => ErasedRules::of::<G>())
    }

    pub fn ranking_metric(self, mode: &str) -> RankingMetric {
        for_game!(self, G => G::ranking_metric(mode))
    }
}
