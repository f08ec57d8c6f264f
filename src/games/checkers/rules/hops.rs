//! Hops and chains of them, under the three rules.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::star::{Hole, Holes};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum HopRule {
    #[default]
    Near,
    Double,
    Long,
}

impl HopRule {
    /// The kinds of hop that it allows. A chain keeps to one.
    pub const fn hops(self) -> &'static [Hop] {
        match self {
            Self::Near => &[Hop::OverOne],
            Self::Double => &[Hop::OverOne, Hop::OverTwo],
            Self::Long => &[Hop::OverDistant],
        }
    }
}

/// In each method, `others` are the marbles that stay where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hop {
    OverOne,
    OverTwo,
    OverDistant,
}

impl Hop {
    /// Where a single hop can land.
    fn landings(self, from: Hole, others: Holes) -> Holes {
        let empty = Holes::ALL - others;
        let mut landings = Holes::NONE;
        for way in 0..6 {
            let (first, second) = (from.next(way), from.next(way).next(way));
            let landing = match self {
                Self::OverOne => others.contains(first).then_some(second),
                Self::OverTwo => (others.contains(first) && others.contains(second)).then(|| second.next(way)),
                Self::OverDistant => mirrored(from, way, others),
            };
            landings |= landing.map_or(Holes::NONE, Holes::of);
        }
        landings & empty
    }

    /// Where a chain can end without touching `visited`, which includes `from`.
    pub fn reach(self, from: Hole, others: Holes, visited: Holes) -> Holes {
        let mut seen = visited;
        let mut frontier = Holes::of(from);
        while let Some(hole) = frontier.pop_first() {
            let found = self.landings(hole, others) - seen;
            seen |= found;
            frontier |= found;
        }
        seen - visited
    }

    /// The landings of a shortest chain to `to` that does not touch `visited`.
    pub fn chain(self, from: Hole, to: Hole, others: Holes, mut visited: Holes) -> Option<Vec<Hole>> {
        let mut chains = VecDeque::from([vec![from]]);
        while let Some(chain) = chains.pop_front() {
            let found = self.landings(*chain.last()?, others) - visited;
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
fn mirrored(from: Hole, way: usize, others: Holes) -> Option<Hole> {
    let empty = Holes::ALL - others;
    let mut line = std::iter::successors(Some(from.next(way)), |hole| Some(hole.next(way)));
    let (gap, crossed) = line.by_ref().enumerate().find(|&(_, hole)| !empty.contains(hole))?;
    line.take_while(|&hole| others.contains(crossed) && empty.contains(hole)).nth(gap)
}
