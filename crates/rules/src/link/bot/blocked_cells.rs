//! Which cells of a board are blocked, as bits, for a search that tests paths by the million.

use crate::{
    common::Cell,
    link::{Board, Square},
};

const LINES: usize = u64::BITS as usize;

/// A word for each row and one for each column, the margin included. All beyond the margin is blocked.
#[derive(Clone)]
pub(super) struct BlockedCells([[u64; LINES]; 2]);

fn place_of(cell: Cell) -> [usize; 2] {
    [cell.row, cell.col].map(|index| (index + 1) as usize % LINES)
}

/// `place` and the open cells next to it.
fn run_around(line: u64, place: usize) -> u64 {
    let (before, after) = (line & !(u64::MAX << place), line & (u64::MAX << 1) << place);
    !after & after.wrapping_sub(1) & u64::MAX << (u64::BITS - before.leading_zeros())
}

impl BlockedCells {
    /// `None` if its lines do not fit in a word.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let [across, down] =
            [board.size().cols(), board.size().rows()].map(|side| u64::MAX.checked_shl(side as u32 + 2));
        let mut footprint = Self([[across?; LINES], [down?; LINES]]);
        board.cells_where(|square| square != Square::Empty).into_iter().for_each(|cell| footprint.flip(cell));
        Some(footprint)
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        let [row, col] = place_of(cell);
        self.0[0][row] >> col & 1 == 1
    }

    pub(super) fn flip(&mut self, cell: Cell) {
        let [row, col] = place_of(cell);
        self.0[0][row] ^= 1 << col;
        self.0[1][col] ^= 1 << row;
    }

    /// As [`are_joined`](crate::games::link::rules::path::are_joined) does, but with all the crossbars at once.
    pub(super) fn joins(&self, a: Cell, b: Cell) -> bool {
        let (a, b) = (place_of(a), place_of(b));
        (0..2).any(|axis| {
            let (lines, first, last) = (&self.0[axis], a[axis].min(b[axis]), a[axis].max(b[axis]));
            let bars = run_around(lines[a[axis]], a[1 - axis]) & run_around(lines[b[axis]], b[1 - axis]);
            bars != 0 && first < last && lines[first + 1..last].iter().fold(bars, |bars, line| bars & !line) != 0
        })
    }
}
