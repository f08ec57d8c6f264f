//! Proves the fewest moves that bring one seat's marbles home, while all others stand still.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use crate::{
    checkers::{Hole, Holes, HopRule, Lattice, Position, Reach},
    common::SearchLimit,
};

pub type Line = Vec<(Hole, Hole)>;

/// No more positions than this are remembered, which bounds the memory.
const MOST_POSITIONS: usize = 3_000_000;

type Distances = HashMap<Holes, u8, BuildHasherDefault<QuickHasher>>;

pub struct Solver {
    pub(super) hop: HopRule,
    pub(super) corner: usize,
    pub(super) start: Holes,
    /// Marbles that never move. Those of a seat that has been passed are no help, and are left out.
    pub(super) scenery: Holes,
    goal: Holes,
    nodes: u64,
}

/// The positions within so many moves of one end.
struct Ball {
    distances: Distances,
    rim: Vec<Holes>,
    radius: usize,
}

impl Ball {
    fn around(rim: Vec<Holes>) -> Self {
        Self { distances: rim.iter().map(|&marbles| (marbles, 0)).collect(), rim, radius: 0 }
    }
}

impl Solver {
    pub fn new(position: &Position) -> Self {
        let (mover, options) = (position.mover(), position.options());
        let still = options.seats_from(mover).filter(|&seat| !position.takes_part(seat));
        let scenery = still.fold(Holes::NONE, |all, seat| all | position.marbles(seat));
        Self {
            hop: options.hop,
            corner: options.corner(mover),
            start: position.marbles(mover),
            scenery,
            goal: options.goal(mover),
            nodes: 0,
        }
    }

    pub(super) fn moves(&self, marbles: Holes) -> impl Iterator<Item = (Hole, Hole)> + use<> {
        let reach = Reach::new(self.hop, marbles | self.scenery, &Lattice::of(marbles | self.scenery));
        marbles.iter().flat_map(move |from| reach.of(from).iter().map(move |to| (from, to)))
    }

    pub(super) fn outside(&self, marbles: Holes) -> usize {
        (marbles - self.goal).len() as usize
    }

    pub(super) fn is_home(&self, marbles: Holes) -> bool {
        (marbles - self.goal).is_empty()
    }

    /// A shortest way home, if one has at most `most` moves. The outer `None` is for not knowing.
    ///
    /// Every move can be taken back by a move, so it searches from both ends until they meet.
    pub fn solve(&mut self, most: usize, limit: &SearchLimit) -> Option<Option<Line>> {
        let (mut forward, mut backward) = (Ball::around(vec![self.start]), Ball::around(self.endings()));
        let mut meeting = self.is_home(self.start).then_some(self.start);
        while meeting.is_none() {
            if forward.radius + backward.radius >= most || forward.rim.is_empty() || backward.rim.is_empty() {
                return Some(None);
            }
            // Each marble that is not where it must end up needs a move of its own.
            meeting = if forward.rim.len() <= backward.rim.len() {
                self.grow(&mut forward, &backward, self.goal, most, limit)?
            } else {
                self.grow(&mut backward, &forward, self.start, most, limit)?
            };
        }
        let mut line: Line =
            self.way_to_centre(&forward, meeting?).into_iter().rev().map(|(from, to)| (to, from)).collect();
        line.extend(self.way_to_centre(&backward, meeting?));
        Some(Some(line))
    }

    /// Every way in which the marbles can stand in the goal.
    fn endings(&self) -> Vec<Holes> {
        let with_or_without =
            |sets: Vec<Holes>, hole| sets.into_iter().flat_map(|set| [set, set | Holes::of(hole)]).collect();
        let subsets = (self.goal - self.scenery).iter().fold(vec![Holes::NONE], with_or_without);
        subsets.into_iter().filter(|set| set.len() == self.start.len()).collect()
    }

    /// Adds a layer to one ball. Gives a position that is in the other too, if it comes to one.
    fn grow(
        &mut self,
        ball: &mut Ball,
        other: &Ball,
        other_end: Holes,
        most: usize,
        limit: &SearchLimit,
    ) -> Option<Option<Holes>> {
        ball.radius += 1;
        let is_last = ball.radius + other.radius == most;
        for marbles in std::mem::take(&mut ball.rim) {
            self.nodes += 1;
            if limit.is_reached(self.nodes) || ball.distances.len() > MOST_POSITIONS {
                return None;
            }
            for next in self.moves(marbles).map(|(from, to)| marbles.moved(from, to)) {
                if (next - other_end).len() as usize > most - ball.radius {
                    continue;
                }
                let meets = other.distances.contains_key(&next);
                if (meets || !is_last) && !ball.distances.contains_key(&next) {
                    ball.distances.insert(next, ball.radius as u8);
                    ball.rim.push(next);
                }
                if meets {
                    return Some(Some(next));
                }
            }
        }
        Some(None)
    }

    fn way_to_centre(&self, ball: &Ball, mut marbles: Holes) -> Line {
        let distance = ball.distances[&marbles];
        let nearer = |distance: u8| {
            let step = self
                .moves(marbles)
                .find(|&(from, to)| ball.distances.get(&marbles.moved(from, to)) == Some(&distance))?;
            marbles = marbles.moved(step.0, step.1);
            Some(step)
        };
        (0..distance).rev().filter_map(nearer).collect()
    }
}

/// Positions come from the search, not from an adversary, so a quick hash is safe.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u128(byte.into()));
    }

    fn write_u128(&mut self, bits: u128) {
        let mixed = (bits ^ u128::from(self.0)).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        self.0 = ((mixed >> 64) as u64 ^ (mixed >> 96) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
