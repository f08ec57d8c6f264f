//! Makes the weights of the checkers bots' estimate, by self-play from random ones.
//!
//! `cargo bench --bench tune -- HOP GAMES` overwrites `assets/checkers/HOP.weights`. With no
//! arguments it does nothing, so that a plain `cargo bench` changes no file.

use std::{env, fs};

use indicatif::ProgressIterator;
use recess_rules::{
    Seat, SeededRng, Setup,
    checkers::{
        HopRule, Options, Position,
        bot::{
            Node,
            estimate::{HIDDEN, Network, NetworkAccumulator, Turn, WEIGHT_SCALE, advance},
            search::SearchNode,
        },
    },
};

/// How far a target looks past the next estimate, towards the true count.
const LAMBDA: f32 = 0.7;
/// The learning rate, the share of an error that one step removes, falls from the first value to the second.
const LEARNING_RATES: [f32; 2] = [0.03, 0.003];
const WARM_UP_ENDGAMES: u32 = 30_000;
/// After this many moves in a row that gain nothing, a game is going in circles.
const MAX_IDLE_MOVES: u8 = 7;
const LONGEST_GAME: u16 = 90;
/// Games use these numbers of seats in turn. With 1 a seat is alone on the board, and 0 stands for an endgame.
const SEAT_COUNTS: [u8; 16] = [2, 0, 1, 2, 3, 0, 2, 0, 2, 4, 0, 2, 1, 2, 0, 6];

/// One turn of a seat.
struct Sample {
    before: Position,
    /// The position after the move that the seat thought best.
    after: Position,
    finishes: bool,
    /// Whether it made some other move, to see more of the game.
    explored: bool,
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [rule, games] = &arguments[..] else { return };
    let hop: HopRule = rule.parse().expect("a hop rule");
    let games: u32 = games.parse().expect("a number of games");

    let mut rng = SeededRng::new(hop as u64);
    let mut network = Network::from_bytes(&[]);
    network.rows.as_flattened_mut().fill_with(|| (rng.below(2_001) as f32 - 1_000.0) * 1e-4);
    for game in (0..games).progress() {
        let rate = LEARNING_RATES[0] * (LEARNING_RATES[1] / LEARNING_RATES[0]).powf(game as f32 / games as f32);
        // An untrained network never gets home from the start, so it first learns ever longer endgames.
        let start = match SEAT_COUNTS[game as usize % SEAT_COUNTS.len()] {
            _ if game < WARM_UP_ENDGAMES => {
                endgame(hop, 1 + rng.below(2 + 40 * game as usize / WARM_UP_ENDGAMES as usize), &mut rng)
            }
            0 => endgame(hop, 1 + rng.below(50), &mut rng),
            seats => opening(hop, seats),
        };
        for samples in self_play(&network, &start, &mut rng) {
            learn(&mut network, &samples, rate);
        }
    }
    let bytes: Vec<u8> = network
        .rows
        .as_flattened()
        .iter()
        .flat_map(|weight| ((weight * WEIGHT_SCALE).round() as i16).to_le_bytes())
        .collect();
    fs::write(format!("{}/../../assets/checkers/{rule}.weights", env!("CARGO_MANIFEST_DIR")), bytes)
        .expect("the weights are written");
}

fn opening(hop: HopRule, seats: u8) -> Position {
    let mut start = Position::of(&Setup::new(0, Options { hop, seats: seats.max(2), ..Options::default() }))
        .expect("a legal table");
    if seats == 1 {
        start.remove_marbles(Seat(2));
    }
    start
}

