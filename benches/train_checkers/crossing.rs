//! Finds a short crossing of the empty board without any network, for the race network to learn from.
//!
//! A route played backwards on the flipped board is a route too. So two positions that are flipped images of each other
//! join into a crossing, and a beam that favours symmetrical positions finds ladders that self-play never builds.

use std::collections::HashMap;

use recess_rules::{
    Seat,
    checkers::{Hole, Holes, HopRule, Lattice, Options, Reach},
};

const WIDTH: usize = 300_000;
/// A marble that lies on the image of another counts as much as this many rows gained.
const SYMMETRY_BONUS: i32 = 2;

struct Images([Vec<Hole>; 3]);

impl Images {
    const FLIPS: [usize; 2] = [0, 1];
    const MIRROR: usize = 2;

    fn new() -> Self {
        Self([[1, -1], [-1, -1], [-1, 1]].map(|[across, down]| {
            let image = |[x, y]: [i8; 2]| Holes::ALL.iter().find(|hole| hole.offset() == [x * across, y * down]);
            Holes::ALL.iter().filter_map(|hole| image(hole.offset())).collect()
        }))
    }

    fn of(&self, kind: usize, marbles: Holes) -> Holes {
        marbles.iter().map(|hole| self.0[kind][hole.index()]).collect()
    }
}

/// Returns every position of the crossing, from the start to the goal.
pub fn shortest(hop: HopRule) -> Vec<Holes> {
    let images = Images::new();
    // A layer holds positions, each with the one before it.
    let start = Options::default().home(Seat::FIRST);
    let mut layers = vec![vec![(start, start)]];
    loop {
        let last = &layers[layers.len() - 1];
        let mut flipped = HashMap::new();
        for &(marbles, _) in last {
            flipped.extend(Images::FLIPS.map(|flip| (images.of(flip, marbles), (flip, marbles))));
        }
        let mut next = Vec::new();
        let mut least_score = i32::MIN;
        for &(marbles, _) in last {
            let reach = Reach::new(hop, marbles, &Lattice::of(marbles));
            for from in marbles.iter() {
                for to in (reach.of(from) & Holes::not_behind(0, from)).iter() {
                    let after = marbles.moved(from, to);
                    if let Some(&(flip, other)) = flipped.get(&after) {
                        let second_half = route_to(other, &layers).into_iter().rev().map(|back| images.of(flip, back));
                        return route_to(marbles, &layers).into_iter().chain(second_half).collect();
                    }
                    let score = score_of(after, &images);
                    if score >= least_score {
                        next.push((-score, after.min(images.of(Images::MIRROR, after)), after, marbles));
                    }
                }
            }
            if next.len() > 4 * WIDTH {
                keep_best(&mut next);
                least_score = if next.len() == WIDTH { -next[WIDTH - 1].0 } else { least_score };
            }
        }
        keep_best(&mut next);
        layers.push(next.into_iter().map(|(.., after, before)| (after, before)).collect());
    }
}

/// Of a position and its mirror image, only one is kept.
fn keep_best(positions: &mut Vec<(i32, Holes, Holes, Holes)>) {
    positions.sort_unstable();
    positions.dedup_by_key(|position| position.1);
    positions.truncate(WIDTH);
}

fn score_of(marbles: Holes, images: &Images) -> i32 {
    let rows: i32 = marbles.iter().map(|hole| i32::from(hole.offset()[1])).sum();
    let [flipped, turned] = Images::FLIPS.map(|flip| (marbles & images.of(flip, marbles)).len());
    rows + SYMMETRY_BONUS * flipped.max(turned) as i32
}

/// `end` must be in the last layer.
fn route_to(end: Holes, layers: &[Vec<(Holes, Holes)>]) -> Vec<Holes> {
    let mut route = vec![end];
    for layer in layers[1..].iter().rev() {
        route.extend(layer.iter().find(|(after, _)| route.last() == Some(after)).map(|&(_, before)| before));
    }
    route.reverse();
    route
}
