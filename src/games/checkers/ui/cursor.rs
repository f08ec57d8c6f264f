//! Moves the cursor among the few holes that are worth choosing.

use recess_rules::{
    Dir,
    checkers::{Hole, Holes},
};

use crate::games::checkers::entities::BoardRotation;

/// Left and Right go through `choices` in reading order, so that every one can be reached.
/// Up and Down go to the nearest on the next line that has any.
pub(super) fn next_choice(facing: BoardRotation, choices: Holes, from: Hole, dir: Dir) -> Option<Hole> {
    // In rows down and half-holes across, as seen.
    let place = |hole: Hole| {
        let centre = facing.centre_of(hole);
        ((-centre.y / 0.75_f32.sqrt()).round() as i32, (centre.x * 2.0).round() as i32)
    };
    let (row, across) = place(from);
    let sign = if matches!(dir, Dir::Right | Dir::Down) { 1 } else { -1 };
    let onward = |hole: &Hole| (sign * (place(*hole).0 - row), sign * (place(*hole).1 - across));
    match dir {
        // What lies behind comes last, so that the cursor goes round.
        Dir::Left | Dir::Right => choices.iter().min_by_key(|hole| (onward(hole) <= (0, 0), onward(hole))),
        Dir::Up | Dir::Down => {
            choices.iter().filter(|hole| onward(hole).0 > 0).min_by_key(|hole| (onward(hole).0, onward(hole).1.abs()))
        }
    }
}
