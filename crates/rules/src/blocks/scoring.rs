//! What a lock is worth, in points and in garbage.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// These tables are indexed by [`Spin`], then by rows. No mini clears three rows, and no T clears four.
const POINTS: [[u64; 5]; 3] = [[0, 100, 300, 500, 800], [100, 200, 400, 1_600, 0], [400, 800, 1_200, 1_600, 0]];
const GARBAGE: [[u32; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 6, 0], [0, 2, 4, 6, 0]];
const PERFECT_CLEAR_POINTS: [u64; 5] = [0, 800, 1_200, 1_800, 2_000];
const PERFECT_CLEAR_BACK_TO_BACK_QUAD: u64 = 3_200;
const PERFECT_CLEAR_GARBAGE: u32 = 10;
/// The extra garbage for the first clear of a combo, the second, and so on.
const COMBO_GARBAGE: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// The combo and back-to-back state that carries over from one lock to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chain {
    /// How many pieces in a row have cleared.
    pub combo: u32,
    /// Whether the last clear was a quad or a spin.
    pub back_to_back: bool,
}

/// What one lock did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub rows: u8,
    pub spin: Spin,
    pub is_back_to_back: bool,
    /// This is 1 for the first clear of a combo.
    pub combo: u32,
    pub is_perfect_clear: bool,
}

impl Chain {
    #[inline]
    pub fn lock(&mut self, rows: u8, spin: Spin, is_perfect_clear: bool) -> Clear {
        let is_difficult = rows == 4 || rows > 0 && spin != Spin::None;
        let is_back_to_back = is_difficult && self.back_to_back;
        self.combo = if rows > 0 { self.combo.saturating_add(1) } else { 0 };
        self.back_to_back = is_difficult || rows == 0 && self.back_to_back;
        Clear { rows, spin, is_back_to_back, combo: self.combo, is_perfect_clear }
    }
}

impl Clear {
    /// In `classic`, only the rows count.
    pub fn rows_only(rows: u8) -> Self {
        Self { rows, ..Self::default() }
    }

    /// Returns the points at level 1.
    pub fn points(self) -> u64 {
        let base = POINTS[self.spin as usize][usize::from(self.rows)];
        let bonus = match self.is_perfect_clear {
            true if self.is_back_to_back && self.rows == 4 => PERFECT_CLEAR_BACK_TO_BACK_QUAD,
            true => PERFECT_CLEAR_POINTS[usize::from(self.rows)],
            false => 0,
        };
        base + if self.is_back_to_back { base / 2 } else { 0 } + bonus + 50 * u64::from(self.combo.saturating_sub(1))
    }

    #[inline]
    pub fn garbage(self) -> u32 {
        let combo = COMBO_GARBAGE[(self.combo.saturating_sub(1) as usize).min(COMBO_GARBAGE.len() - 1)];
        let base = GARBAGE[self.spin as usize][usize::from(self.rows)];
        if self.is_perfect_clear { PERFECT_CLEAR_GARBAGE } else { base + u32::from(self.is_back_to_back) + combo }
    }
}
