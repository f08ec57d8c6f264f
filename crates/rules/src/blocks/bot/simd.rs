//! The same column of many stacks, side by side, in a form that compiles to vector instructions.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// At sixteen bits each, this many lanes fill the widest vector register.
pub const LANES: usize = 32;

/// Rows as bits, with the top row in the lowest bit, so that the carry of an addition moves down the column.
pub trait Word:
    Copy
    + Default
    + Eq
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ROWS: u32;
    const TOP: Self;

    /// Keeps the lowest rows of a column, still ordered from the floor up.
    fn from_column(column: u64) -> Self;
    fn reversed(self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn popcount(self) -> Self;
}

macro_rules! word {
    ($($word:ty),+) => {$(
        impl Word for $word {
            const ROWS: u32 = Self::BITS;
            const TOP: Self = 1;

            #[inline(always)]
            fn from_column(column: u64) -> Self {
                column as Self
            }

            #[inline(always)]
            fn reversed(self) -> Self {
                self.reverse_bits()
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn popcount(self) -> Self {
                self.count_ones() as Self
            }
        }
    )+};
}

word!(u16, u64);

/// Every method is inlined, or it would not get the instructions that its caller was compiled for.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes<W>(pub [W; LANES]);

impl<W: Word> Lanes<W> {
    #[inline(always)]
    pub fn map(self, change: impl Fn(W) -> W) -> Self {
        self.zip(self, |word, _| change(word))
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, join: impl Fn(W, W) -> W) -> Self {
        for lane in 0..LANES {
            self.0[lane] = join(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = false;
        for lane in 0..LANES {
            any |= self.0[lane] != W::default();
        }
        !any
    }

    /// Adds to these rows all the rows below them that are `free` without a gap.
    #[inline(always)]
    pub fn fill_down(self, free: Self) -> Self {
        self.zip(free, |rows, free| (free.plus(rows) ^ free | rows) & free)
    }
}

impl<W: Word> BitAnd for Lanes<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, W::bitand)
    }
}

impl<W: Word> BitOr for Lanes<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, W::bitor)
    }
}

impl<W: Word> Not for Lanes<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(W::not)
    }
}
