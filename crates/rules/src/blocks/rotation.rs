//! How a piece turns: in place, or by the kicks of the Super Rotation System.

use super::{Piece, Shape, Stack};

type Offsets = [[i8; 2]; 5];

/// For a clockwise turn, by the turns that the piece has made before it.
const USUAL: [Offsets; 4] = [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
const LONG: [Offsets; 4] = [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];
/// For a half turn of any piece. Most go back to where the piece was, against a wall or the floor.
const HALF: [Offsets; 4] = [
    [[0, 0], [0, 1], [1, 0], [-1, 0], [0, -1]],
    [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]],
    [[0, 0], [0, -1], [-1, 0], [1, 0], [0, 1]],
    [[0, 0], [-1, 0], [0, 1], [1, 0], [0, -1]],
];

/// Its value is in clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// Which offset a turn used, as far as a spin cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kick {
    Earlier,
    Last,
}

impl Turn {
    pub const QUARTERS: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];

    /// The places that it tries, in order.
    pub fn tries(self, piece: Piece) -> [Piece; 5] {
        let (turned, table) = (piece.turned(self as u8), if piece.shape == Shape::I { &LONG } else { &USUAL });
        let offsets = match self {
            Self::Clockwise => table[usize::from(piece.turns)],
            Self::Half => HALF[usize::from(piece.turns)],
            Self::Anticlockwise => table[usize::from(turned.turns)].map(|[x, y]| [-x, -y]),
        };
        offsets.map(|offset| turned.offset(offset))
    }

    /// `None` if it fits nowhere.
    pub fn of(self, piece: Piece, stack: &Stack, may_kick: bool) -> Option<(Piece, Kick)> {
        let tries = self.tries(piece).into_iter().take(if may_kick { 5 } else { 1 });
        let (index, turned) = tries.enumerate().find(|&(_, turned)| stack.fits(turned))?;
        Some((turned, if index == 4 && self != Self::Half { Kick::Last } else { Kick::Earlier }))
    }
}
