//! What a lock is worth, in points and in garbage.

use strum::IntoStaticStr;

/// By [`Spin`], then by rows. No mini clears three, and no T four.
const POINTS: [[u64; 5]; 3] = [[0, 100, 300, 500, 800], [100, 200, 400, 1_600, 0], [400, 800, 1_200, 1_600, 0]];
const GARBAGE: [[u32; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 6, 0], [0, 2, 4, 6, 0]];
const EMPTIED_POINTS: [u64; 5] = [0, 800, 1_200, 1_800, 2_000];
const EMPTIED_BACK_TO_BACK_QUAD: u64 = 3_200;
const EMPTIED_GARBAGE: u32 = 10;
/// For the first piece in a row that clears, the second, and so on.
const COMBO_GARBAGE: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What earlier locks mean for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// 1 for the first piece in a row that clears.
    pub combo: u32,
    pub has_emptied: bool,
}

impl Chain {
    #[inline]
    pub fn lock(&mut self, rows: u8, spin: Spin, has_emptied: bool) -> Clear {
        let is_hard = rows == 4 || rows > 0 && spin != Spin::None;
        let is_back_to_back = is_hard && self.back_to_back;
        self.combo = if rows > 0 { self.combo.saturating_add(1) } else { 0 };
        self.back_to_back = is_hard || rows == 0 && self.back_to_back;
        Clear { rows, spin, is_back_to_back, combo: self.combo, has_emptied }
    }
}

impl Clear {
    /// In `classic`, only the rows count.
    pub fn plain(rows: u8) -> Self {
        Self { rows, ..Self::default() }
    }

    /// At level 1.
    pub fn points(self) -> u64 {
        let own = POINTS[self.spin as usize][usize::from(self.rows)];
        let emptied = match self.has_emptied {
            true if self.is_back_to_back && self.rows == 4 => EMPTIED_BACK_TO_BACK_QUAD,
            true => EMPTIED_POINTS[usize::from(self.rows)],
            false => 0,
        };
        own + if self.is_back_to_back { own / 2 } else { 0 } + emptied + 50 * u64::from(self.combo.saturating_sub(1))
    }

    #[inline]
    pub fn garbage(self) -> u32 {
        let combo = COMBO_GARBAGE[(self.combo.saturating_sub(1) as usize).min(COMBO_GARBAGE.len() - 1)];
        let own = GARBAGE[self.spin as usize][usize::from(self.rows)];
        if self.has_emptied { EMPTIED_GARBAGE } else { own + u32::from(self.is_back_to_back) + combo }
    }
}
