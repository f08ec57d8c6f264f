//! A move made hop by hop, before it is submitted as a whole.

use super::{Hole, Holes, Hop, Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct PartialMove {
    origin: Hole,
    /// Each hole that the marble has landed in.
    landings: Vec<Hole>,
    /// The kinds of hop that are still allowed. After a step there are none, and after a hop only that kind.
    hops: Vec<Hop>,
}

impl PartialMove {
    pub fn pick_up(position: &Position, origin: Hole) -> Self {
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

    /// The holes that the marble can reach from here and end the move in.
    pub fn targets(&self, position: &Position) -> Holes {
        let legal = position.destinations(self.origin);
        if self.landings.is_empty() {
            return legal;
        }
        let chains = self.hops.iter().map(|hop| hop.reach(self.at(), self.others(position), self.visited()));
        chains.fold(Holes::NONE, |all, holes| all | holes) & legal
    }

    /// Moves the marble to one of its targets by the shortest route, and returns the holes of that route.
    pub fn go_to(&mut self, position: &Position, to: Hole) -> Vec<Hole> {
        let from = self.at();
        let others = self.others(position);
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
