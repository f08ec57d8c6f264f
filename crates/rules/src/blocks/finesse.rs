//! The fewest keys that bring a piece over its place, in an open field.

use std::{collections::VecDeque, sync::LazyLock};

use strum::VariantArray;

use super::{COLS, Key, Piece, SKYLINE, Shape, Stack};

/// Above this the stack may be in the way of the shortest keys.
const HIGHEST_JUDGED: i8 = SKYLINE - 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Tap(Key),
    /// Until the piece is at the wall.
    Hold(Key),
}

const TOUCHES: [Touch; 6] = [
    Touch::Hold(Key::Left),
    Touch::Hold(Key::Right),
    Touch::Tap(Key::Left),
    Touch::Tap(Key::Right),
    Touch::Tap(Key::Cw),
    Touch::Tap(Key::Ccw),
];

/// By turns, then by x.
type Ways = [[Option<Vec<Touch>>; COLS]; 4];

static SHORTEST: LazyLock<Vec<Ways>> = LazyLock::new(|| Shape::VARIANTS.iter().map(|&shape| ways_of(shape)).collect());

fn ways_of(shape: Shape) -> Ways {
    let (open, mut ways, mut seen) = (Stack::default(), Ways::default(), [[false; COLS]; 4]);
    let mut frontier = VecDeque::from([(Piece::appearing(shape, SKYLINE), Vec::new())]);
    while let Some((piece, way)) = frontier.pop_front() {
        if std::mem::replace(&mut seen[usize::from(piece.turns)][piece.x as usize], true) {
            continue;
        }
        for touch @ (Touch::Tap(key) | Touch::Hold(key)) in TOUCHES {
            let steps =
                std::iter::successors(Some(piece), |&piece| key.applied(piece, &open, true).map(|(piece, _)| piece));
            let reached = steps.take(if touch == Touch::Tap(key) { 2 } else { COLS }).last();
            frontier.extend(reached.map(|piece| (piece, [&way[..], &[touch]].concat())));
        }
        ways[usize::from(piece.plain().turns)][piece.x as usize].get_or_insert(way);
    }
    ways
}

/// `None` for a place that a plain drop does not reach, where any keys are right.
pub fn shortest(piece: Piece, stack: &Stack) -> Option<&'static [Touch]> {
    let is_plain = stack.height() <= HIGHEST_JUDGED && stack.landing(Piece { y: SKYLINE, ..piece }) == piece;
    SHORTEST[piece.shape as usize][usize::from(piece.plain().turns)][piece.x as usize].as_deref().filter(|_| is_plain)
}
