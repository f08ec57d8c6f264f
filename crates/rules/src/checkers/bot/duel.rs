//! A position of a game of two in the best skill's search. Its network has learnt what a move costs the rival, too.

use std::sync::LazyLock;

use multiversion::multiversion;

use super::{
    Candidate,
    estimate::{Turn, advance},
    nnue::{Accumulator, Nnue},
    node::hundredths,
    race,
    search::SearchNode,
};
use crate::{
    checkers::{Hole, Holes, HopRule, Position},
    common::Seat,
};

static NETWORKS: LazyLock<[Nnue; 3]> = LazyLock::new(|| {
    [
        Nnue::from_bytes(include_bytes!("../../../../../assets/checkers/near-duel.nnue")),
        Nnue::from_bytes(include_bytes!("../../../../../assets/checkers/double-duel.nnue")),
        Nnue::from_bytes(include_bytes!("../../../../../assets/checkers/long-duel.nnue")),
    ]
});

/// A value is the number of moves by which the mover will win, less half a move, so that it is the same from both sides.
#[derive(Clone, Copy)]
pub struct DuelNode<'a> {
    network: &'a Nnue,
    position: Position,
    own: Accumulator,
    rival: Accumulator,
}

impl DuelNode<'static> {
    /// Returns `None` unless the game is one that the networks were trained on: two full sets on the large star.
    pub fn new(position: &Position) -> Option<Self> {
        let is_full_set = |seat| position.takes_part(seat) && position.marbles(seat).len() == 10;
        let is_duel = position.options().seats == 2 && is_full_set(Seat(1)) && is_full_set(Seat(2));
        let hop: HopRule = position.options().hop;
        is_duel.then(|| Self::with_network(&NETWORKS[hop as usize], position))
    }
}

impl<'a> DuelNode<'a> {
    pub fn with_network(network: &'a Nnue, position: &Position) -> Self {
        let seen_by = |seat| {
            let own = position.marbles(seat);
            network.accumulator(position.options().corner(seat), own, position.occupied() - own)
        };
        Self { network, position: *position, own: seen_by(position.mover()), rival: seen_by(rival_of(position)) }
    }
}

fn rival_of(position: &Position) -> Seat {
    Seat(3 - position.mover().0)
}

impl SearchNode for DuelNode<'_> {
    fn position(&self) -> &Position {
        &self.position
    }

    fn is_duel(&self) -> bool {
        true
    }

    fn candidates(&self) -> Vec<Candidate> {
        candidates(self)
    }

    #[inline(always)]
    fn evaluate_move(&self, from: Hole, to: Hole) -> Candidate {
        let mover = self.position.mover();
        let options = self.position.options();
        let goal = options.goal(mover);
        // All but one of the goal's holes must be filled before a move can finish.
        let finishes = goal.contains(to)
            && (goal - self.position.occupied()).len() == 1
            && self.position.after_move(from, to).has_finished(mover);
        let value = if finishes {
            let rival = rival_of(&self.position);
            race::moves_needed(options.hop, options.corner(rival), self.position.marbles(rival)).max(1.0) - 0.5
        } else {
            self.network.moves_needed_after(&self.rival, false, from, to)
                - self.network.moves_needed_after(&self.own, true, from, to)
        };
        Candidate { from, to, advance: advance(options.corner(mover), from, to), finishes, value: hundredths(value) }
    }

    fn next_to_search(&self, candidate: &Candidate) -> Self {
        after(self, candidate.from, candidate.to)
    }

    fn static_value(&self) -> i32 {
        let rival = self.network.moves_needed(&self.rival, Turn::JustMoved);
        hundredths(rival - self.network.moves_needed(&self.own, Turn::ToMove))
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
fn candidates(node: &DuelNode) -> Vec<Candidate> {
    let corner = node.position.options().corner(node.position.mover());
    let mut candidates = Vec::with_capacity(80);
    for (from, destinations) in node.position.moves() {
        for to in (destinations & Holes::not_behind(corner, from)).iter() {
            candidates.push(node.evaluate_move(from, to));
        }
    }
    if candidates.is_empty() {
        for (from, destinations) in node.position.moves() {
            candidates.extend(destinations.iter().map(|to| node.evaluate_move(from, to)));
        }
    }
    candidates
}

#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
fn after<'a>(node: &DuelNode<'a>, from: Hole, to: Hole) -> DuelNode<'a> {
    let position = node.position.after_move(from, to);
    let mut next = DuelNode { network: node.network, position, own: node.rival, rival: node.own };
    next.position.advance_turn(|_| true);
    next.network.apply_move(&mut next.own, false, from, to);
    next.network.apply_move(&mut next.rival, true, from, to);
    next
}
