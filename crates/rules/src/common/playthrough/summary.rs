//! The result of a playthrough, and whether it is ranked.

use super::{GameCommand, Playthrough};
use crate::common::{Game, GameOptions, LevelStars, ScoreCategory, Status};

/// What keeps a game out of the score tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Irregularity {
    Position,
    /// It has an option that its category does not cover.
    Options,
    Undo,
    Help,
}

/// What a score table needs to know.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreSummary {
    pub mode: &'static str,
    pub category: ScoreCategory,
    pub outcome: Status,
    pub result: Option<u64>,
    pub hero_level: Option<u8>,
    pub cleared_level: Option<LevelStars>,
    pub irregularity: Option<Irregularity>,
    pub was_given_up: bool,
}

impl ScoreSummary {
    pub(super) fn of<G: Game>(play: &Playthrough<G>) -> Self {
        let options = &play.setup.options;
        let irregularity = if play.setup.position.is_some() && options.position_is_board() {
            Some(Irregularity::Position)
        } else if !options.is_standard() || play.setup.party.is_some() {
            Some(Irregularity::Options)
        } else if play.log.iter().any(|entry| entry.2 == GameCommand::Undo) {
            Some(Irregularity::Undo)
        } else {
            play.game.was_helped().then_some(Irregularity::Help)
        };
        Self {
            mode: options.mode(),
            category: if play.setup.party.is_some() { options.match_category() } else { options.category() },
            outcome: play.game.status_for_people(),
            // In a real-time match the result would be the first seat's, whoever that is.
            result: if G::TIMED && play.setup.party.is_some() { None } else { play.game.result() },
            hero_level: play.game.hero_level(options),
            cleared_level: if play.setup.position.is_none() { play.game.cleared_level() } else { None },
            was_given_up: play.log.last().is_some_and(|entry| entry.2 == GameCommand::GiveUp),
            irregularity,
        }
    }
}
