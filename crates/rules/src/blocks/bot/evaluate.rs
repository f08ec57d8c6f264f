//! How good a stack is, and how good a lock was.

use strum::{EnumCount, VariantArray};

use crate::blocks::{COLS, Chain, Clear, Column, Mode, Piece, Shape, Spin, Stack};

#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Feature {
    /// Empty cells with something above them.
    Holes,
    RowsWithHoles,
    /// Cells that lie on the highest hole of each column.
    Cover,
    /// Changes between filled and empty along the rows.
    Edges,
    /// Differences in height between neighbours, without the deepest column; then their squares.
    Steps,
    Cliffs,
    Height,
    /// Squares of the height above 8, and of that above 13 in the middle, where pieces come in.
    Tall,
    Peril,
    /// Rows that an upright I would clear.
    Well,
    /// A place for a T to spin into, by the rows that it would clear.
    Slot0,
    Slot1,
    Slot2,
    Slot3,
    BackToBack,
    HeldT,
    HeldI,
    /// The rest are of a lock.
    Garbage,
    /// A clear that is neither a quad nor a full spin, and the rows of one.
    Burn,
    BurntRows,
    WastedT,
    SpinSingle,
    Quad,
}

/// By [`Feature`].
#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [f32; Feature::COUNT]);

impl Weights {
    /// Sends as much as it can. `cargo bench --bench blocks -- tune` refines these.
    pub const FIGHTING: Self = Self([
        -0.9, -1.2, -0.25, -0.3, -0.1, -0.02, -0.15, -0.06, -0.5, 0.35, 0.3, 1.3, 3.0, 4.0, 1.5, 0.8, 0.4, 1.2, -1.4,
        -0.4, -1.5, -1.0, -1.0,
    ]);
    /// Only keeps the stack clean and low.
    pub const TIDY: Self = Self([
        -2.0, -3.0, -0.4, -0.5, -0.15, -0.03, -0.3, -0.1, -0.5, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.3, 0.1, 0.0, 0.0,
        0.0, 0.0, 0.0,
    ]);

    pub fn for_mode(mode: Mode) -> Self {
        if mode.is_modern() && !mode.is_race() { Self::FIGHTING } else { Self::TIDY }
    }

    #[inline(always)]
    fn of(&self, feature: Feature, amount: impl Into<i32>) -> f32 {
        self.0[feature as usize] * amount.into() as f32
    }

    #[inline(always)]
    pub fn of_lock(&self, shape: Shape, clear: Clear) -> f32 {
        let is_spin = clear.rows > 0 && clear.spin == Spin::Full;
        let waste = self.of(Feature::WastedT, shape == Shape::T && !is_spin);
        if clear.rows == 0 {
            return waste;
        }
        let kind = match (clear.rows, is_spin) {
            (1, true) => self.of(Feature::SpinSingle, 1),
            (4, _) => self.of(Feature::Quad, 1),
            (rows, false) => self.of(Feature::Burn, 1) + self.of(Feature::BurntRows, rows),
            (_, true) => 0.0,
        };
        waste + kind + self.of(Feature::Garbage, clear.garbage() as u8)
    }

    /// `lift` is the garbage that has risen or will, whose holes nobody knows yet.
    #[inline(always)]
    pub fn of_stack(&self, stack: &Stack, lift: i8, chain: Chain, held: Option<Shape>) -> f32 {
        let (mut stack, mut heights) = (*stack, heights_of(stack));
        let (top, middle) =
            (stack.height() + lift, heights[3..7].iter().fold(0, |top, &height| height.max(top)) + lift);
        let squared = |excess: i8| i32::from(excess.max(0)).pow(2);
        let mut value = self.of(Feature::Height, top)
            + self.of(Feature::Tall, squared(top - 8))
            + self.of(Feature::Peril, squared(middle - 13))
            + self.of(Feature::BackToBack, chain.back_to_back)
            + self.of(Feature::HeldT, held == Some(Shape::T))
            + self.of(Feature::HeldI, held == Some(Shape::I));
        // The rest is judged as it will be once the slots are used, so that their roofs make no holes.
        for _ in 0..if self.0[Feature::Slot2 as usize] > 0.0 { 2 } else { 0 } {
            let Some((after, rows)) = slot(&stack, &heights).map(|piece| stack.with(piece)) else { break };
            value += self.0[Feature::Slot0 as usize + usize::from(rows)];
            if rows < 2 {
                break;
            }
            (stack, heights) = (after, heights_of(&after));
        }
        value + self.of_holes(&stack, &heights) + self.of_surface(&stack, &heights)
    }

