//! The final race, in which nobody can help or hinder the mover any more.

use std::collections::HashSet;

use super::{
    estimate::{Evaluation, Network, Turn, advance},
    solver::{Line, Solver},
};
use crate::{
    checkers::{Hole, Holes, Position},
    common::SearchLimit,
};

/// No race is this long, so a beam that gets here is lost.
const LONGEST: usize = 60;
const WIDEST: usize = 1 << 13;

/// Whether every other marble stands still, or is behind all of the mover's and heading away.
pub fn is_race(position: &Position) -> bool {
    let (mover, options) = (position.mover(), position.options());
    let corner = options.corner(mover);
    let rear = position.marbles(mover).iter().map(|hole| hole.reach_towards(corner)).max();
    let has_passed = |seat| {
        options.corner(seat) == (corner + 3) % 6
            && position.marbles(seat).iter().all(|hole| Some(hole.reach_towards(corner)) > rear)
    };
    options.seats_from(mover).skip(1).all(|seat| !position.takes_part(seat) || has_passed(seat))
}

/// The first move of the shortest way home that it can find, if this is a race.
pub fn plan(position: &Position, limit: &SearchLimit) -> Option<(Hole, Hole)> {
    (is_race(position) && limit.nodes > 0).then(|| shortest(position, limit))??.0.first().copied()
}

/// Ever wider beams find a short way home, and the solver then looks for a shorter one. The flag
/// says whether it proved that there is none.
pub fn shortest(position: &Position, limit: &SearchLimit) -> Option<(Line, bool)> {
    let (mut solver, beam_limit) = (Solver::new(position), limit.part(2));
    let (mut best, mut nodes): (Option<Line>, _) = (None, 0);
    for width in std::iter::successors(Some(4), |width| Some(width * 4)).take_while(|&width| width <= WIDEST) {
        let longest = best.as_ref().map_or(LONGEST, |line| line.len() - 1);
        match beam(&solver, width, longest, &beam_limit, &mut nodes) {
            Some(found) => best = found.or(best),
            None => break,
        }
    }
    match solver.solve(best.as_ref().map_or(LONGEST, |line| line.len() - 1), limit) {
        Some(shorter) => Some((shorter.or(best)?, true)),
        None => Some((best?, false)),
    }
}

/// A position of a beam, with the move that led there from one in the layer before.
struct Stage {
    marbles: Holes,
    parent: usize,
    step: (Hole, Hole),
    needs: f32,
}

/// Keeps the `width` most promising positions after each move. `None` if the limit stopped it.
fn beam(solver: &Solver, width: usize, longest: usize, limit: &SearchLimit, nodes: &mut u64) -> Option<Option<Line>> {
    let network = Network::for_rule(solver.hop);
    let mut layers =
        vec![vec![Stage { marbles: solver.start, parent: 0, step: (Hole::CENTRE, Hole::CENTRE), needs: 0.0 }]];
    for left in (0..longest).rev() {
        let mut next = Vec::new();
        for (parent, stage) in layers.last()?.iter().enumerate() {
            *nodes += 1;
            if limit.is_reached(*nodes) {
                return None;
            }
            let outlook = Evaluation::new(network, solver.corner, stage.marbles, solver.scenery);
            for (from, to) in solver.moves(stage.marbles).filter(|&(from, to)| advance(solver.corner, from, to) >= 0) {
                let marbles = stage.marbles.moved(from, to);
                if solver.is_home(marbles) {
                    return Some(Some(trace_back(&layers, parent, (from, to))));
                }
                if solver.outside(marbles) <= left {
                    let needs = outlook.moved(network, true, from, to).moves_needed(network, Turn::JustMoved);
                    next.push(Stage { marbles, parent, step: (from, to), needs });
                }
            }
        }
        let order =
            |a: &Stage, b: &Stage| a.needs.total_cmp(&b.needs).then((a.marbles, a.parent).cmp(&(b.marbles, b.parent)));
        // A position is reached in several ways, so more than `width` are needed to find that many.
        if next.len() > 4 * width {
            next.select_nth_unstable_by(4 * width, order);
            next.truncate(4 * width);
        }
        next.sort_unstable_by(order);
        let mut seen = HashSet::new();
        layers.push(next.into_iter().filter(|stage| seen.insert(stage.marbles)).take(width).collect());
    }
    Some(None)
}

fn trace_back(layers: &[Vec<Stage>], mut index: usize, last: (Hole, Hole)) -> Line {
    let mut line = vec![last];
    for layer in layers[1..].iter().rev() {
        line.push(layer[index].step);
        index = layer[index].parent;
    }
    line.reverse();
    line
}
