//! What undo keeps of a game: the squares that changed, and not the whole board.

use super::{Board, Kind, Link, Square};
use crate::common::{Cell, Size, Undoable};

const ONE_CELL: Size = Size::new(1, 1).unwrap();

/// Only `relaxed` has undo, so there is one board and its size never changes.
#[derive(Clone, Debug)]
pub struct Snapshot {
    without_board: Link,
    /// The row, column and content of each square that differs in the next game.
    changes: Box<[(u8, u8, Square<Kind>)]>,
}

impl Undoable for Link {
    type Snapshot = Snapshot;

    fn into_snapshot(mut self, next: &Self) -> Snapshot {
        let board = std::mem::replace(&mut self.sides[0].board, Board::filled(ONE_CELL, Square::Empty));
        let changes = board.differences(next.board()).map(|(cell, square)| (cell.row as u8, cell.col as u8, square));
        Snapshot { changes: changes.collect(), without_board: self }
    }

    fn from_snapshot(snapshot: &Snapshot, next: &Self) -> Self {
        let mut board = next.board().clone();
        for &(row, col, square) in &snapshot.changes {
            board[Cell::new(row.into(), col.into())] = square;
        }
        let mut link = snapshot.without_board.clone();
        link.sides[0].board = board;
        link
    }
}