    #[inline(always)]
    fn of_holes(&self, stack: &Stack, heights: &[i8; COLS]) -> f32 {
        let (mut holes, mut rows, mut cover) = (0, 0, 0);
        for (column, &height) in stack.0.iter().zip(heights) {
            let own = !column & !(u64::MAX << height);
            (holes, rows) = (holes + own.count_ones(), rows | own);
            cover += if own == 0 { 0 } else { (height - own.bit_length()).min(6) };
        }
        self.of(Feature::Holes, holes as i32)
            + self.of(Feature::RowsWithHoles, rows.count_ones() as i32)
            + self.of(Feature::Cover, cover)
    }

    #[inline(always)]
    fn of_surface(&self, stack: &Stack, heights: &[i8; COLS]) -> f32 {
        let columns = &stack.0;
        let between: u32 = (1..COLS).map(|x| (columns[x - 1] ^ columns[x]).count_ones()).sum();
        let edges = between as i32 - (columns[0].count_ones() + columns[COLS - 1].count_ones()) as i32;
        let deepest =
            (0..COLS).fold(i32::MAX, |least, x| least.min(i32::from(heights[x]) << 4 | x as i32)) as usize & 15;
        let (mut steps, mut cliffs, mut full, mut before) = (0, 0, u64::MAX, heights[usize::from(deepest == 0)]);
        for x in 0..COLS {
            let height = if x == deepest { before } else { heights[x] };
            let step = i32::from((height - std::mem::replace(&mut before, height)).abs());
            (steps, cliffs) = (steps + step, cliffs + step * step);
            full &= if x == deepest { u64::MAX } else { columns[x] };
        }
        let well = (full >> heights[deepest.min(COLS - 1)]).trailing_ones().min(6) as i32;
        self.of(Feature::Edges, edges)
            + self.of(Feature::Steps, steps)
            + self.of(Feature::Cliffs, cliffs)
            + self.of(Feature::Well, well)
    }
}

#[inline(always)]
fn heights_of(stack: &Stack) -> [i8; COLS] {
    let mut heights = [0; COLS];
    heights.iter_mut().zip(stack.0).for_each(|(height, column)| *height = column.bit_length());
    heights
}

/// A T that can be spun in from the surface: flat under a roof, or upright down a notch.
#[inline(always)]
fn slot(stack: &Stack, heights: &[i8; COLS]) -> Option<Piece> {
    for middle in 1..COLS - 1 {
        for (open, roofed) in [(middle - 1, middle + 1), (middle + 1, middle - 1)] {
            let (shelf, ridge) = (heights[open], heights[middle]);
            if ridge < shelf && stack.0[roofed] >> (shelf - 1) & 0b111 == 0b101 {
                return Some(Piece { shape: Shape::T, turns: 2, x: middle as i8 - 1, y: shelf - 1 });
            }
            let y = ridge - 3;
            if y >= 0 && stack.0[roofed] >> y & 0b11111 == 0b10000 && stack.0[middle] >> y == 0b101 && shelf <= ridge {
                let piece = Piece {
                    shape: Shape::T,
                    turns: if roofed > middle { 3 } else { 1 },
                    x: middle.min(roofed) as i8,
                    y,
                };
                // The earlier kicks must fail, or the T would stop short.
                let behind = stack.is_filled([2 * roofed as i8 - middle as i8, ridge]);
                if behind || shelf < ridge {
                    return Some(piece);
                }
            }
        }
    }
    None
}
