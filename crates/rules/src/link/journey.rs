//! The levels of `journey`.

use std::sync::LazyLock;

use super::{
    Difficulty, Shift,
    board::{Map, Position},
};
use crate::common::Ms;

/// Saved games name a level by its number, so a level never changes and the file only grows at the end.
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let levels = include_str!("../../../../assets/link/journey.txt").split("\n= ").skip(1);
    levels.map(|text| Level::parse(text).expect("the embedded levels parse")).collect()
});

#[derive(Debug)]
pub struct Level {
    /// The text of its map.
    pub position: &'static str,
    pub map: Map,
    pub shift: Shift,
    pub grade: Difficulty,
    pub time_allowed: Ms,
    /// How long it may take for a second star, and for a third.
    pub star_times: [Ms; 2],
}

impl Level {
    pub fn count() -> u8 {
        LEVELS.len() as u8
    }

    /// `number` must be from 1 to [`Self::count`].
    pub fn nth(number: u8) -> &'static Self {
        &LEVELS[usize::from(number) - 1]
    }

    pub fn stars(&self, time_left: Ms) -> u8 {
        1 + self.star_times.iter().filter(|&&time| self.time_allowed - time_left <= time).count() as u8
    }

    fn parse(text: &'static str) -> Option<Self> {
        let (header, position) = text.split_once('\n')?;
        let [_name, shift, grade, limit, two, three] = header.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let Ok(Position::Map(map, _)) = Position::parse(position) else { return None };
        let time = |seconds: &str| seconds.parse().ok().map(|seconds: Ms| seconds * 1_000);
        let shift = shift.parse().ok()?;
        let grade = grade.parse().ok()?;
        Some(Self { position, map, shift, grade, time_allowed: time(limit)?, star_times: [time(two)?, time(three)?] })
    }
}
