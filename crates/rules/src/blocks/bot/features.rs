//! What the bot notices about a position. Its value is a weighted sum of these features.

use strum::EnumCount;

use crate::blocks::{COLS, Chain, Column, Piece, Shape, Stack};

/// Features that are a number, each with one weight.
#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Amount {
    /// Always 1.
    Constant,
    Cells,
    /// Empty cells with something above them.
    Holes,
    RowsWithHoles,
    /// Cells that lie on the highest hole of each column.
    Cover,
    /// Changes between filled and empty along the rows.
    Edges,
    /// Differences in height between neighbours, without the deepest column. `Cliffs` sums their squares.
    Steps,
    Cliffs,
    Height,
    /// The square of the height above 8. `Peril` is the same above 13 in the middle, where pieces spawn.
    Tall,
    Peril,
    /// Rows that an upright I would clear.
    Well,
    /// Runs of holes in a column.
    Roofs,
    /// Holes that a piece can slide into from the side.
    Overhangs,
    /// Cells above the lowest hole of each column.
    Burial,
    GarbageRows,
    Streak,
}

/// Features that are one of several cases, each with a weight of its own.
#[derive(Clone, Copy)]
pub enum Case {
    Held,
    /// The rows that a T would clear by a spin, if there is a slot for one, with and without a T in hold.
    Slot,
    SecondSlot,
    Streak,
    /// The combo, with the rows that are ready in the well.
    Combo,
    Height,
    MiddleHeight,
    /// The rows with holes, with the height.
    RowsWithHoles,
    Overhangs,
    /// The deepest column, with its rows that are ready.
    Well,
    /// The ready rows, with whether an I is in hold and whether the well is over a hole.
    ReadyRows,
    /// How many cells must go before the highest row of holes is open.
    Digging,
    /// The shape of four neighbouring columns: at a wall, next to that, and further in.
    Surface,
}

/// A difference in height counts as one of this many, from -3 to 3.
const SLOPES: usize = 7;
const SHAPES: usize = SLOPES.pow(3);
/// The number of cases of each [`Case`].
const CASES: [usize; 13] = [8, 10, 5, 8, 6 * 5, 24, 24, 8 * 5, 6, 5 * 8, 8 * 4, 12, 3 * SHAPES];

/// The index of the first weight of each [`Case`], and then the number of weights.
const OFFSETS: [usize; CASES.len() + 1] = {
    let mut offsets = [Amount::COUNT; CASES.len() + 1];
    let mut case = 0;
    while case < CASES.len() {
        offsets[case + 1] = offsets[case] + CASES[case];
        case += 1;
    }
    offsets
};
pub const FEATURES: usize = OFFSETS[CASES.len()];

/// A well just after a lock.
#[derive(Clone, Copy)]
pub struct Position {
    pub stack: Stack,
    /// These rows have risen or will rise, and their holes are not known yet.
    pub garbage_rows: u8,
    pub chain: Chain,
    pub held: Option<Shape>,
}

/// Is told the features of a position. Every method is inlined into the search.
pub trait FeatureSink {
    fn add(&mut self, index: usize, amount: i32);

    #[inline(always)]
    fn amount(&mut self, feature: Amount, amount: impl Into<i32>) {
        self.add(feature as usize, amount.into());
    }

    /// A case beyond the last counts as the last.
    #[inline(always)]
    fn case(&mut self, feature: Case, case: usize) {
        self.add(OFFSETS[feature as usize] + case.min(CASES[feature as usize] - 1), 1);
    }
}

