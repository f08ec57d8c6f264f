//! The levels of `mazes`, and what each asks.

use include_dir::{Dir, include_dir};

/// Saved games name a level by its number, so a level never changes and new ones come at the end.
static MAZES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/snake/mazes");

pub fn count() -> u8 {
    MAZES.files().count() as u8
}

/// The text of a level's position file. Levels count from 1.
pub fn position(level: u8) -> Option<&'static str> {
    MAZES.get_file(format!("{level:02}.txt"))?.contents_utf8()
}

/// The number of fruits that must be eaten to clear the level.
pub fn quota(level: u8) -> u32 {
    6 + u32::from(level) / 2
}

/// The length of a step, in thousandths of the first level's.
pub(super) fn step_length_per_mille(level: u8) -> u64 {
    1_000 - 15 * (u64::from(level) - 1)
}

/// Rates a cleared level. `par` is the steps that the shortest paths would have taken. Each fruit allows a few extra
/// steps for turning round.
pub(super) fn stars(steps: u32, par: u32, fruits: u32) -> u8 {
    let is_within = |&&percent: &&u32| steps <= par * percent / 100 + 3 * fruits;
    1 + [170, 120].iter().filter(is_within).count() as u8
}
