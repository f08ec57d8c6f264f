//! Counts move sequences, to check and time the move generator.

use super::Position;

/// A pass counts as a move, and a sequence ends early once a seat has finished.
pub fn perft(position: &Position, depth: u8) -> u64 {
    let mut moves = position.moves().filter(|(_, destinations)| !destinations.is_empty()).peekable();
    match (depth, moves.peek()) {
        (0, _) => 1,
        (_, None) => after_move(*position, depth - 1),
        (1, _) => moves.map(|(_, destinations)| u64::from(destinations.len())).sum(),
        _ => moves
            .flat_map(|(from, destinations)| destinations.iter().map(move |to| (from, to)))
            .map(|(from, to)| {
                let mut next = *position;
                next.carry(from, to);
                after_move(next, depth - 1)
            })
            .sum(),
    }
}

fn after_move(mut position: Position, depth: u8) -> u64 {
    position.count_move();
    if position.options().seats_from(position.mover()).any(|seat| position.has_finished(seat)) {
        return u64::from(depth == 0);
    }
    position.hand_on(|_| true);
    perft(&position, depth)
}
