//! Proves the fewest moves that bring one seat's marbles home, while all others stand still.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasherDefault, Hasher},
};

use crate::{
    checkers::{Hole, Holes, HopRule, Lattice, Position, Reach},
    common::SearchLimit,
};

pub type Line = Vec<(Hole, Hole)>;

/// No more positions than this are remembered, which bounds the memory.
const MAX_POSITIONS: usize = 3_000_000;

type Distances = HashMap<Holes, u8, BuildHasherDefault<QuickHasher>>;

pub(super) type PositionSet = HashSet<Holes, BuildHasherDefault<QuickHasher>>;

pub struct Solver {
    pub(super) hop: HopRule,
    pub(super) corner: usize,
    pub(super) start: Holes,
    /// Marbles that never move. Those of a seat that has been passed are no help, and are left out.
    pub(super) obstacles: Holes,
    goal: Holes,
    nodes: u64,
}

/// The positions within `depth` moves of one end of the bidirectional search.
struct SearchSide {
    distances: Distances,
    frontier: Vec<Holes>,
    depth: usize,
}

impl SearchSide {
    fn starting_from(frontier: Vec<Holes>) -> Self {
        Self { distances: frontier.iter().map(|&marbles| (marbles, 0)).collect(), frontier, depth: 0 }
    }
}

impl Solver {
    pub fn new(position: &Position) -> Self {
        let mover = position.mover();
        let options = position.options();
        let stationary = options.seats_from(mover).filter(|&seat| !position.takes_part(seat));
        let obstacles = stationary.fold(Holes::ALL - options.star().holes, |all, seat| all | position.marbles(seat));
        Self {
            hop: options.hop,
            corner: options.corner(mover),
            start: position.marbles(mover),
            obstacles,
            goal: options.goal(mover),
            nodes: 0,
        }
    }

    #[inline(always)]
    pub(super) fn moves(&self, marbles: Holes) -> impl Iterator<Item = (Hole, Hole)> + use<> {
        let reach = Reach::new(self.hop, marbles | self.obstacles, &Lattice::of(marbles | self.obstacles));
        marbles.iter().flat_map(move |from| reach.of(from).iter().map(move |to| (from, to)))
    }

    pub(super) fn count_outside_goal(&self, marbles: Holes) -> usize {
        (marbles - self.goal).len() as usize
    }

    pub(super) fn is_home(&self, marbles: Holes) -> bool {
        (marbles - self.goal).is_empty()
    }

    /// Finds a shortest route home, if one has at most `max_moves` moves. The outer `None` means that the search hit
    /// a limit first.
    ///
    /// Every move can be taken back by a move, so it searches from both ends until they meet.
    pub fn solve(&mut self, max_moves: usize, limit: &SearchLimit) -> Option<Option<Line>> {
        let mut forward = SearchSide::starting_from(vec![self.start]);
        let mut backward = SearchSide::starting_from(self.goal_positions());
        let mut meeting = self.is_home(self.start).then_some(self.start);
        while meeting.is_none() {
            if forward.depth + backward.depth >= max_moves
                || forward.frontier.is_empty()
                || backward.frontier.is_empty()
            {
                return Some(None);
            }
            // Each marble that is not where it must end up needs a move of its own.
            meeting = if forward.frontier.len() <= backward.frontier.len() {
                self.expand(&mut forward, &backward, self.goal, max_moves, limit)?
            } else {
                self.expand(&mut backward, &forward, self.start, max_moves, limit)?
            };
        }
        let mut line: Line =
            self.route_to_origin(&forward, meeting?).into_iter().rev().map(|(from, to)| (to, from)).collect();
        line.extend(self.route_to_origin(&backward, meeting?));
        Some(Some(line))
    }

    /// Every way in which the marbles can stand in the goal.
    fn goal_positions(&self) -> Vec<Holes> {
        let with_or_without =
            |sets: Vec<Holes>, hole| sets.into_iter().flat_map(|set| [set, set | Holes::of(hole)]).collect();
        let subsets = (self.goal - self.obstacles).iter().fold(vec![Holes::NONE], with_or_without);
        subsets.into_iter().filter(|set| set.len() == self.start.len()).collect()
    }

    /// Adds a layer to one side of the search. Returns a position that the other side has also reached, if it finds
    /// one.
    fn expand(
        &mut self,
        side: &mut SearchSide,
        other: &SearchSide,
        other_end: Holes,
        max_moves: usize,
        limit: &SearchLimit,
    ) -> Option<Option<Holes>> {
        side.depth += 1;
        let is_last = side.depth + other.depth == max_moves;
        for marbles in std::mem::take(&mut side.frontier) {
            self.nodes += 1;
            if limit.is_reached(self.nodes) || side.distances.len() > MAX_POSITIONS {
                return None;
            }
            for next in self.moves(marbles).map(|(from, to)| marbles.moved(from, to)) {
                if (next - other_end).len() as usize > max_moves - side.depth {
                    continue;
                }
                let meets = other.distances.contains_key(&next);
                if (meets || !is_last) && !side.distances.contains_key(&next) {
                    side.distances.insert(next, side.depth as u8);
                    side.frontier.push(next);
                }
                if meets {
                    return Some(Some(next));
                }
            }
        }
        Some(None)
    }

    fn route_to_origin(&self, side: &SearchSide, mut marbles: Holes) -> Line {
        let distance = side.distances[&marbles];
        let nearer = |distance: u8| {
            let step = self
                .moves(marbles)
                .find(|&(from, to)| side.distances.get(&marbles.moved(from, to)) == Some(&distance))?;
            marbles = marbles.moved(step.0, step.1);
            Some(step)
        };
        (0..distance).rev().filter_map(nearer).collect()
    }
}

/// Positions come from the search, not from an adversary, so a quick hash is safe.
#[derive(Default)]
pub(super) struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u128(byte.into());
        }
    }

    fn write_u128(&mut self, bits: u128) {
        let mixed = (bits ^ u128::from(self.0)).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        self.0 = ((mixed >> 64) as u64 ^ (mixed >> 96) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
