//! The seven tetrominoes. Here x grows to the right and y upward, from 0 at the bottom left.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::SKYLINE;
use crate::common::{Cell, Dir};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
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

    /// How many of its four turns cover different cells.
    pub const fn distinct_turns(self) -> u8 {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::L | Self::J => 4,
        }
    }

    #[inline]
    pub fn outline(self, turns: u8) -> &'static Outline {
        &OUTLINES[self as usize][turns as usize % 4]
    }
}

/// A shape after some turns.
#[derive(Clone, Copy)]
pub struct Outline {
    /// The cells are relative to the outline's bottom left, and keep their order through every turn.
    pub cells: [[i8; 2]; 4],
    /// Where that bottom left is in the box that it turns in.
    inset: [i8; 2],
    pub width: i8,
}

/// The side of each [`Shape`]'s rotation box, and its cells there, flat side down. The first cell is the centre.
const BOXES: [(i8, [[i8; 2]; 4]); 7] = [
    (4, [[1, 2], [0, 2], [2, 2], [3, 2]]),
    (2, [[0, 0], [1, 0], [0, 1], [1, 1]]),
    (3, [[1, 1], [0, 1], [2, 1], [1, 2]]),
    (3, [[1, 1], [0, 1], [2, 1], [2, 2]]),
    (3, [[1, 1], [0, 1], [2, 1], [0, 2]]),
    (3, [[1, 1], [0, 1], [1, 2], [2, 2]]),
    (3, [[1, 1], [2, 1], [0, 2], [1, 2]]),
];

static OUTLINES: LazyLock<[[Outline; 4]; 7]> = LazyLock::new(|| {
    BOXES.map(|(side, cells)| {
        [0, 1, 2, 3].map(|turns| {
            let turned = cells.map(|cell| (0..turns).fold(cell, |[x, y], _| [y, side - 1 - x]));
            let inset = [0, 1].map(|axis| turned.iter().fold(side, |least, cell| least.min(cell[axis])));
            let cells = turned.map(|[x, y]| [x - inset[0], y - inset[1]]);
            Outline { cells, inset, width: cells.iter().fold(0, |most, cell| most.max(cell[0] + 1)) }
        })
    })
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    /// Clockwise quarter turns since it appeared, 0 to 3.
    pub turns: u8,
    /// Its leftmost column and its lowest row.
    pub x: i8,
    pub y: i8,
}

impl Piece {
    /// Returns a piece that lies flat side down in the middle, with its lowest cells on `y`.
    pub const fn at_spawn(shape: Shape, y: i8) -> Self {
        Self { shape, turns: 0, x: if matches!(shape, Shape::O) { 4 } else { 3 }, y }
    }

    /// The community's formats name a piece by the cell that it turns about.
    pub fn centred_on(shape: Shape, turns: u8, [x, y]: [i32; 2]) -> Option<Self> {
        let [dx, dy] = shape.outline(turns).cells[0];
        let in_range = |place: i32| i8::try_from(place).ok().filter(|place| (0..64).contains(place));
        Some(Self { shape, turns, x: in_range(x)? - dx, y: in_range(y)? - dy })
    }

    pub fn centre(self) -> [i8; 2] {
        self.points()[0]
    }

    /// Returns the x and y of each cell.
    #[inline]
    pub fn points(self) -> [[i8; 2]; 4] {
        self.shape.outline(self.turns).cells.map(|[x, y]| [self.x + x, self.y + y])
    }

    /// The cells are always in the same order, so that each keeps its identity through a turn.
    pub fn cells(self) -> [Cell; 4] {
        self.points().map(cell_at)
    }

    /// Returns the same piece for all orientations that cover the same cells.
    pub const fn canonical(self) -> Self {
        Self { turns: self.turns % self.shape.distinct_turns(), ..self }
    }

    pub const fn offset(self, [x, y]: [i8; 2]) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    pub const fn moved(self, dir: Dir) -> Self {
        let step = Cell::new(0, 0).step(dir);
        self.offset([step.col as i8, -step.row as i8])
    }

    /// Turns the piece within its rotation box, without kicks.
    pub fn turned(self, quarters: u8) -> Self {
        let turns = (self.turns + quarters) % 4;
        let [before, after] = [self.turns, turns].map(|turns| self.shape.outline(turns).inset);
        Self { turns, ..self }.offset([after[0] - before[0], after[1] - before[1]])
    }
}

/// Rows count from the top visible one. Above it they are negative.
pub fn cell_at([x, y]: [i8; 2]) -> Cell {
    Cell::new((SKYLINE - 1 - y).into(), x.into())
}
