//! A move made hop by hop, before it is handed in as a whole.

use super::{Hole, Holes, Hop, Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct PartialMove {
    origin: Hole,
    /// Each hole that the marble has landed in.
    landings: Vec<Hole>,
    /// The kinds of hop that are still open. None are after a step, and one is after a hop.
    hops: Vec<Hop>,
}

impl PartialMove {
    pub fn lift(position: &Position, origin: Hole) -> Self {
        Self { origin, landings: Vec::new(), hops: position.options().hop.hops().into() }
    }

    pub fn origin(&self) -> Hole {
        self.origin
    }

    pub fn at(&self) -> Hole {
        self.landings.last().copied().unwrap_or(self.origin)
    }

    /// The move that ending here would make.
    pub fn as_move(&self) -> Option<Move> {
        Some(Move::between(self.origin, *self.landings.last()?))
    }

    /// Where it can go from here and end the move.
    pub fn targets(&self, position: &Position) -> Holes {
        let legal = position.destinations(self.origin);
        if self.landings.is_empty() {
            return legal;
        }
        let chains = self.hops.iter().map(|hop| hop.reach(self.at(), self.others(position), self.visited()));
        chains.fold(Holes::NONE, |all, holes| all | holes) & legal
    }

    /// Takes it to one of its targets by the shortest way. Gives the holes from here to there.
    pub fn go_to(&mut self, position: &Position, to: Hole) -> Vec<Hole> {
        let (from, others) = (self.at(), self.others(position));
        let chains =
            self.hops.iter().filter_map(|&hop| Some((vec![hop], hop.chain(from, to, others, self.visited())?)));
        let (hops, landings) = chains.min_by_key(|(_, chain)| chain.len()).unwrap_or((Vec::new(), vec![to]));
        self.hops = hops;
        self.landings.extend(&landings);
        [vec![from], landings].concat()
    }

    fn others(&self, position: &Position) -> Holes {
        position.occupied() - Holes::of(self.origin)
    }

    fn visited(&self) -> Holes {
        self.landings.iter().copied().chain([self.origin]).collect()
    }
}
