//! Learns the weights of the attacking bot of falling blocks, by self-play and least squares.
//!
//! `cargo bench --bench train_blocks -- RULES ROUNDS WIDTH` goes on from `assets/blocks/RULES.weights`, and overwrites it.
//! With no arguments it does nothing, so that a plain `cargo bench` changes no file.
//!
//! The bot plays the best line for the pieces in sight, takes garbage as a rival would send it, and is then shown new
//! pieces. A position is thus never judged by the pieces that it was built for.

use std::{env, fs};

use recess_rules::{
    SeededRng,
    blocks::{
        COLS, Chain, RuleSet, Shape, Stack,
        bot::{
            BotView, DISCOUNT, SearchEffort, WEIGHT_SCALE, Weights, best_lines,
            features::{FEATURES, FeatureSink, Position},
        },
    },
};
use strum::VariantArray;

const ROUND_TURNS: usize = 2_500;
const PIECES_A_TURN: usize = 6;
/// The rows that come in during a turn are one of these.
const ATTACKS: [u8; 16] = [0, 0, 0, 0, 0, 1, 2, 2, 3, 4, 4, 5, 5, 6, 8, 11];
/// Values are counted from this attack a piece, which keeps them near zero.
const USUAL_ATTACK: f32 = 0.8;
const VALUE_OF_LOSING: f32 = -25.0;
/// Positions are compared on the same pieces, which takes the luck out. A value by itself counts only this much.
const WEIGHT_OF_LEVEL: f64 = 0.2;
/// Each round, what was seen before it counts this much less.
const MEMORY: f64 = 0.8;
/// A weight stays near what it was until it has been seen about this often.
const INERTIA: f64 = 60.0;
/// The weight of a rare case is drawn towards zero, as if it had been seen this often to make no difference.
const SHRINKAGE: f64 = 10.0;

/// All that is left to chance in a turn.
struct Luck {
    pieces: Vec<Shape>,
    holes: [usize; 3],
    attack: u8,
}

impl Luck {
    fn draw(rng: &mut SeededRng) -> Self {
        let mut pieces = Shape::VARIANTS.repeat(2);
        for bag in pieces.chunks_mut(Shape::VARIANTS.len()) {
            rng.shuffle(bag);
        }
        let pieces = pieces[rng.below(Shape::VARIANTS.len())..][..PIECES_A_TURN].to_vec();
        Self { pieces, holes: [(); 3].map(|()| rng.below(COLS)), attack: ATTACKS[rng.below(ATTACKS.len())] }
    }

    /// Returns `None` if the first piece cannot enter.
    fn view_of(&self, position: &Position, rules: RuleSet) -> Option<BotView> {
        let mut stack = position.stack;
        for row in 0..usize::from(position.garbage_rows) {
            for (x, column) in stack.0.iter_mut().enumerate() {
                *column = *column << 1 | u64::from(x != self.holes[row / 4 % self.holes.len()]);
            }
        }
        Some(BotView {
            stack,
            piece: stack.spawn_position(self.pieces[0])?,
            kick: None,
            hold: position.held,
            may_hold: true,
            next: self.pieces[1..].to_vec(),
            bag: None,
            chain: position.chain,
            waiting: self.attack.into(),
            rules: Some(rules),
            has_instant_gravity: false,
        })
    }
}

#[derive(Default)]
struct Features(Vec<(usize, f64)>);

impl FeatureSink for Features {
    fn add(&mut self, index: usize, amount: i32) {
        self.0.push((index, amount.into()));
    }
}

/// The normal equations of a least-squares fit.
struct Equations {
    products: Vec<[f64; FEATURES]>,
    targets: [f64; FEATURES],
}

impl Equations {
    /// The value of `position`, less that of `other`, should come to `target`.
    fn add(&mut self, position: &Position, other: Option<&Position>, target: f32, weight: f64) {
        let mut features = Features::default();
        if let Some(other) = other {
            other.features(true, &mut features);
            for (_, amount) in &mut features.0 {
                *amount = -*amount;
            }
        }
        position.features(true, &mut features);
        for &(row, amount) in &features.0 {
            self.targets[row] += weight * amount * f64::from(target);
            for &(column, other) in &features.0 {
                self.products[row][column] += weight * amount * other;
            }
        }
    }

