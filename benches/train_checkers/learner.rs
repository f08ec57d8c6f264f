//! The weights as floating-point numbers, and gradient descent on them by Adam.

use multiversion::multiversion;
use recess_rules::{
    SeededRng,
    checkers::{
        Holes,
        bot::{
            estimate::{HOLES, ROWS, Turn, mirrored, rotation},
            nnue::{BIAS_ROW, INPUT_SCALE, MOVES_PER_STEP, OUTPUT_SCALE, STORED_UNITS, steps_to_go},
        },
    },
};

const BATCH: usize = 512;
/// A larger error counts as this, so that a stalled game does not undo what was learnt.
const MAX_ERROR: f32 = 1.5;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; STORED_UNITS]);

const ZEROS: Row = Row([0.0; STORED_UNITS]);

/// The board as one seat sees it.
#[derive(Clone, Copy)]
pub struct View {
    pub corner: usize,
    pub own: Holes,
    pub others: Holes,
    pub turn: Turn,
}

/// The moves needed in `view`, less those in `rival`, should come to `target`.
pub struct Sample {
    pub view: View,
    pub rival: Option<View>,
    pub target: f32,
}

pub struct Learner {
    weights: Vec<Row>,
    gradients: Vec<Row>,
    means: Vec<Row>,
    variances: Vec<Row>,
    mirrors: Vec<usize>,
    steps: i32,
}

/// What one half of the units made of a view.
struct Activation {
    rows: [u8; 20],
    count: usize,
    clamped: Row,
    output_row: usize,
    sign: f32,
}

fn scale_of(row: usize) -> f32 {
    if row > BIAS_ROW { OUTPUT_SCALE.into() } else { INPUT_SCALE.into() }
}

impl Learner {
    pub fn new(bytes: &[u8], rng: &mut SeededRng) -> Self {
        let zeros = vec![ZEROS; ROWS];
        let mut weights = zeros.clone();
        let mut stored = bytes.as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)));
        for (index, row) in weights.iter_mut().enumerate() {
            for weight in &mut row.0 {
                let random = (rng.below(2_001) as f32 - 1_000.0) * 1e-4;
                *weight = stored.next().map_or(random, |stored| stored / scale_of(index));
            }
        }
        let mirrors = (0..ROWS).map(mirrored).collect();
        Self { weights, gradients: zeros.clone(), means: zeros.clone(), variances: zeros, mirrors, steps: 0 }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (index, row) in self.weights.iter().enumerate() {
            // An input that never occurs is stored as zeros, which compress well.
            let is_unused = self.steps > 0 && self.variances[index].0 == ZEROS.0;
            let scale = if is_unused { 0.0 } else { scale_of(index) };
            bytes.extend(row.0.iter().flat_map(|weight| ((weight * scale).round() as i16).to_le_bytes()));
        }
        bytes
    }

    /// Learns from `count` of the samples. Returns the root of the mean squared error.
    pub fn learn(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut SeededRng) -> f32 {
        let mut squares = 0.0;
        for _ in 0..count / BATCH {
            for _ in 0..BATCH {
                squares += add_gradient(self, &samples[rng.below(samples.len())]).powi(2);
            }
            descend(self, rate);
        }
        (squares / count as f32).sqrt()
    }

    #[inline(always)]
    fn activate(&self, view: &View, is_mirrored: bool, sign: f32) -> Activation {
        let rotation = rotation(view.corner);
        let mut rows = [0; 20];
        let mut count = 0;
        let mut sums = self.weights[BIAS_ROW];
        for (marbles, first_row) in [(view.own, 0), (view.others, HOLES)] {
            for hole in marbles.iter() {
                let row = first_row + rotation[hole.index()].index();
                let row = if is_mirrored { self.mirrors[row] } else { row };
                rows[count] = row as u8;
                count += 1;
                for (sum, weight) in sums.0.iter_mut().zip(&self.weights[row].0) {
                    *sum += weight;
                }
            }
        }
        for sum in &mut sums.0 {
            *sum = sum.clamp(0.0, 1.0);
        }
        Activation { rows, count, clamped: sums, output_row: view.turn.row(), sign }
    }
}

/// Returns the error of the estimate.
#[multiversion(targets("x86_64+avx512f+bmi1", "x86_64+avx2+bmi1"))]
fn add_gradient(learner: &mut Learner, sample: &Sample) -> f32 {
    let mut activations = Vec::with_capacity(4);
    let mut estimate = 0.0;
    for (view, sign) in [(Some(sample.view), 1.0), (sample.rival, -1.0)] {
        let Some(view) = view else { continue };
        estimate += sign * MOVES_PER_STEP * f32::from(steps_to_go(view.corner, view.own));
        for is_mirrored in [false, true] {
            let activation = learner.activate(&view, is_mirrored, sign);
            let output = &learner.weights[activation.output_row].0;
            // The compiler can keep sixteen running totals in vector registers.
            let mut totals = [0.0; 16];
            for (clamped, output) in activation.clamped.0.as_chunks::<16>().0.iter().zip(output.as_chunks::<16>().0) {
                for lane in 0..16 {
                    totals[lane] += clamped[lane] * clamped[lane] * output[lane];
                }
            }
            estimate += sign * totals.iter().sum::<f32>();
            activations.push(activation);
        }
    }
    let error = estimate - sample.target;
    for activation in &activations {
        let slope = activation.sign * error.clamp(-MAX_ERROR, MAX_ERROR);
        let output = &learner.weights[activation.output_row].0;
        let output_gradients = &mut learner.gradients[activation.output_row].0;
        let mut slopes = ZEROS;
        for (unit, &clamped) in activation.clamped.0.iter().enumerate() {
            output_gradients[unit] += slope * clamped * clamped;
            slopes.0[unit] = if clamped < 1.0 { 2.0 * slope * clamped * output[unit] } else { 0.0 };
        }
        for &row in activation.rows[..activation.count].iter().chain(&[BIAS_ROW as u8]) {
            for (gradient, slope) in learner.gradients[usize::from(row)].0.iter_mut().zip(&slopes.0) {
                *gradient += slope;
            }
        }
    }
    error
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn descend(learner: &mut Learner, rate: f32) {
    learner.steps += 1;
    let rate = rate * (1.0 - 0.999_f32.powi(learner.steps)).sqrt();
    for row in 0..ROWS {
        let limit = if row > BIAS_ROW { 127.0 / scale_of(row) } else { 4.0 };
        let gradients = std::mem::replace(&mut learner.gradients[row], ZEROS).0;
        if gradients == ZEROS.0 {
            continue;
        }
        let means = &mut learner.means[row].0;
        let variances = &mut learner.variances[row].0;
        let weights = &mut learner.weights[row].0;
        for (unit, gradient) in gradients.into_iter().enumerate() {
            // The small terms keep the values from becoming subnormal numbers, which are very slow.
            means[unit] = 0.9 * means[unit] + 0.1 * gradient + 1e-20;
            variances[unit] = 0.999 * variances[unit] + 0.001 * gradient * gradient + 1e-10;
            weights[unit] = (weights[unit] - rate * means[unit] / variances[unit].sqrt()).clamp(-limit, limit);
        }
    }
}
