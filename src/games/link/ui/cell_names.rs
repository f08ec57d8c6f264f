//! The names of cells, which follow the screen: on a turned board, row A is still the one at the top.

use recess_rules::{Cell, LocalizedText, Size, link::Pair, notation::cell_name, tr};

#[derive(Clone, Copy)]
pub(super) struct CellNames {
    pub board: Size,
    /// Whether the board is shown a quarter turn clockwise.
    pub is_turned: bool,
}

impl CellNames {
    /// The place at the bottom right.
    pub fn last(self) -> Cell {
        let (row, col) = (self.board.rows() - 1, self.board.cols() - 1);
        if self.is_turned { Cell::new(col, row) } else { Cell::new(row, col) }
    }

    pub fn on_screen(self, cell: Cell) -> Cell {
        if self.is_turned { Cell::new(cell.col, self.board.rows() - 1 - cell.row) } else { cell }
    }

    pub fn on_board(self, place: Cell) -> Cell {
        if self.is_turned { Cell::new(self.board.rows() - 1 - place.col, place.row) } else { place }
    }

    pub fn name(self, cell: Cell) -> String {
        cell_name(self.on_screen(cell))
    }

    pub fn pair_text(self, key: &'static str, [from, to]: Pair) -> LocalizedText {
        tr!(key, from = self.name(from), to = self.name(to))
    }
}
