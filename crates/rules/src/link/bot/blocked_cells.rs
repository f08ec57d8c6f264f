//! Which cells of a board are blocked, as bits, for a search that tests paths by the million.

use crate::{
    common::Cell,
    link::{Board, Square},
};

const LINES: usize = u64::BITS as usize;

/// A word for each row and one for each column, the margin included. All beyond the margin is blocked.
#[derive(Clone)]
pub(super) struct BlockedCells([[u64; LINES]; 2]);

fn indices_of(cell: Cell) -> [usize; 2] {
    [cell.row, cell.col].map(|index| (index + 1) as usize % LINES)
}

/// Returns a mask of bit `index` and the runs of open cells on either side of it.
fn open_run_mask(line: u64, index: usize) -> u64 {
    let before = line & !(u64::MAX << index);
    let after = line & (u64::MAX << 1) << index;
    !after & after.wrapping_sub(1) & u64::MAX << (u64::BITS - before.leading_zeros())
}

impl BlockedCells {
    /// Returns `None` if the board's rows or columns do not fit in a word.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let [across, down] =
            [board.size().cols(), board.size().rows()].map(|side| u64::MAX.checked_shl(side as u32 + 2));
        let mut blocked = Self([[across?; LINES], [down?; LINES]]);
        for cell in board.cells_where(|square| square != Square::Empty) {
            blocked.flip(cell);
        }
        Some(blocked)
    }

    pub(super) fn is_blocked(&self, cell: Cell) -> bool {
        let [row, col] = indices_of(cell);
        self.0[0][row] >> col & 1 == 1
    }

    pub(super) fn flip(&mut self, cell: Cell) {
        let [row, col] = indices_of(cell);
        self.0[0][row] ^= 1 << col;
        self.0[1][col] ^= 1 << row;
    }

    /// Does the same as [`are_joined`](crate::link::path::are_joined), but tests all the crossbars at once.
    pub(super) fn joins(&self, a: Cell, b: Cell) -> bool {
        let a = indices_of(a);
        let b = indices_of(b);
        (0..2).any(|axis| {
            let lines = &self.0[axis];
            let first = a[axis].min(b[axis]);
            let last = a[axis].max(b[axis]);
            let bars = open_run_mask(lines[a[axis]], a[1 - axis]) & open_run_mask(lines[b[axis]], b[1 - axis]);
            bars != 0 && first < last && lines[first + 1..last].iter().fold(bars, |bars, line| bars & !line) != 0
        })
    }
}
