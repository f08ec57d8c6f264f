//! Every finished game's result, and the tables that follow from them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use chrono::{NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};

use super::{Stopped, Store};
use crate::kit::{GameId, League, Measure, Ms, Replay, Stage, Status, Version};

const TABLE_LENGTH: usize = 10;
/// Replays kept besides those of records and starred games.
const RECENT_REPLAYS: usize = 200;

/// Drawn at random, so that two copies of the program need not agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameNumber(pub u64);

impl GameNumber {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    pub fn replay_file(self) -> String {
        format!("replays/{}.ron", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub number: GameNumber,
    pub game: GameId,
    pub league: League,
    pub name: String,
    /// Local time.
    pub ended: NaiveDateTime,
    pub outcome: Status,
    /// In its [`Self::measure`].
    pub result: Option<u64>,
    pub time_ms: Ms,
    pub ranked: bool,
    pub hero_level: Option<u8>,
    #[serde(default)]
    pub stage: Option<Stage>,
    pub daily: Option<NaiveDate>,
    /// Its deal code, unless that carries a whole position.
    pub deal: Option<String>,
    pub starred: bool,
    pub has_replay: bool,
}

impl Score {
    pub fn measure(&self) -> Measure {
        self.game.measure(self.league.0.iter().find(|(option, _)| option == "mode").map_or("", |(_, mode)| mode))
    }

    /// Greater is better. `None` for a game that has no place in a table.
    pub fn merit(&self) -> Option<u64> {
        let result = self.result.filter(|&result| self.ranked && result > 0)?;
        Some(if self.measure() == Measure::Points { result } else { u64::MAX - result })
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    Add(Box<Score>),
    Name(GameNumber, String),
    Star(GameNumber, bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    version: Version,
    /// Oldest first.
    pub games: Vec<Score>,
}

impl Scores {
    pub const FILE: &str = "scores.ron";

    /// Applies an edit to the stored scores, and deletes the replays that it makes too old to keep.
    pub fn commit(store: &Store, edit: Edit) -> Result<Self, Stopped> {
        let mut dropped = Vec::new();
        let scores = store.update(Self::FILE, |scores: &mut Self| {
            scores.apply(edit);
            dropped = scores.drop_old_replays();
        })?;
        for number in dropped {
            // One that stays only takes up room.
            _ = store.remove::<Replay>(&number.replay_file());
        }
        Ok(scores)
    }

    pub fn apply(&mut self, edit: Edit) {
        let mut newest_first = self.games.iter_mut().rev();
        match edit {
            Edit::Add(score) => self.games.push(*score),
            Edit::Name(number, name) => {
                _ = newest_first.find(|score| score.number == number).map(|score| score.name = name)
            }
            Edit::Star(number, on) => {
                _ = newest_first.find(|score| score.number == number).map(|score| score.starred = on)
            }
        }
    }

    pub fn get(&self, number: GameNumber) -> Option<&Score> {
        self.games.iter().rfind(|score| score.number == number)
    }

    pub fn of_game(&self, game: GameId) -> impl DoubleEndedIterator<Item = &Score> {
        self.games.iter().filter(move |score| score.game == game)
    }

    /// The best games of a league, best first. Of equals, the earlier is ahead.
    pub fn table(&self, game: GameId, league: &League) -> Vec<&Score> {
        best_of(self.of_game(game).filter(|score| score.league == *league))
    }

    /// The place of a game in its league's table, from 1.
    pub fn place_of(&self, score: &Score) -> Option<usize> {
        self.table(score.game, &score.league)
            .iter()
            .position(|other| other.number == score.number)
            .map(|index| index + 1)
    }

    pub fn best_on(&self, deal: &str) -> Option<&Score> {
        best_of(self.games.iter().filter(|score| score.deal.as_deref() == Some(deal))).first().copied()
    }

    /// The first game to reach the highest level. The record starts at level 1, with nobody's name.
    pub fn hero(&self) -> Option<&Score> {
        let contenders = self.games.iter().rev().filter(|score| score.ranked && score.hero_level > Some(1));
        contenders.max_by_key(|score| score.hero_level)
    }

    /// The most stars won on a level of the game's campaign. An unranked game earns one.
    pub fn stars(&self, game: GameId, level: u8) -> u8 {
        let stars = |score: &Score| {
            score.stage.filter(|stage| stage.level == level).map(|stage| if score.ranked { stage.stars } else { 1 })
        };
        self.of_game(game).filter_map(stars).max().unwrap_or(0)
    }

    /// The dates whose daily game was finished, in any of the games.
    pub fn daily_dates(&self) -> BTreeSet<NaiveDate> {
        self.games.iter().filter_map(|score| score.daily).collect()
    }

    /// Days in a row with a daily game. Today's is not missed until today is over.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let dates = self.daily_dates();
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt).skip(usize::from(!dates.contains(&today)));
        days.take_while(|day| dates.contains(day)).count()
    }

    fn drop_old_replays(&mut self) -> Vec<GameNumber> {
        let mut leagues = BTreeMap::<_, Vec<&Score>>::new();
        for score in &self.games {
            leagues.entry((score.game, &score.league)).or_default().push(score);
        }
        let tables = leagues.into_values().flat_map(|scores| best_of(scores.into_iter()));
        let records: HashSet<GameNumber> = tables.chain(self.hero()).map(|score| score.number).collect();
        let others = self
            .games
            .iter_mut()
            .rev()
            .filter(|score| score.has_replay && !score.starred && !records.contains(&score.number));
        let drop_replay = |score: &mut Score| {
            score.has_replay = false;
            score.number
        };
        others.skip(RECENT_REPLAYS).map(drop_replay).collect()
    }
}

fn best_of<'a>(scores: impl Iterator<Item = &'a Score>) -> Vec<&'a Score> {
    let mut ranked: Vec<_> = scores.filter(|score| score.merit().is_some()).collect();
    ranked.sort_by_key(|score| std::cmp::Reverse(score.merit()));
    ranked.truncate(TABLE_LENGTH);
    ranked
}
