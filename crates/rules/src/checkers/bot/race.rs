//! The final race, in which nobody can help or hinder the mover any more.

use std::collections::HashSet;

use super::{
    estimate::{Network, NetworkAccumulator, Turn, advance},
    solver::{Line, Solver},
};
use crate::{
    checkers::{Hole, Holes, Position},
    common::SearchLimit,
};

/// No race takes this many moves, so a beam search that gets this deep has failed.
const MAX_RACE_MOVES: usize = 60;
const MAX_BEAM_WIDTH: usize = 1 << 13;

/// Whether every other marble stands still, or is behind all of the mover's and heading away.
pub fn is_race(position: &Position) -> bool {
    let mover = position.mover();
    let options = position.options();
    let corner = options.corner(mover);
    let rear = position.marbles(mover).iter().map(|hole| hole.rows_towards(corner)).max();
    let has_passed = |seat| {
        options.corner(seat) == (corner + 3) % 6
            && position.marbles(seat).iter().all(|hole| Some(hole.rows_towards(corner)) > rear)
    };
    options.seats_from(mover).skip(1).all(|seat| !position.takes_part(seat) || has_passed(seat))
}

/// Returns the first move of the shortest route home that can be found, if this is a race.
pub fn plan(position: &Position, limit: &SearchLimit) -> Option<(Hole, Hole)> {
    if !is_race(position) || limit.nodes == 0 {
        return None;
    }
    let (line, _) = shortest(position, limit)?;
    line.first().copied()
}

/// Beam searches of growing width find a short route home, and the solver then looks for a shorter one. The flag
/// says whether it proved that there is none.
pub fn shortest(position: &Position, limit: &SearchLimit) -> Option<(Line, bool)> {
    let mut solver = Solver::new(position);
    let beam_limit = limit.part(2);
    let mut best: Option<Line> = None;
    let mut nodes = 0;
    for width in std::iter::successors(Some(4), |width| Some(width * 4)).take_while(|&width| width <= MAX_BEAM_WIDTH) {
        let max_moves = best.as_ref().map_or(MAX_RACE_MOVES, |line| line.len() - 1);
        match beam(&solver, width, max_moves, &beam_limit, &mut nodes) {
            Some(found) => best = found.or(best),
            None => break,
        }
    }
    match solver.solve(best.as_ref().map_or(MAX_RACE_MOVES, |line| line.len() - 1), limit) {
        Some(shorter) => Some((shorter.or(best)?, true)),
        None => Some((best?, false)),
    }
}

/// A position of a beam, with the move that led there from one in the layer before.
struct BeamNode {
    marbles: Holes,
    parent: usize,
    step: (Hole, Hole),
    moves_needed: f32,
}

/// Keeps the `width` most promising positions after each move. Returns `None` if the limit stopped it.
fn beam(solver: &Solver, width: usize, max_moves: usize, limit: &SearchLimit, nodes: &mut u64) -> Option<Option<Line>> {
    let network = Network::for_rule(solver.hop);
    let mut layers = vec![vec![BeamNode {
        marbles: solver.start,
        parent: 0,
        step: (Hole::CENTRE, Hole::CENTRE),
        moves_needed: 0.0,
    }]];
    for moves_left in (0..max_moves).rev() {
        let mut next = Vec::new();
        for (parent, node) in layers.last()?.iter().enumerate() {
            *nodes += 1;
            if limit.is_reached(*nodes) {
                return None;
            }
            let evaluation = NetworkAccumulator::new(network, solver.corner, node.marbles, solver.obstacles);
            for (from, to) in solver.moves(node.marbles).filter(|&(from, to)| advance(solver.corner, from, to) >= 0) {
                let marbles = node.marbles.moved(from, to);
                if solver.is_home(marbles) {
                    return Some(Some(trace_back(&layers, parent, (from, to))));
                }
                if solver.count_outside_goal(marbles) <= moves_left {
                    let moves_needed = evaluation.moved(network, true, from, to).moves_needed(network, Turn::JustMoved);
                    next.push(BeamNode { marbles, parent, step: (from, to), moves_needed });
                }
            }
        }
        let order = |a: &BeamNode, b: &BeamNode| {
            a.moves_needed.total_cmp(&b.moves_needed).then((a.marbles, a.parent).cmp(&(b.marbles, b.parent)))
        };
        // A position is reached in several ways, so more than `width` are needed to find that many.
        if next.len() > 4 * width {
            next.select_nth_unstable_by(4 * width, order);
            next.truncate(4 * width);
        }
        next.sort_unstable_by(order);
        let mut seen = HashSet::new();
        layers.push(next.into_iter().filter(|node| seen.insert(node.marbles)).take(width).collect());
    }
    Some(None)
}

fn trace_back(layers: &[Vec<BeamNode>], mut index: usize, last: (Hole, Hole)) -> Line {
    let mut line = vec![last];
    for layer in layers[1..].iter().rev() {
        line.push(layer[index].step);
        index = layer[index].parent;
    }
    line.reverse();
    line
}
