//! A position in a search, and the static evaluation of its moves.

use super::{
    estimate::{Network, NetworkAccumulator, Turn, advance},
    search::SearchNode,
};
use crate::{
    checkers::{Hole, Position},
    common::Seat,
};

/// Values are in hundredths of a move, and more is better for the mover.
pub const MOVE: i32 = 100;
/// A move that really finishes is worth this much more than one that is only estimated to.
const FINISH_BONUS: i32 = 2 * MOVE;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub from: Hole,
    pub to: Hole,
    /// The number of rows that the move gains.
    pub advance: i8,
    pub finishes: bool,
    pub value: i32,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    network: &'a Network,
    position: Position,
    own: NetworkAccumulator,
    /// The rival is set only in a duel, where one seat's loss is the other's gain. With more seats, each considers only
    /// itself.
    rival: Option<(Seat, NetworkAccumulator)>,
}

pub fn evaluation_of(network: &Network, position: &Position, seat: Seat) -> NetworkAccumulator {
    let own = position.marbles(seat);
    NetworkAccumulator::new(
        network,
        position.options().corner(seat),
        own,
        (position.occupied() & position.options().star().holes) - own,
    )
}

impl Node<'static> {
    pub fn new(position: &Position) -> Self {
        Self::with_network(Network::for_rule(position.options().hop), position)
    }
}

impl<'a> Node<'a> {
    pub fn with_network(network: &'a Network, position: &Position) -> Self {
        let mover = position.mover();
        let options = position.options();
        let mut others = options.seats_from(mover).skip(1).filter(|&seat| position.takes_part(seat));
        let rival = others.next().filter(|&seat| others.next().is_none() && options.partner(mover) != Some(seat));
        let evaluation = |seat| evaluation_of(network, position, seat);
        Self { network, position: *position, own: evaluation(mover), rival: rival.map(|seat| (seat, evaluation(seat))) }
    }

    /// The position for the next seat. A seat that finishes leaves the board.
    pub fn after(&self, candidate: &Candidate) -> Self {
        let Candidate { from, to, finishes, .. } = *candidate;
        let mover = self.position.mover();
        let mut position = self.position.after_move(from, to);
        position.advance_turn(|_| true);
        match self.rival {
            Some((_, rival)) if !finishes => {
                let moved = (mover, self.own.moved(self.network, true, from, to));
                Self {
                    network: self.network,
                    position,
                    own: rival.moved(self.network, false, from, to),
                    rival: Some(moved),
                }
            }
            _ => {
                if finishes {
                    position.remove_marbles(mover);
                }
                Self::with_network(self.network, &position)
            }
        }
    }

    /// The position when the mover is to move again, if each other seat makes its likeliest move.
    fn after_round(&self, candidate: &Candidate) -> Self {
        let mut node = self.after(candidate);
        while node.position.mover() != self.position.mover() {
            match node.candidates().iter().max_by_key(|reply| reply.value) {
                Some(reply) => node = node.after(reply),
                None => {
                    node.position.advance_turn(|_| true);
                    node = Self::with_network(self.network, &node.position);
                }
            }
        }
        node.ignoring_rival()
    }

    /// Evaluates moves by the mover's own progress alone, even in a duel.
    pub fn ignoring_rival(self) -> Self {
        Self { rival: None, ..self }
    }
}

impl SearchNode for Node<'_> {
    fn position(&self) -> &Position {
        &self.position
    }

    fn is_duel(&self) -> bool {
        self.rival.is_some()
    }

    fn candidates(&self) -> Vec<Candidate> {
        let corner = self.position.options().corner(self.position.mover());
        let mut candidates = Vec::with_capacity(64);
        for min_advance in [0, i8::MIN] {
            for (from, destinations) in self.position.moves() {
                let onward = destinations.iter().filter(|&to| advance(corner, from, to) >= min_advance);
                candidates.extend(onward.map(|to| self.evaluate_move(from, to)));
            }
            if !candidates.is_empty() {
                break;
            }
        }
        candidates
    }

    #[inline]
    fn evaluate_move(&self, from: Hole, to: Hole) -> Candidate {
        let mover = self.position.mover();
        let options = self.position.options();
        let own_moves_needed = self.own.moved(self.network, true, from, to).moves_needed(self.network, Turn::JustMoved);
        let rival_moves_needed = self.rival.as_ref().map_or(0.0, |(_, evaluation)| {
            // Half a move for the turn makes the value the same from both sides.
            evaluation.moved(self.network, false, from, to).moves_needed(self.network, Turn::ToMove) - 0.5
        });
        let finishes = options.goal(mover).contains(to)
            && !options.goal(mover).contains(from)
            && self.position.after_move(from, to).has_finished(mover);
        let own_value = if finishes { FINISH_BONUS } else { -hundredths(own_moves_needed) };
        Candidate {
            from,
            to,
            advance: advance(options.corner(mover), from, to),
            finishes,
            value: own_value + hundredths(rival_moves_needed),
        }
    }

    fn next_to_search(&self, candidate: &Candidate) -> Self {
        if self.is_duel() { self.after(candidate) } else { self.after_round(candidate) }
    }

    fn static_value(&self) -> i32 {
        let rival_moves_needed =
            self.rival.map_or(0.0, |(_, evaluation)| evaluation.moves_needed(self.network, Turn::JustMoved) + 0.5);
        hundredths(rival_moves_needed - self.own.moves_needed(self.network, Turn::ToMove))
    }
}

pub(super) fn hundredths(moves: f32) -> i32 {
    (moves * MOVE as f32) as i32
}
