//! A beam search for a short route home, while all other marbles stand still.

use multiversion::multiversion;

use super::{
    estimate::{Network, NetworkAccumulator, Turn, advance},
    nnue::Nnue,
    solver::{Line, PositionSet, Solver},
};
use crate::{
    checkers::{Hole, Holes},
    common::SearchLimit,
};

/// The network that judges positions.
#[derive(Clone, Copy)]
pub enum Guide<'a> {
    FullSetAlone(&'a Nnue),
    General(&'a Network),
}

/// A position of a beam, with the move that led there from one in the layer before.
#[derive(Clone, Copy)]
struct BeamNode {
    moves_needed: f32,
    parent: u32,
    step: (Hole, Hole),
}

/// Keeps the `width` most promising positions after each move. Returns `None` if the limit stopped it.
pub fn beam(
    solver: &Solver,
    guide: Guide,
    width: usize,
    max_moves: usize,
    limit: &SearchLimit,
    nodes: &mut u64,
) -> Option<Option<Line>> {
    // A position is reached in several ways, so more than `width` are needed to find that many.
    let kept = 4 * width;
    let mut layers: Vec<Vec<BeamNode>> = Vec::new();
    let mut positions = vec![solver.start];
    let mut children = Vec::new();
    for moves_left in (0..max_moves).rev() {
        let mut next = Vec::new();
        let mut worst_kept = f32::INFINITY;
        for (parent, &marbles) in (0..).zip(&positions) {
            *nodes += 1;
            if limit.is_reached(*nodes) {
                return None;
            }
            evaluate_moves(solver, guide, marbles, &mut children);
            for &(step, moves_needed) in &children {
                let outside = solver.count_outside_goal(marbles.moved(step.0, step.1));
                if outside == 0 {
                    return Some(Some(trace_back(&layers, parent, step)));
                }
                if moves_needed <= worst_kept && outside <= moves_left {
                    next.push(BeamNode { moves_needed, parent, step });
                }
            }
            if next.len() > 2 * kept {
                worst_kept = next.select_nth_unstable_by(kept, best_first).1.moves_needed;
                next.truncate(kept);
            }
        }
        next.sort_unstable_by(best_first);
        let position_of = |node: &BeamNode| positions[node.parent as usize].moved(node.step.0, node.step.1);
        let mut seen = PositionSet::default();
        let layer: Vec<_> = next.into_iter().filter(|node| seen.insert(position_of(node))).take(width).collect();
        positions = layer.iter().map(position_of).collect();
        layers.push(layer);
    }
    Some(None)
}

fn best_first(a: &BeamNode, b: &BeamNode) -> std::cmp::Ordering {
    a.moves_needed.total_cmp(&b.moves_needed).then_with(|| (a.parent, a.step).cmp(&(b.parent, b.step)))
}

/// Lists the moves that do not go backwards, each with the moves that seem to be needed after it.
#[multiversion(targets("x86_64+avx512bw+avx512vl+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn evaluate_moves(solver: &Solver, guide: Guide, marbles: Holes, moves: &mut Vec<((Hole, Hole), f32)>) {
    moves.clear();
    let onward = solver.moves(marbles).filter(|&(from, to)| advance(solver.corner, from, to) >= 0);
    match guide {
        Guide::FullSetAlone(network) => {
            let board = network.accumulator(solver.corner, marbles, Holes::NONE);
            for (from, to) in onward {
                moves.push(((from, to), network.moves_needed_after(&board, true, from, to)));
            }
        }
        Guide::General(network) => {
            let board = NetworkAccumulator::new(network, solver.corner, marbles, solver.obstacles);
            for (from, to) in onward {
                moves.push(((from, to), board.moved(network, true, from, to).moves_needed(network, Turn::JustMoved)));
            }
        }
    }
}

fn trace_back(layers: &[Vec<BeamNode>], mut index: u32, last: (Hole, Hole)) -> Line {
    let mut line = vec![last];
    for layer in layers.iter().rev() {
        line.push(layer[index as usize].step);
        index = layer[index as usize].parent;
    }
    line.reverse();
    line
}
