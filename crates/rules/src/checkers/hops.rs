//! Hops and chains of them, under the three rules.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    lattice::{HopMasks, Lattice},
    star::{Hole, Holes},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum HopRule {
    #[default]
    Near,
    Double,
    Long,
}

impl HopRule {
    /// The kinds of hop that the rule allows. A chain uses only one kind.
    pub const fn hops(self) -> &'static [Hop] {
        match self {
            Self::Near => &[Hop::Near],
            Self::Double => &[Hop::Near, Hop::Double],
            Self::Long => &[Hop::Long],
        }
    }
}

/// Answers where each marble of one board can go in a move, by a step or by hops.
#[derive(Clone, Copy)]
pub struct Reach {
    rule: HopRule,
    marbles: Holes,
    hop_masks: HopMasks,
}

impl Reach {
    /// `lattice` must hold the same marbles as `marbles`.
    #[inline]
    pub fn new(rule: HopRule, marbles: Holes, lattice: &Lattice) -> Self {
        Self { rule, marbles, hop_masks: lattice.hop_masks() }
    }

    #[inline]
    pub fn of(&self, from: Hole) -> Holes {
        let chains = |hop: Hop| hop.reach(from, self.marbles - Holes::of(from), Holes::of(from));
        self.steps(from)
            | match self.rule {
                HopRule::Near => self.hop_masks.chain_ends(from),
                HopRule::Double => self.hop_masks.chain_ends(from) | chains(Hop::Double),
                HopRule::Long => chains(Hop::Long),
            }
    }

    /// How many moves these marbles have in all.
    #[inline(always)]
    pub fn count(&self, marbles: Holes) -> u32 {
        let near = |from| self.steps(from).folded().count_ones() + self.hop_masks.chain_bits(from).count_ones();
        match self.rule {
            HopRule::Near => marbles.sum(near),
            HopRule::Double | HopRule::Long => marbles.sum(|from| self.of(from).len()),
        }
    }

    #[inline]
    fn steps(&self, from: Hole) -> Holes {
        from.neighbours() - self.marbles
    }
}

/// In each method, `others` are the marbles that stay where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hop {
    Near,
    Double,
    Long,
}

impl Hop {
    /// Where a single hop can land, if the hole is empty.
    fn landings(self, from: Hole, others: Holes) -> Holes {
        let landing = |direction| {
            let first = from.next(direction);
            let second = first.next(direction);
            match self {
                Self::Near => others.contains(first).then_some(second),
                Self::Double => (others.contains(first) && others.contains(second)).then(|| second.next(direction)),
                Self::Long => long_hop_landing(from, direction, others),
            }
        };
        (0..6).filter_map(landing).collect::<Holes>() & Holes::ALL
    }

    /// Where a chain can end without touching `visited`, which includes `from`.
    pub fn reach(self, from: Hole, others: Holes, visited: Holes) -> Holes {
        let closed = visited | others;
        let mut frontier = self.landings(from, others) - closed;
        let mut seen = closed | frontier;
        while let Some(hole) = frontier.pop_first() {
            let found = self.landings(hole, others) - seen;
            seen |= found;
            frontier |= found;
        }
        seen - closed
    }

    /// The landings of a shortest chain to `to` that does not touch `visited`.
    pub fn chain(self, from: Hole, to: Hole, others: Holes, mut visited: Holes) -> Option<Vec<Hole>> {
        let mut chains = VecDeque::from([vec![from]]);
        while let Some(chain) = chains.pop_front() {
            let found = self.landings(*chain.last()?, others) - others - visited;
            if found.contains(to) {
                return Some([&chain[1..], &[to]].concat());
            }
            visited |= found;
            chains.extend(found.iter().map(|hole| [&chain[..], &[hole]].concat()));
        }
        None
    }
}

/// The hole as far beyond the first marble as `from` is before it, if the way there is clear.
fn long_hop_landing(from: Hole, direction: usize, others: Holes) -> Option<Hole> {
    let empty = Holes::ALL - others;
    let mut line = std::iter::successors(Some(from.next(direction)), |hole| Some(hole.next(direction)));
    let (gap, crossed) = line.by_ref().enumerate().find(|&(_, hole)| !empty.contains(hole))?;
    line.take_while(|&hole| others.contains(crossed) && empty.contains(hole)).nth(gap)
}