    fn fade(&mut self) {
        for number in self.products.as_flattened_mut().iter_mut().chain(&mut self.targets) {
            *number *= MEMORY;
        }
    }

    /// Solves them by Gaussian elimination. They are symmetric and positive definite, and so need no pivoting.
    fn solve(&self, previous: &[i16; FEATURES]) -> [i16; FEATURES] {
        let mut rows = self.products.clone();
        let mut targets = self.targets;
        for index in 0..FEATURES {
            rows[index][index] += INERTIA + SHRINKAGE;
            targets[index] += INERTIA * f64::from(previous[index]) / f64::from(WEIGHT_SCALE);
        }
        for pivot in 0..FEATURES {
            let pivot_row = rows[pivot];
            for row in pivot + 1..FEATURES {
                let factor = pivot_row[row] / pivot_row[pivot];
                targets[row] -= factor * targets[pivot];
                for (number, above) in rows[row][row..].iter_mut().zip(&pivot_row[row..]) {
                    *number -= factor * above;
                }
            }
        }
        for row in (0..FEATURES).rev() {
            let known: f64 = (row + 1..FEATURES).map(|column| rows[row][column] * targets[column]).sum();
            targets[row] = (targets[row] - known) / rows[row][row];
        }
        targets.map(|weight| (weight * f64::from(WEIGHT_SCALE)).round() as i16)
    }
}

/// What a position is worth, by the lines that were found from it.
fn value_of(lines: &[(Position, f32)]) -> f32 {
    let usual = USUAL_ATTACK * (1.0 - DISCOUNT.powi(PIECES_A_TURN as i32)) / (1.0 - DISCOUNT);
    lines.first().map_or(VALUE_OF_LOSING, |(_, value)| (DISCOUNT * (value - usual)).max(VALUE_OF_LOSING))
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [name, rounds, width] = &arguments[..] else { return };
    let rules: RuleSet = name.parse().expect("a rule set");
    let rounds: u64 = rounds.parse().expect("a number of rounds");
    let width: usize = width.parse().expect("a width");
    let path = format!("{}/../../assets/blocks/{name}.weights", env!("CARGO_MANIFEST_DIR"));
    let mut weights = Weights::from_bytes(&fs::read(&path).expect("the weights are read"));

    let mut rng = SeededRng::stream(rounds, width as u64);
    let mut equations = Equations { products: vec![[0.0; FEATURES]; FEATURES], targets: [0.0; FEATURES] };
    let effort = SearchEffort::of_width(width);
    let empty = Position { stack: Stack::default(), garbage_rows: 0, chain: Chain::default(), held: Some(Shape::O) };
    let mut beam = vec![(empty, 0.0)];
    for round in 1..=rounds {
        let mut losses = 0;
        let mut total = 0.0;
        for _ in 0..ROUND_TURNS {
            let best = beam[0].0;
            // The search also has to rank stacks that no good line ends in.
            let one_piece = Luck { attack: 0, ..Luck::draw(&mut rng) }.view_of(&best, rules);
            let children = one_piece.map(|view| best_lines(&BotView { next: Vec::new(), ..view }, &weights, effort));
            let others = [rng.pick(&beam), rng.pick(&beam), rng.pick(&children.unwrap_or_default())];

            let luck = Luck::draw(&mut rng);
            let lines_from = |position| {
                luck.view_of(position, rules).map(|view| best_lines(&view, &weights, effort)).unwrap_or_default()
            };
            beam = lines_from(&best);
            let value = value_of(&beam);
            equations.add(&best, None, value, WEIGHT_OF_LEVEL);
            for (other, _) in others.iter().flatten() {
                equations.add(other, Some(&best), value_of(&lines_from(other)) - value, 1.0);
            }
            total += value;
            if beam.is_empty() {
                losses += 1;
                beam.push((empty, 0.0));
            }
        }
        weights.features = equations.solve(&weights.features);
        equations.fade();
        println!("round {round}: a mean value of {:.2}, {losses} losses", total / ROUND_TURNS as f32);
        let bytes = weights.features.map(i16::to_le_bytes);
        fs::write(&path, bytes.as_flattened()).expect("the weights are written");
    }
}