impl Position {
    /// `uses_slots` says whether the player makes T-spins.
    #[inline(always)]
    pub fn features(&self, uses_slots: bool, sink: &mut impl FeatureSink) {
        let mut stack = self.stack;
        let mut heights = heights_of(&stack);
        let garbage_rows = self.garbage_rows as i8;
        let top = stack.height() + garbage_rows;
        let middle = heights[3..7].iter().fold(0, |top, &height| height.max(top)) + garbage_rows;
        let squared = |excess: i8| i32::from(excess.max(0)).pow(2);
        sink.amount(Amount::Constant, 1);
        sink.amount(Amount::Cells, stack.0.iter().map(|column| column.count_ones() as i32).sum::<i32>());
        sink.amount(Amount::Height, top);
        sink.amount(Amount::Tall, squared(top - 8));
        sink.amount(Amount::Peril, squared(middle - 13));
        sink.amount(Amount::GarbageRows, garbage_rows);
        sink.amount(Amount::Streak, self.chain.streak.min(100) as i32);
        sink.case(Case::Height, top as usize);
        sink.case(Case::MiddleHeight, middle as usize);
        sink.case(Case::Held, self.held.map_or(7, |shape| shape as usize));
        sink.case(Case::Streak, self.chain.streak as usize);

        // The rest is judged as it will be once the slots are used, so that their roofs make no holes.
        for (feature, holds_t) in [(Case::Slot, self.held == Some(Shape::T)), (Case::SecondSlot, false)] {
            let Some(piece) = find_t_slot(&stack, &heights).filter(|_| uses_slots) else { break };
            let (after, rows) = stack.with(piece);
            sink.case(feature, usize::from(rows) + 5 * usize::from(holds_t));
            if rows < 2 {
                break;
            }
            stack = after;
            heights = heights_of(&after);
        }
        let holes = holes(&stack, &heights, top, sink);
        self.surface(&stack, &heights, &holes, sink);
    }

    #[inline(always)]
    fn surface(&self, stack: &Stack, heights: &[i8; COLS], holes: &[u64; COLS], sink: &mut impl FeatureSink) {
        let columns = &stack.0;
        let between: u32 = (1..COLS).map(|x| (columns[x - 1] ^ columns[x]).count_ones()).sum();
        sink.amount(Amount::Edges, between as i32 - (columns[0].count_ones() + columns[COLS - 1].count_ones()) as i32);

        let lowest = (0..COLS).fold(i32::MAX, |least, x| least.min(i32::from(heights[x]) << 4 | x as i32));
        let deepest = (lowest as usize & 15).min(COLS - 1);
        let mut steps = 0;
        let mut cliffs = 0;
        let mut full = u64::MAX;
        let mut previous_height = heights[usize::from(deepest == 0)];
        for x in 0..COLS {
            let height = if x == deepest { previous_height } else { heights[x] };
            let step = i32::from((height - std::mem::replace(&mut previous_height, height)).abs());
            steps += step;
            cliffs += step * step;
            full &= if x == deepest { u64::MAX } else { columns[x] };
        }
        let ready_rows = (full >> heights[deepest]).trailing_ones() as usize;
        sink.amount(Amount::Steps, steps);
        sink.amount(Amount::Cliffs, cliffs);
        sink.amount(Amount::Well, ready_rows.min(6) as i32);
        sink.case(Case::Well, 8 * deepest.min(COLS - 1 - deepest) + ready_rows.min(7));
        let kind = usize::from(self.held == Some(Shape::I)) + 2 * usize::from(holes[deepest] != 0);
        sink.case(Case::ReadyRows, 8 * kind + ready_rows.min(7));
        sink.case(Case::Combo, 5 * self.chain.combo.min(5) as usize + ready_rows.min(4));

        // The right half is read from its wall, so that both halves share their weights.
        let slope = |x: usize| ((heights[x + 1] - heights[x]).clamp(-3, 3) + 3) as usize;
        let slopes: [usize; COLS - 1] = std::array::from_fn(slope);
        let shape = |x: usize| (slopes[x] * SLOPES + slopes[x + 1]) * SLOPES + slopes[x + 2];
        let mirrored = |x: usize| SHAPES - 1 - ((slopes[x + 2] * SLOPES + slopes[x + 1]) * SLOPES + slopes[x]);
        for x in 0..3 {
            sink.case(Case::Surface, x * SHAPES + shape(x));
            sink.case(Case::Surface, x * SHAPES + mirrored(COLS - 4 - x));
        }
        sink.case(Case::Surface, 2 * SHAPES + shape(3));
    }
}

