//! Trains the large networks of the checkers bot by self-play.
//!
//! `cargo bench --bench train_checkers -- race|duel HOP ROUNDS NODES RATE` goes on from `assets/checkers/HOP-KIND.nnue`, or from
//! random weights if that file is empty, and overwrites it. `NODES` is the search behind each move, and `RATE` the first
//! learning rate. With no arguments it does nothing, so that a plain `cargo bench` changes no file.

mod crossing;
mod duel;
mod learner;
mod race;

use std::{env, fs};

use recess_rules::{
    SeededRng,
    checkers::{HopRule, bot::nnue::Nnue},
};

use self::learner::Learner;

/// A round plays until it has this many positions.
const ROUND_SAMPLES: usize = 50_000;
/// After each round it learns from the positions of this many, chosen at random.
const ROUNDS_KEPT: usize = 20;
const LAST_RATE: f32 = 0.000_05;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [kind, rule, rounds, nodes, rate] = &arguments[..] else { return };
    let hop: HopRule = rule.parse().expect("a hop rule");
    let rounds: usize = rounds.parse().expect("a number of rounds");
    let nodes: u64 = nodes.parse().expect("a number of nodes");
    let first_rate: f32 = rate.parse().expect("a learning rate");
    let self_play = match kind.as_str() {
        "race" => race::self_play,
        "duel" => duel::self_play,
        _ => panic!("the kind is race or duel"),
    };
    let path = format!("{}/../../assets/checkers/{rule}-{kind}.nnue", env!("CARGO_MANIFEST_DIR"));

    let mut rng = SeededRng::stream(rounds as u64, nodes);
    let mut learner = Learner::new(&fs::read(&path).expect("the weights are read"), &mut rng);
    let mut samples = Vec::new();
    let crossing = (kind == "race" && nodes > 0).then(|| crossing::shortest(hop));
    for round in 0..rounds {
        let network = Nnue::from_bytes(&learner.to_bytes());
        let mut fresh = Vec::new();
        let mut games = 0;
        if let Some(crossing) = &crossing {
            race::add_crossing(crossing, &mut fresh);
        }
        while fresh.len() < ROUND_SAMPLES {
            self_play(&network, hop, nodes, &mut rng, &mut fresh);
            games += 1;
        }
        samples.extend(fresh);
        // Positions from a plain choice of moves are cheap, and the network changes fast while it learns from them.
        let rounds_kept = if nodes == 0 { 1 } else { ROUNDS_KEPT };
        samples.drain(..samples.len().saturating_sub(rounds_kept * ROUND_SAMPLES));
        let rate = first_rate + (LAST_RATE - first_rate) * round as f32 / rounds as f32;
        let passes = if nodes == 0 { 1 } else { 4 };
        let error = learner.learn(&samples, passes * ROUND_SAMPLES, rate, &mut rng);
        if (round + 1) % rounds.div_ceil(20) == 0 || round + 1 == rounds {
            println!("round {}: {} positions a game, error {error:.3} moves", round + 1, ROUND_SAMPLES / games);
            fs::write(&path, learner.to_bytes()).expect("the weights are written");
        }
    }
}
