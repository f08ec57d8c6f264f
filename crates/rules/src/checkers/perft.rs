//! Counts move sequences, to check and time the move generator.

use multiversion::multiversion;

use super::{Holes, Position};
use crate::common::Seat;

/// A pass counts as a move, and a sequence ends early once a seat has finished.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn perft(position: &Position, depth: u8) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return 1 };
    if rest == 0 {
        return last_ply(position);
    }
    // Every move leads to the same next turn, so that part is done once.
    let mut next = *position;
    next.count_move();
    next.advance_turn(|_| true);
    let mover = position.mover();
    let seats = position.options().seats;
    let goals = position.options().seats_from(mover).fold(Holes::NONE, |all, seat| all | position.options().goal(seat));
    let is_over = |next: &Position| (1..=seats).any(|seat| next.has_finished(Seat(seat)));
    let was_over = is_over(&next);
    let mut count = 0;
    let mut has_move = false;
    for (from, destinations) in position.moves() {
        for to in destinations.iter() {
            has_move = true;
            next.move_marble_of(mover, from, to);
            // Only a move into a goal can finish anybody.
            if !((was_over || goals.contains(to)) && is_over(&next)) {
                count += if rest == 1 { last_ply(&next) } else { perft(&next, rest) };
            }
            next.move_marble_of(mover, to, from);
        }
    }
    if has_move || was_over { count } else { perft(&next, rest) }
}

#[inline(always)]
fn last_ply(position: &Position) -> u64 {
    position.count_moves().max(1).into()
}
