//! Self-play for the network that judges one set of marbles alone on the board.

use std::sync::atomic::AtomicBool;

use recess_rules::{
    SearchLimit, Seat, SeededRng, Setup,
    checkers::{
        Holes, HopRule, Options, Position,
        bot::{
            beam::{Guide, beam, evaluate_moves},
            estimate::{Turn, advance},
            nnue::Nnue,
            solver::Solver,
        },
    },
};

use crate::learner::{Sample, View};

/// How far a target looks past the next estimate, towards the true count.
const LAMBDA: f32 = 0.5;
const LONGEST_GAME: usize = 50;
/// The number of games that branch off each route that a beam search has found.
const BRANCHES: usize = 12;
const CROSSING_REPEATS: usize = 10;

/// With `width` above 0, a beam search of that width shows the network routes that it would not take by itself.
pub fn self_play(network: &Nnue, hop: HopRule, width: u64, rng: &mut SeededRng, samples: &mut Vec<Sample>) {
    let mut position = start(hop, rng);
    let solver = Solver::new(&position);
    let guide = Guide::FullSetAlone(network);
    let never = AtomicBool::new(false);
    let limit = SearchLimit::nodes(u64::MAX, &never);
    let Some(Some(line)) = beam(&solver, guide, width as usize, LONGEST_GAME, &limit, &mut 0) else {
        return play_out(&position, guide, rng, samples);
    };
    for (index, &(from, to)) in line.iter().enumerate() {
        samples.push(sample(position.marbles(Seat::FIRST), (line.len() - index) as f32));
        if rng.below(line.len()) < BRANCHES * width as usize / 256 {
            play_out(&position, guide, rng, samples);
        }
        position.move_marble(from, to);
    }
}

/// A crossing is learnt together with itself played backwards.
pub fn add_crossing(crossing: &[Holes], samples: &mut Vec<Sample>) {
    let moves = crossing.len() - 1;
    for _ in 0..CROSSING_REPEATS {
        for (made, &marbles) in crossing.iter().enumerate() {
            samples.push(sample(marbles, (moves - made) as f32));
            let backwards = sample(marbles, made as f32);
            samples.push(Sample { view: View { corner: 3, ..backwards.view }, ..backwards });
        }
    }
}

fn sample(own: Holes, target: f32) -> Sample {
    Sample { view: View { corner: 0, own, others: Holes::NONE, turn: Turn::JustMoved }, rival: None, target }
}

/// Returns a position some random moves on from the start, or back from the goal.
fn start(hop: HopRule, rng: &mut SeededRng) -> Position {
    let mut position = Position::of(&Setup::new(0, Options { hop, ..Options::default() })).expect("a legal table");
    position.remove_marbles(Seat(2));
    let (direction, moves) =
        if rng.below(2) == 0 { (1, rng.below(6).pow(2) / 2) } else { (-1, 1 + rng.below(8).pow(2)) };
    if direction < 0 {
        let options = *position.options();
        for (from, to) in options.home(Seat::FIRST).iter().zip(options.goal(Seat::FIRST).iter()) {
            position.move_marble(from, to);
        }
    }
    for _ in 0..moves {
        let all = position.moves().flat_map(|(from, holes)| holes.iter().map(move |to| (from, to)));
        let onward: Vec<_> = all.filter(|&(from, to)| direction * advance(0, from, to) >= 0).collect();
        if let Some((from, to)) = rng.pick(&onward) {
            position.move_marble(from, to);
        }
    }
    position
}

/// Plays the best move, or now and then another, and takes temporal-difference targets from the last move back.
fn play_out(start: &Position, guide: Guide, rng: &mut SeededRng, samples: &mut Vec<Sample>) {
    let solver = Solver::new(start);
    let goal = start.options().goal(Seat::FIRST);
    let explore_percent = [10, 20, 30, 50][rng.below(4)];
    let mut marbles = start.marbles(Seat::FIRST);
    let mut moves = Vec::new();
    let mut turns = Vec::new();
    while marbles != goal && turns.len() < LONGEST_GAME {
        evaluate_moves(&solver, guide, marbles, &mut moves);
        for ((from, to), moves_needed) in &mut moves {
            *moves_needed = moves_needed.max((goal - marbles.moved(*from, *to)).len() as f32);
            if marbles.moved(*from, *to) == goal {
                *moves_needed = 0.0;
            }
        }
        moves.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        let Some(&(_, best)) = moves.first() else { break };
        let among = if rng.below(100) < explore_percent { [3, 6, moves.len()][rng.below(3)] } else { 1 };
        let chosen = rng.below(among.min(moves.len()));
        turns.push((marbles, best, chosen == 0));
        marbles = marbles.moved(moves[chosen].0.0, moves[chosen].0.1);
    }
    let mut later = (marbles == goal).then_some(0.0);
    for (marbles, best, was_best) in turns.into_iter().rev() {
        let target = match later {
            Some(later) if was_best => 1.0 + LAMBDA * later + (1.0 - LAMBDA) * best,
            _ => 1.0 + best,
        };
        samples.push(sample(marbles, target.min(LONGEST_GAME as f32)));
        later = Some(target);
    }
}
