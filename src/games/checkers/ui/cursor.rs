//! Moves the cursor among the few holes that are worth choosing.

use recess_rules::{
    Dir,
    checkers::{Hole, Holes},
};

use crate::games::checkers::entities::BoardRotation;

/// Left and Right go through `choices` in reading order, so that every one can be reached.
/// Up and Down go to the nearest on the next line that has any.
pub(super) fn next_choice(rotation: BoardRotation, choices: Holes, from: Hole, dir: Dir) -> Option<Hole> {
    let start = rotation.cell_of(from);
    let sign = if matches!(dir, Dir::Right | Dir::Down) { 1 } else { -1 };
    let offset = |hole: &Hole| {
        let cell = rotation.cell_of(*hole);
        (sign * (cell.row - start.row), sign * (cell.col - start.col))
    };
    match dir {
        // Holes behind the cursor sort last, so that the cursor wraps around.
        Dir::Left | Dir::Right => choices.iter().min_by_key(|hole| (offset(hole) <= (0, 0), offset(hole))),
        Dir::Up | Dir::Down => {
            choices.iter().filter(|hole| offset(hole).0 > 0).min_by_key(|hole| (offset(hole).0, offset(hole).1.abs()))
        }
    }
}
