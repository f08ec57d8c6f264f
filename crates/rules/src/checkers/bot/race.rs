//! The final race, in which nobody can help or hinder the mover any more.

use std::sync::LazyLock;

use super::{
    beam::{Guide, beam},
    estimate::{Network, Turn},
    nnue::Nnue,
    solver::{Line, Solver},
};
use crate::{
    checkers::{Hole, Holes, HopRule, Position},
    common::SearchLimit,
};

/// No race takes this many moves, so a beam search that gets this deep has failed.
const MAX_RACE_MOVES: usize = 60;
const MAX_BEAM_WIDTH: usize = 1 << 14;

static NETWORKS: LazyLock<[Nnue; 3]> = LazyLock::new(|| {
    [
        Nnue::from_bytes(include_bytes!("../../../../../assets/checkers/near-race.nnue")),
        Nnue::from_bytes(include_bytes!("../../../../../assets/checkers/double-race.nnue")),
        Nnue::from_bytes(include_bytes!("../../../../../assets/checkers/long-race.nnue")),
    ]
});

/// Estimates the moves that a full set of marbles needs when it is alone on the large star.
pub fn moves_needed(hop: HopRule, corner: usize, marbles: Holes) -> f32 {
    let network = &NETWORKS[hop as usize];
    network.moves_needed(&network.accumulator(corner, marbles, Holes::NONE), Turn::JustMoved)
}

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
    let guide = if solver.obstacles.is_empty() && solver.start.len() == 10 {
        Guide::FullSetAlone(&NETWORKS[solver.hop as usize])
    } else {
        Guide::General(Network::for_rule(solver.hop))
    };
    let beam_limit = limit.part(2);
    let mut best: Option<Line> = None;
    let mut nodes = 0;
    for width in std::iter::successors(Some(4), |width| Some(width * 4)).take_while(|&width| width <= MAX_BEAM_WIDTH) {
        let max_moves = best.as_ref().map_or(MAX_RACE_MOVES, |line| line.len() - 1);
        match beam(&solver, guide, width, max_moves, &beam_limit, &mut nodes) {
            Some(found) => best = found.or(best),
            None => break,
        }
    }
    match solver.solve(best.as_ref().map_or(MAX_RACE_MOVES, |line| line.len() - 1), limit) {
        Some(shorter) => Some((shorter.or(best)?, true)),
        None => Some((best?, false)),
    }
}
