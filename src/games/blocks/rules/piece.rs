//! The seven tetrominoes. Cells are rows and columns of the visible field; above it, rows are negative.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::kit::{Cell, Dir};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Shape {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

impl Shape {
    pub const fn letter(self) -> char {
        b"IOTLJSZ"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
    }

    /// The side of the box that it turns in, and its cells there, flat side down.
    const fn in_box(self) -> (i32, [[i32; 2]; 4]) {
        match self {
            Self::I => (4, [[1, 0], [1, 1], [1, 2], [1, 3]]),
            Self::O => (2, [[0, 0], [0, 1], [1, 0], [1, 1]]),
            Self::T => (3, [[0, 1], [1, 0], [1, 1], [1, 2]]),
            Self::L => (3, [[0, 2], [1, 0], [1, 1], [1, 2]]),
            Self::J => (3, [[0, 0], [1, 0], [1, 1], [1, 2]]),
            Self::S => (3, [[0, 1], [0, 2], [1, 0], [1, 1]]),
            Self::Z => (3, [[0, 0], [0, 1], [1, 1], [1, 2]]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// The top left of its box.
    corner: Cell,
    /// Clockwise quarter turns since it appeared, 0 to 3.
    turns: u8,
}

impl Piece {
    /// With its top cell in the top visible row.
    pub const fn appearing(shape: Shape) -> Self {
        let corner = match shape {
            Shape::I => Cell::new(-1, 3),
            Shape::O => Cell::new(0, 4),
            _ => Cell::new(0, 3),
        };
        Self { shape, corner, turns: 0 }
    }

    /// Always in the same order, so that each cell keeps its identity through a turn.
    pub fn cells(self) -> [Cell; 4] {
        let (side, cells) = self.shape.in_box();
        cells.map(|cell| {
            let [row, col] = (0..self.turns).fold(cell, |[row, col], _| [col, side - 1 - row]);
            Cell::new(self.corner.row + row, self.corner.col + col)
        })
    }

    pub const fn moved(self, dir: Dir) -> Self {
        Self { corner: self.corner.step(dir), ..self }
    }

    pub const fn turned(self, quarter_turns: u8) -> Self {
        Self { turns: (self.turns + quarter_turns) % 4, ..self }
    }
}
