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
            estimate::{Evaluation, HIDDEN, Network, Turn, advance},
        },
    },
};

/// How far a target looks past the next estimate, towards the true count.
const LAMBDA: f32 = 0.7;
/// The share of an error that one step removes falls from the first to the second.
const RATES: [f32; 2] = [0.03, 0.003];
const ENDINGS_FIRST: u32 = 30_000;
/// After so many moves in a row that gain nothing, a game is going in circles.
const STALLED: u8 = 7;
const LONGEST_GAME: u16 = 90;
/// Games are played at these tables in turn. One seat is alone on the board, and 0 is an ending.
const TABLES: [u8; 16] = [2, 0, 1, 2, 3, 0, 2, 0, 2, 4, 0, 2, 1, 2, 0, 6];

/// One turn of a seat.
struct Sample {
    before: Position,
    /// After the move that it thought best.
    after: Position,
    finishes: bool,
    /// Whether it made some other move, to see more of the game.
    explored: bool,
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [rule, games] = &arguments[..] else { return };
    let (hop, games): (HopRule, u32) = (rule.parse().expect("a hop rule"), games.parse().expect("a number of games"));

    let mut rng = SeededRng::new(hop as u64);
    let mut network = Network::from_bytes(&[]);
    network.rows.as_flattened_mut().fill_with(|| (rng.below(2_001) as f32 - 1_000.0) * 1e-4);
    for game in (0..games).progress() {
        let rate = RATES[0] * (RATES[1] / RATES[0]).powf(game as f32 / games as f32);
        // An untrained network never gets home from the start, so it first learns ever longer endings.
        let start = match TABLES[game as usize % TABLES.len()] {
            _ if game < ENDINGS_FIRST => {
                ending(hop, 1 + rng.below(2 + 40 * game as usize / ENDINGS_FIRST as usize), &mut rng)
            }
            0 => ending(hop, 1 + rng.below(50), &mut rng),
            seats => opening(hop, seats),
        };
        for samples in self_play(&network, &start, &mut rng) {
            learn(&mut network, &samples, rate);
        }
    }
    let bytes: Vec<u8> = network.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect();
    fs::write(format!("assets/checkers/{rule}.weights"), bytes).expect("the weights are written");
}

fn opening(hop: HopRule, seats: u8) -> Position {
    let mut start = Position::of(&Setup::new(0, Options { hop, seats: seats.max(2), ..Options::default() }))
        .expect("a legal table");
    if seats == 1 {
        start.remove_marbles(Seat(2));
    }
    start
}

/// One seat, so many random moves back from home.
fn ending(hop: HopRule, moves: usize, rng: &mut SeededRng) -> Position {
    let mut position = opening(hop, 1);
    let (home, goal) = (position.marbles(Seat::FIRST), position.options().goal(Seat::FIRST));
    home.iter().zip(goal.iter()).for_each(|(from, to)| position.carry(from, to));
    for _ in 0..moves {
        let all = position.moves().flat_map(|(from, holes)| holes.iter().map(move |to| (from, to)));
        let back: Vec<_> = all.filter(|&(from, to)| advance(0, from, to) <= 0).collect();
        rng.pick(&back).into_iter().for_each(|(from, to)| position.carry(from, to));
    }
    position
}

/// Each seat's turns, in a game that goes on until all are home or it stalls.
fn self_play(network: &Network, start: &Position, rng: &mut SeededRng) -> [Vec<Sample>; 6] {
    let mut idle_moves = 0;
    // Some games are careless, as people's are.
    let explores_in_100 = [3, 3, 10, 30][rng.below(4)];
    let (mut node, mut samples) = (Node::judged_by(network, start), <[Vec<Sample>; 6]>::default());
    loop {
        // Seats that minded each other would learn to block, and never get home.
        let (before, candidates) = (*node.position(), node.selfish().candidates());
        let best = candidates.iter().max_by_key(|candidate| candidate.value);
        let Some(&best) = best.filter(|_| idle_moves < STALLED && before.moves_made(before.mover()) < LONGEST_GAME)
        else {
            return samples;
        };
        let explored = !best.finishes && rng.below(100) < explores_in_100;
        idle_moves = if best.advance > 0 { 0 } else { idle_moves + 1 };
        let mut after = before;
        after.carry(best.from, best.to);
        samples[before.mover().index()].push(Sample { before, after, finishes: best.finishes, explored });
        node = node.after(&rng.pick(&candidates).filter(|_| explored).unwrap_or(best));
    }
}

/// Temporal differences, from the last turn back to the first.
fn learn(network: &mut Network, samples: &[Sample], rate: f32) {
    // The count of a game that stalled says nothing.
    let lambda = if samples.last().is_some_and(|sample| sample.finishes) { LAMBDA } else { 0.0 };
    let mut later = None;
    for sample in samples.iter().rev() {
        let target = later.filter(|_| !sample.explored);
        let needs = match target {
            _ if sample.finishes => 0.0,
            Some(target) => {
                lambda * target + (1.0 - lambda) * nudge(network, &sample.after, Turn::JustMoved, target, rate)
            }
            None => nudge(network, &sample.after, Turn::JustMoved, 0.0, 0.0).max(1.0),
        };
        nudge(network, &sample.before, Turn::ToMove, needs + 1.0, rate);
        later = Some(needs + 1.0);
    }
}

/// One step of gradient descent for the position's mover. Gives the estimate from before it.
fn nudge(network: &mut Network, position: &Position, turn: Turn, target: f32, rate: f32) -> f32 {
    let own = position.marbles(position.mover());
    let others = position.occupied() - own;
    let outlook = Evaluation::new(network, position.options().corner(position.mover()), own, others);
    let estimate = outlook.moves_needed(network, turn);
    let (output, inputs) = (&mut network.rows[turn.row()], (position.occupied().len() + 1) as f32);
    let active = outlook.sums.iter().zip(&*output).filter(|&(&sum, _)| sum > 0.0);
    let squared_gradient: f32 = active.map(|(sum, weight)| sum * sum + inputs * weight * weight).sum();
    let step = rate * (target - estimate).clamp(-3.0, 3.0) / (squared_gradient + 1.0);
    let slopes: [f32; HIDDEN] =
        std::array::from_fn(|unit| if outlook.sums[unit] > 0.0 { step * output[unit] } else { 0.0 });
    output.iter_mut().zip(outlook.sums).for_each(|(weight, sum)| *weight += step * sum.max(0.0));
    for input in outlook.inputs(own, others) {
        network.rows[input].iter_mut().zip(slopes).for_each(|(weight, slope)| *weight += slope);
    }
    estimate
}
