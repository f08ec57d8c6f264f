//! A position in a search, and its moves as judged at a glance.

use super::estimate::{Evaluation, Network, Turn, advance};
use crate::{
    checkers::{Hole, Position},
    common::Seat,
};

/// Values are in hundredths of a move, and more is better for the mover.
pub const MOVE: i32 = 100;
/// Being home is worth this much more than being thought to be.
const CERTAINTY: i32 = 2 * MOVE;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub from: Hole,
    pub to: Hole,
    /// Rows gained.
    pub advance: i8,
    pub finishes: bool,
    pub value: i32,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    network: &'a Network,
    position: Position,
    own: Evaluation,
    /// In a duel, where one seat's loss is the other's gain. In a crowd each looks only to itself.
    rival: Option<(Seat, Evaluation)>,
}

pub fn outlook_of(network: &Network, position: &Position, seat: Seat) -> Evaluation {
    let own = position.marbles(seat);
    Evaluation::new(network, position.options().corner(seat), own, position.occupied() - own)
}

impl Node<'static> {
    pub fn new(position: &Position) -> Self {
        Self::judged_by(Network::for_rule(position.options().hop), position)
    }
}

impl<'a> Node<'a> {
    pub fn judged_by(network: &'a Network, position: &Position) -> Self {
        let (mover, options) = (position.mover(), position.options());
        let mut others = options.seats_from(mover).skip(1).filter(|&seat| position.takes_part(seat));
        let rival = others.next().filter(|&seat| others.next().is_none() && options.partner(mover) != Some(seat));
        let outlook = |seat| outlook_of(network, position, seat);
        Self { network, position: *position, own: outlook(mover), rival: rival.map(|seat| (seat, outlook(seat))) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_duel(&self) -> bool {
        self.rival.is_some()
    }

    /// The moves that do not go backwards, or else all that there are.
    pub fn candidates(&self) -> Vec<Candidate> {
        let corner = self.position.options().corner(self.position.mover());
        let mut candidates = Vec::with_capacity(64);
        for least_advance in [0, i8::MIN] {
            for (from, destinations) in self.position.moves() {
                let onward = destinations.iter().filter(|&to| advance(corner, from, to) >= least_advance);
                candidates.extend(onward.map(|to| self.judge(from, to)));
            }
            if !candidates.is_empty() {
                break;
            }
        }
        candidates
    }

    #[inline]
    pub fn judge(&self, from: Hole, to: Hole) -> Candidate {
        let (mover, options) = (self.position.mover(), self.position.options());
        let needs = self.own.moved(self.network, true, from, to).moves_needed(self.network, Turn::JustMoved);
        let rival_needs = self.rival.as_ref().map_or(0.0, |(_, outlook)| {
            // Half a move for the turn makes the value the same from both sides.
            outlook.moved(self.network, false, from, to).moves_needed(self.network, Turn::ToMove) - 0.5
        });
        let finishes = options.goal(mover).contains(to)
            && !options.goal(mover).contains(from)
            && self.moved(from, to).has_finished(mover);
        let own_value = if finishes { CERTAINTY } else { -hundredths(needs) };
        Candidate {
            from,
            to,
            advance: advance(options.corner(mover), from, to),
            finishes,
            value: own_value + hundredths(rival_needs),
        }
    }

    fn moved(&self, from: Hole, to: Hole) -> Position {
        let mut position = self.position;
        position.carry(from, to);
        position.count_move();
        position
    }

    /// The position for the next seat. A seat that finishes leaves the board.
    pub fn after(&self, candidate: &Candidate) -> Self {
        let Candidate { from, to, finishes, .. } = *candidate;
        let (mover, mut position) = (self.position.mover(), self.moved(from, to));
        position.hand_on(|_| true);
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
                Self::judged_by(self.network, &position)
            }
        }
    }

    /// The position when the mover is to move again, if each other seat makes its likeliest move.
    pub fn after_round(&self, candidate: &Candidate) -> Self {
        let mut node = self.after(candidate);
        while node.position.mover() != self.position.mover() {
            match node.candidates().iter().max_by_key(|reply| reply.value) {
                Some(reply) => node = node.after(reply),
                None => {
                    node.position.hand_on(|_| true);
                    node = Self::judged_by(self.network, &node.position);
                }
            }
        }
        node.selfish()
    }

    /// Judges moves by the mover's own needs alone, even in a duel.
    pub fn selfish(self) -> Self {
        Self { rival: None, ..self }
    }

    /// The value for a mover that must pass, or has nothing left to do.
    pub fn standing_value(&self) -> i32 {
        let rival_needs =
            self.rival.map_or(0.0, |(_, outlook)| outlook.moves_needed(self.network, Turn::JustMoved) + 0.5);
        hundredths(rival_needs - self.own.moves_needed(self.network, Turn::ToMove))
    }
}

fn hundredths(moves: f32) -> i32 {
    (moves * MOVE as f32) as i32
}
