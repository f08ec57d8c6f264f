//! Puzzles and lessons: bring every marble home in so many moves.

use std::sync::LazyLock;

use super::{Hole, Holes, Mode};

/// Saved games name a task by its number, so both files only ever grow at the end.
static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/checkers/puzzles.txt")));
static LESSONS: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/checkers/lessons.txt")));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    /// The fewest that can do it.
    pub moves: u16,
    pub marbles: Holes,
    /// Marbles that never move.
    pub scenery: Holes,
}

impl Puzzle {
    pub fn all(mode: Mode) -> &'static [Self] {
        match mode {
            Mode::Classic => &[],
            Mode::Puzzle => &PUZZLES,
            Mode::Lesson => &LESSONS,
        }
    }
}

/// A task a line: `moves | marbles | scenery`.
fn parse(text: &str) -> Vec<Puzzle> {
    let holes = |list: &str| list.split_whitespace().filter_map(|number| Hole::new(number.parse().ok()?)).collect();
    let task = |line: &str| {
        let [moves, marbles, scenery] = line.split('|').collect::<Vec<_>>()[..] else { return None };
        Some(Puzzle { moves: moves.trim().parse().ok()?, marbles: holes(marbles), scenery: holes(scenery) })
    };
    text.lines().filter(|line| !line.starts_with(';')).filter_map(task).collect()
}