/// Returns a position with one seat, `moves` random moves back from its goal.
fn endgame(hop: HopRule, moves: usize, rng: &mut SeededRng) -> Position {
    let mut position = opening(hop, 1);
    let home = position.marbles(Seat::FIRST);
    let goal = position.options().goal(Seat::FIRST);
    for (from, to) in home.iter().zip(goal.iter()) {
        position.move_marble(from, to);
    }
    for _ in 0..moves {
        let all = position.moves().flat_map(|(from, holes)| holes.iter().map(move |to| (from, to)));
        let back: Vec<_> = all.filter(|&(from, to)| advance(0, from, to) <= 0).collect();
        if let Some((from, to)) = rng.pick(&back) {
            position.move_marble(from, to);
        }
    }
    position
}

/// Returns each seat's turns in a game that goes on until all are home or it stalls.
fn self_play(network: &Network, start: &Position, rng: &mut SeededRng) -> [Vec<Sample>; 6] {
    let mut idle_moves = 0;
    // Some games are careless, as people's are.
    let explore_percent = [3, 3, 10, 30][rng.below(4)];
    let mut node = Node::with_network(network, start);
    let mut samples = <[Vec<Sample>; 6]>::default();
    loop {
        // Seats that took each other into account would learn to block, and never get home.
        let before = *node.position();
        let candidates = node.ignoring_rival().candidates();
        let Some(&best) = candidates.iter().max_by_key(|candidate| candidate.value) else { return samples };
        if idle_moves >= MAX_IDLE_MOVES || before.moves_made(before.mover()) >= LONGEST_GAME {
            return samples;
        }
        let explored = !best.finishes && rng.below(100) < explore_percent;
        idle_moves = if best.advance > 0 { 0 } else { idle_moves + 1 };
        let mut after = before;
        after.move_marble(best.from, best.to);
        samples[before.mover().index()].push(Sample { before, after, finishes: best.finishes, explored });
        let random = rng.pick(&candidates).unwrap_or(best);
        node = node.after(if explored { &random } else { &best });
    }
}

/// Applies temporal-difference learning, from the last turn back to the first.
fn learn(network: &mut Network, samples: &[Sample], rate: f32) {
    // The move count of a game that stalled says nothing.
    let lambda = if samples.last().is_some_and(|sample| sample.finishes) { LAMBDA } else { 0.0 };
    let mut later = None;
    for sample in samples.iter().rev() {
        let target = if sample.explored { None } else { later };
        let needs = match target {
            _ if sample.finishes => 0.0,
            Some(target) => {
                lambda * target + (1.0 - lambda) * train_step(network, &sample.after, Turn::JustMoved, target, rate)
            }
            None => train_step(network, &sample.after, Turn::JustMoved, 0.0, 0.0).max(1.0),
        };
        train_step(network, &sample.before, Turn::ToMove, needs + 1.0, rate);
        later = Some(needs + 1.0);
    }
}

/// Takes one step of gradient descent for the position's mover. Returns the estimate from before it.
fn train_step(network: &mut Network, position: &Position, turn: Turn, target: f32, rate: f32) -> f32 {
    let own = position.marbles(position.mover());
    let others = position.occupied() - own;
    let evaluation = NetworkAccumulator::new(network, position.options().corner(position.mover()), own, others);
    let estimate = evaluation.moves_needed(network, turn);
    let output = &mut network.rows[turn.row()];
    let inputs = (position.occupied().len() + 1) as f32;
    let active = evaluation.sums.iter().zip(&*output).filter(|&(&sum, _)| sum > 0.0);
    let squared_gradient: f32 = active.map(|(sum, weight)| sum * sum + inputs * weight * weight).sum();
    let step = rate * (target - estimate).clamp(-3.0, 3.0) / (squared_gradient + 1.0);
    let slopes: [f32; HIDDEN] =
        std::array::from_fn(|unit| if evaluation.sums[unit] > 0.0 { step * output[unit] } else { 0.0 });
    for (weight, sum) in output.iter_mut().zip(evaluation.sums) {
        *weight += step * sum.max(0.0);
    }
    for input in evaluation.inputs(own, others) {
        for (weight, slope) in network.rows[input].iter_mut().zip(slopes) {
            *weight += slope;
        }
    }
    estimate
}
