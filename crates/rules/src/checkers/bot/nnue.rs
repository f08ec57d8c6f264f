//! The large networks of the best skill: one hidden layer of whole numbers, which a move updates (an NNUE).
//!
//! The inputs are those of [`super::estimate`]. The second half of the units sees the board mirrored, with the weights
//! of the first half, so mirror images get the same value. `benches/train_checkers` makes the weights.

use super::estimate::{HOLES, ROWS, Turn, mirrored, rotation, steps_to_tip};
use crate::checkers::{Hole, Holes};

/// The units whose weights are stored.
pub const STORED_UNITS: usize = 128;
const UNITS: usize = 2 * STORED_UNITS;
/// The input weight that stands for 1. A unit's sum is clamped between 0 and 1, and then squared.
pub const INPUT_SCALE: i16 = 255;
/// The output weight that stands for 1. No output weight exceeds 127, so that no product overflows.
pub const OUTPUT_SCALE: i16 = 128;
/// The network learns only the difference from a baseline of this many moves for each remaining step.
pub const MOVES_PER_STEP: f32 = 0.2;
pub const BIAS_ROW: usize = 2 * HOLES;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([i16; UNITS]);

pub struct Nnue {
    rows: Box<[Units; ROWS]>,
}

/// The board as one seat sees it.
#[derive(Clone, Copy)]
pub struct Accumulator {
    sums: Units,
    rotation: &'static [Hole; 128],
    steps_to_go: i16,
}

impl Nnue {
    /// Reads the stored half of each row, as little-endian `i16`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = Box::new([Units([0; UNITS]); ROWS]);
        for (row, bytes) in bytes.chunks(2 * STORED_UNITS).enumerate() {
            for (unit, bytes) in bytes.as_chunks().0.iter().enumerate() {
                rows[row].0[unit] = i16::from_le_bytes(*bytes);
                rows[mirrored(row)].0[STORED_UNITS + unit] = i16::from_le_bytes(*bytes);
            }
        }
        Self { rows }
    }

    /// `corner` is where the seat with the marbles `own` starts.
    #[inline(always)]
    pub fn accumulator(&self, corner: usize, own: Holes, others: Holes) -> Accumulator {
        let rotation = rotation(corner);
        let mut sums = self.rows[BIAS_ROW];
        for (marbles, first_row) in [(own, 0), (others, HOLES)] {
            for hole in marbles.iter() {
                let row = &self.rows[first_row + rotation[hole.index()].index()];
                for (sum, weight) in sums.0.iter_mut().zip(&row.0) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
        }
        Accumulator { sums, rotation, steps_to_go: steps_to_go(corner, own) }
    }

    /// Returns the rows of the two inputs that a move changes, and the steps that it gains.
    #[inline(always)]
    fn change(&self, board: &Accumulator, is_own: bool, from: Hole, to: Hole) -> (&Units, &Units, i16) {
        let from = board.rotation[from.index() % 128];
        let to = board.rotation[to.index() % 128];
        if is_own {
            (&self.rows[from.index()], &self.rows[to.index()], (steps_to_tip(0, from) - steps_to_tip(0, to)).into())
        } else {
            (&self.rows[HOLES + from.index()], &self.rows[HOLES + to.index()], 0)
        }
    }

    #[inline(always)]
    pub fn apply_move(&self, board: &mut Accumulator, is_own: bool, from: Hole, to: Hole) {
        let (left, entered, gained) = self.change(board, is_own, from, to);
        for unit in 0..UNITS {
            board.sums.0[unit] = board.sums.0[unit].wrapping_sub(left.0[unit]).wrapping_add(entered.0[unit]);
        }
        board.steps_to_go -= gained;
    }

    #[inline(always)]
    pub fn moves_needed(&self, board: &Accumulator, turn: Turn) -> f32 {
        self.output(|unit| board.sums.0[unit], turn, board.steps_to_go)
    }

    /// The same as [`Self::moves_needed`] after [`Self::apply_move`], without a copy of the accumulator.
    #[inline(always)]
    pub fn moves_needed_after(&self, board: &Accumulator, is_own: bool, from: Hole, to: Hole) -> f32 {
        let (left, entered, gained) = self.change(board, is_own, from, to);
        let sum = |unit: usize| board.sums.0[unit].wrapping_sub(left.0[unit]).wrapping_add(entered.0[unit]);
        self.output(sum, if is_own { Turn::JustMoved } else { Turn::ToMove }, board.steps_to_go - gained)
    }

    #[inline(always)]
    fn output(&self, sum: impl Fn(usize) -> i16, turn: Turn, steps_to_go: i16) -> f32 {
        let weights = &self.rows[turn.row()].0;
        let mut total: i32 = 0;
        for (unit, &weight) in weights.iter().enumerate() {
            let clamped = sum(unit).clamp(0, INPUT_SCALE);
            // In this order the first product fits 16 bits, and the rest is one vector instruction.
            total = total.wrapping_add(i32::from(clamped.wrapping_mul(weight)) * i32::from(clamped));
        }
        let scale = f32::from(INPUT_SCALE) * f32::from(INPUT_SCALE) * f32::from(OUTPUT_SCALE);
        total as f32 * (1.0 / scale) + MOVES_PER_STEP * f32::from(steps_to_go)
    }
}

/// The holes of a goal lie two steps from its tip on average.
#[inline(always)]
pub fn steps_to_go(corner: usize, marbles: Holes) -> i16 {
    marbles.iter().map(|hole| i16::from(steps_to_tip(corner, hole) - 2)).sum()
}
