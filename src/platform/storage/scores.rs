//! Every finished game's result, and the tables that follow from them.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use chrono::{NaiveDate, NaiveDateTime};
use recess_rules::{ClearedLevel, GameId, Ms, RankingMetric, ScoreCategory, Status};
use serde::{Deserialize, Serialize};

const TABLE_LENGTH: usize = 10;
/// Replays kept besides those of records and starred games.
const RECENT_REPLAYS: usize = 200;

/// Drawn at random, so that two copies of the program need not agree on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RecordId(pub u64);

impl RecordId {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    pub fn replay_file(self) -> String {
        format!("replays/{}.ron", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub number: RecordId,
    pub game: GameId,
    #[serde(rename = "league")]
    pub category: ScoreCategory,
    pub name: String,
    /// Local time.
    pub ended: NaiveDateTime,
    pub outcome: Status,
    /// As the rules gave it. Tables go by [`Self::measured`].
    pub result: Option<u64>,
    pub time_ms: Ms,
    pub ranked: bool,
    pub hero_level: Option<u8>,
    #[serde(default)]
    pub stage: Option<ClearedLevel>,
    pub daily: Option<NaiveDate>,
    /// Its deal code, unless that carries a whole position.
    pub deal: Option<String>,
    pub starred: bool,
    pub has_replay: bool,
}

impl Score {
    pub fn measure(&self) -> RankingMetric {
        self.game.measure(self.category.0.iter().find(|(option, _)| option == "mode").map_or("", |(_, mode)| mode))
    }

    /// The result in its [`Self::measure`].
    pub fn measured(&self) -> Option<u64> {
        match self.measure() {
            RankingMetric::WinningTime => (self.outcome == Status::Won).then_some(self.time_ms),
            RankingMetric::Points | RankingMetric::Moves | RankingMetric::Time => self.result,
        }
    }

    /// Greater is better. `None` for a game that has no place in a table.
    pub fn merit(&self) -> Option<u64> {
        let result = self.measured().filter(|&result| self.ranked && result > 0)?;
        Some(if self.measure() == RankingMetric::Points { result } else { u64::MAX - result })
    }
}

#[derive(Clone, Debug)]
pub enum ScoreEdit {
    Add(Box<Score>),
    Name(RecordId, String),
    Star(RecordId, bool),
}

/// The other fields are indexes into `games`, so that adding a game never looks through them all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    games: Vec<Score>,
    by_number: HashMap<RecordId, usize>,
    tables: BTreeMap<(GameId, ScoreCategory), Vec<usize>>,
    hero: Option<usize>,
    /// Those that have a replay and no star.
    unstarred_replays: BTreeSet<usize>,
}

impl Scores {
    /// Adds a game, or replaces the one with its number. What decides a game's rank never changes.
    pub fn put(&mut self, score: Score) {
        let index = *self.by_number.entry(score.number).or_insert(self.games.len());
        if score.has_replay && !score.starred {
            self.unstarred_replays.insert(index);
        } else {
            self.unstarred_replays.remove(&index);
        }
        if index < self.games.len() {
            self.games[index] = score;
            return;
        }
        if let Some(merit) = score.merit() {
            let table = self.tables.entry((score.game, score.category.clone())).or_default();
            table.insert(table.partition_point(|&other| self.games[other].merit() >= Some(merit)), index);
            table.truncate(TABLE_LENGTH);
        }
        if score.ranked && score.hero_level > self.hero().map_or(Some(1), |hero| hero.hero_level) {
            self.hero = Some(index);
        }
        self.games.push(score);
    }

    /// The score as the edit leaves it. `None` if that changes nothing.
    pub fn edited(&self, edit: &ScoreEdit) -> Option<Score> {
        match edit {
            ScoreEdit::Add(score) => self.get(score.number).is_none().then(|| (**score).clone()),
            ScoreEdit::Name(number, name) => Some(Score { name: name.clone(), ..self.get(*number)?.clone() }),
            ScoreEdit::Star(number, starred) => Some(Score { starred: *starred, ..self.get(*number)?.clone() }),
        }
    }

    /// Oldest first.
    pub fn all(&self) -> &[Score] {
        &self.games
    }

    pub fn get(&self, number: RecordId) -> Option<&Score> {
        self.by_number.get(&number).map(|&index| &self.games[index])
    }

    pub fn of_game(&self, game: GameId) -> impl DoubleEndedIterator<Item = &Score> {
        self.games.iter().filter(move |score| score.game == game)
    }

    /// The best games of a league, best first. Of equals, the earlier is ahead.
    pub fn table(&self, game: GameId, category: &ScoreCategory) -> Vec<&Score> {
        self.tables.get(&(game, category.clone())).into_iter().flatten().map(|&index| &self.games[index]).collect()
    }

    /// The place of a game in its league's table, from 1.
    pub fn place_of(&self, score: &Score) -> Option<usize> {
        self.table(score.game, &score.category)
            .iter()
            .position(|other| other.number == score.number)
            .map(|index| index + 1)
    }

    pub fn best_on(&self, deal: &str) -> Option<&Score> {
        let on_deal = self.games.iter().filter(|score| score.deal.as_deref() == Some(deal) && score.merit().is_some());
        on_deal.rev().max_by_key(|score| score.merit())
    }

    /// The first game to reach the highest level. The record starts at level 1, with nobody's name.
    pub fn hero(&self) -> Option<&Score> {
        self.hero.map(|index| &self.games[index])
    }

    /// The most stars won on a level of the game's campaign.
    pub fn stars(&self, game: GameId, level: u8) -> u8 {
        let stars = |score: &Score| {
            score.stage.filter(|stage| stage.level == level).map(|stage| stage.stars_earned(score.ranked))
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

    /// The games whose replays are too old to keep, as they will be without them.
    pub(super) fn with_old_replays_dropped(&self) -> Vec<Score> {
        let records: HashSet<&usize> = self.tables.values().flatten().chain(&self.hero).collect();
        let others = self.unstarred_replays.iter().rev().filter(|index| !records.contains(index));
        others.skip(RECENT_REPLAYS).map(|&index| Score { has_replay: false, ..self.games[index].clone() }).collect()
    }
}