/// Returns the holes of each column.
#[inline(always)]
fn holes(stack: &Stack, heights: &[i8; COLS], top: i8, sink: &mut impl FeatureSink) -> [u64; COLS] {
    let sky = |x: usize| heights.get(x).map_or(0, |&height| u64::MAX << height);
    let holes: [u64; COLS] = std::array::from_fn(|x| !stack.0[x] & !sky(x));
    let rows = holes.iter().fold(0, |rows, column| rows | column);
    let highest_row = rows.bit_length();
    let [mut count, mut cover, mut roofs, mut overhangs, mut burial, mut digging] = [0; 6];
    for (x, &column_holes) in holes.iter().enumerate().filter(|(_, holes)| **holes != 0) {
        let above_highest = i32::from(heights[x] - column_holes.bit_length());
        let open_sides = sky(x.wrapping_sub(1)) & sky(x.wrapping_sub(2)) | sky(x + 1) & sky(x + 2);
        count += column_holes.count_ones() as i32;
        cover += above_highest.min(6);
        roofs += (column_holes & stack.0[x] >> 1).count_ones() as i32;
        overhangs += (column_holes & open_sides).count_ones() as i32;
        burial += (stack.0[x] >> column_holes.trailing_zeros()).count_ones() as i32;
        if column_holes.bit_length() == highest_row {
            digging = digging.max(above_highest);
        }
    }
    sink.amount(Amount::Holes, count);
    sink.amount(Amount::RowsWithHoles, rows.count_ones() as i32);
    sink.amount(Amount::Cover, cover);
    sink.amount(Amount::Roofs, roofs);
    sink.amount(Amount::Overhangs, overhangs);
    sink.amount(Amount::Burial, burial);
    sink.case(Case::RowsWithHoles, 8 * (top as usize / 4).min(4) + (rows.count_ones() as usize).min(7));
    sink.case(Case::Overhangs, overhangs as usize);
    sink.case(Case::Digging, digging as usize);
    holes
}

#[inline(always)]
fn heights_of(stack: &Stack) -> [i8; COLS] {
    let mut heights = [0; COLS];
    for (height, &column) in heights.iter_mut().zip(&stack.0) {
        *height = column.bit_length();
    }
    heights
}

/// Finds a place for a T to spin into from the surface: flat under a roof, or upright down a notch.
#[inline(always)]
fn find_t_slot(stack: &Stack, heights: &[i8; COLS]) -> Option<Piece> {
    for middle in 1..COLS - 1 {
        for (open, roofed) in [(middle - 1, middle + 1), (middle + 1, middle - 1)] {
            let open_height = heights[open];
            let middle_height = heights[middle];
            if middle_height < open_height && stack.0[roofed] >> (open_height - 1) & 0b111 == 0b101 {
                return Some(Piece { shape: Shape::T, turns: 2, x: middle as i8 - 1, y: open_height - 1 });
            }
            let y = middle_height - 3;
            if y >= 0
                && stack.0[roofed] >> y & 0b11111 == 0b10000
                && stack.0[middle] >> y == 0b101
                && open_height <= middle_height
            {
                let piece = Piece {
                    shape: Shape::T,
                    turns: if roofed > middle { 3 } else { 1 },
                    x: middle.min(roofed) as i8,
                    y,
                };
                // The earlier kicks must fail, or the T would stop short.
                let behind = stack.is_filled([2 * roofed as i8 - middle as i8, middle_height]);
                if behind || open_height < middle_height {
                    return Some(piece);
                }
            }
        }
    }
    None
}
