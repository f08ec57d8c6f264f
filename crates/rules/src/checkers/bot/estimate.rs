//! How many moves a seat still needs, as judged by a small network that was tuned by self-play.
//!
//! Its inputs are the holes of the seat's own marbles and of all others, with the board turned so
//! that the seat's goal is at the bottom. `benches/tune.rs` makes the weights.

use std::sync::LazyLock;

use crate::checkers::{Hole, Holes, HopRule};

pub const HIDDEN: usize = 64;
pub const HOLES: usize = 121;
/// The weights have two rows for each hole, then a bias row, then a row for each of the two outputs.
pub const ROWS: usize = 2 * HOLES + 3;
const BIAS_ROW: usize = 2 * HOLES;
/// The network learns only the difference from a baseline of this many moves for each remaining step.
const MOVES_PER_STEP: f32 = 0.3;

/// The stored weight that stands for 1.
pub const WEIGHT_SCALE: f32 = 1_024.0;

pub type Layer = [f32; HIDDEN];

static NETWORKS: LazyLock<[Network; 3]> = LazyLock::new(|| {
    [
        Network::from_bytes(include_bytes!("../../../../../assets/checkers/near.weights")),
        Network::from_bytes(include_bytes!("../../../../../assets/checkers/double.weights")),
        Network::from_bytes(include_bytes!("../../../../../assets/checkers/long.weights")),
    ]
});

/// For each corner, where each hole goes when the board is turned to bring that corner to the top.
static ROTATIONS: LazyLock<[[Hole; 128]; 6]> = LazyLock::new(|| {
    let mut rotations = [[Hole::CENTRE; 128]; 6];
    for (corner, rotation) in rotations.iter_mut().enumerate() {
        for hole in Holes::ALL.iter() {
            let is_image =
                |image: &Hole| (0..2).all(|axis| image.rows_towards(axis) == hole.rows_towards((corner + axis) % 6));
            rotation[hole.index()] = Holes::ALL.iter().find(is_image).unwrap_or(hole);
        }
    }
    rotations
});

pub fn rotation(corner: usize) -> &'static [Hole; 128] {
    &ROTATIONS[corner]
}

/// Returns the row of the weights that stands for the mirror image of this one's input.
pub fn mirrored(row: usize) -> usize {
    match Hole::new((row % HOLES) as u8) {
        // Holes are numbered along their rows, two half-holes apart.
        Some(hole) if row < BIAS_ROW => row.wrapping_add_signed(-isize::from(hole.offset()[0])),
        _ => row,
    }
}

/// The same seat needs one move fewer just after its move than just before, and may have a long hop.
#[derive(Clone, Copy)]
pub enum Turn {
    JustMoved,
    ToMove,
}

impl Turn {
    pub const fn row(self) -> usize {
        BIAS_ROW + 1 + self as usize
    }
}

pub struct Network {
    pub rows: Box<[Layer; ROWS]>,
}

impl Network {
    pub fn for_rule(hop: HopRule) -> &'static Self {
        &NETWORKS[hop as usize]
    }

    /// Reads the weights row by row, as little-endian `i16`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = Box::new([[0.0; HIDDEN]; ROWS]);
        for (weight, bytes) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*bytes)) / WEIGHT_SCALE;
        }
        Self { rows }
    }
}

/// Steps to the farthest hole of the goal, for the seat that starts in `corner`.
#[inline]
pub fn steps_to_tip(corner: usize, hole: Hole) -> i8 {
    let reach = |turn: usize| hole.rows_towards((corner + turn) % 6);
    (reach(0) + 8).max(reach(1) + 4).max(reach(5) + 4)
}

/// Rows gained by a move of the seat that starts in `corner`.
pub const fn advance(corner: usize, from: Hole, to: Hole) -> i8 {
    from.rows_towards(corner) - to.rows_towards(corner)
}

/// The board as one seat's network sees it. A move changes only two inputs, so this is updated incrementally.
#[derive(Clone, Copy)]
pub struct NetworkAccumulator {
    pub sums: Layer,
    rotation: &'static [Hole; 128],
    steps_to_go: f32,
}

impl NetworkAccumulator {
    pub fn new(network: &Network, corner: usize, own: Holes, others: Holes) -> Self {
        // The holes of a goal lie two steps from its tip on average.
        let steps_to_go = own.iter().map(|hole| f32::from(steps_to_tip(corner, hole) - 2)).sum();
        let mut evaluation = Self { sums: [0.0; HIDDEN], rotation: &ROTATIONS[corner], steps_to_go };
        for input in evaluation.inputs(own, others) {
            for (sum, weight) in evaluation.sums.iter_mut().zip(&network.rows[input]) {
                *sum += weight;
            }
        }
        evaluation
    }

    pub fn inputs(&self, own: Holes, others: Holes) -> impl Iterator<Item = usize> + use<> {
        let rotation = self.rotation;
        let rows =
            move |marbles: Holes, first: usize| marbles.iter().map(move |hole| first + rotation[hole.index()].index());
        rows(own, 0).chain(rows(others, HOLES)).chain([BIAS_ROW])
    }

    #[inline]
    pub fn moved(&self, network: &Network, is_own: bool, from: Hole, to: Hole) -> Self {
        let [from, to] = [from, to].map(|hole| self.rotation[hole.index()]);
        let [left, entered] = [from, to].map(|hole| &network.rows[hole.index() + if is_own { 0 } else { HOLES }]);
        let gained = if is_own { steps_to_tip(0, from) - steps_to_tip(0, to) } else { 0 };
        let sums = std::array::from_fn(|unit| self.sums[unit] - left[unit] + entered[unit]);
        Self { sums, rotation: self.rotation, steps_to_go: self.steps_to_go - f32::from(gained) }
    }

    #[inline]
    pub fn moves_needed(&self, network: &Network, turn: Turn) -> f32 {
        // The compiler can keep eight running totals in vector registers.
        let mut totals = [0.0; 8];
        for (sums, weights) in self.sums.as_chunks::<8>().0.iter().zip(network.rows[turn.row()].as_chunks::<8>().0) {
            for lane in 0..8 {
                totals[lane] += if sums[lane] > 0.0 { sums[lane] } else { 0.0 } * weights[lane];
            }
        }
        totals.iter().sum::<f32>() + MOVES_PER_STEP * self.steps_to_go
    }
}
