//! How good a position is, in rows of garbage that will be sent from it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::features::{Amount, FEATURES, FeatureSink, Position};
use crate::blocks::{Mode, RuleSet};

/// The weight that stands for one row of garbage.
pub const WEIGHT_SCALE: f32 = 1_000.0;

static ATTACKING: LazyLock<[Weights; 4]> = LazyLock::new(|| {
    [
        Weights::from_bytes(include_bytes!("../../../../../assets/blocks/standard.weights")),
        Weights::from_bytes(include_bytes!("../../../../../assets/blocks/multiplier.weights")),
        Weights::from_bytes(include_bytes!("../../../../../assets/blocks/surge.weights")),
        Weights::from_bytes(include_bytes!("../../../../../assets/blocks/all-spin.weights")),
    ]
});

static CLEAN: LazyLock<[Weights; 4]> = LazyLock::new(|| {
    ATTACKING.clone().map(|mut weights| {
        weights.garbage = 1.5;
        weights.features[Amount::Holes as usize] -= (0.3 * WEIGHT_SCALE) as i16;
        weights.features[Amount::RowsWithHoles as usize] -= (0.7 * WEIGHT_SCALE) as i16;
        weights
    })
});

static TIDY: LazyLock<Weights> = LazyLock::new(|| {
    let mut weights = Weights { features: [0; FEATURES], garbage: 0.1, uses_slots: false };
    for (feature, weight) in [
        (Amount::Holes, -2.0),
        (Amount::RowsWithHoles, -3.0),
        (Amount::Cover, -0.4),
        (Amount::Edges, -0.5),
        (Amount::Steps, -0.15),
        (Amount::Cliffs, -0.03),
        (Amount::Height, -0.3),
        (Amount::Tall, -0.1),
        (Amount::Peril, -0.5),
        (Amount::Well, 0.1),
    ] {
        weights.features[feature as usize] = (weight * WEIGHT_SCALE) as i16;
    }
    weights
});

/// What a bot plays for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Style {
    /// Only keeps the stack clean and low.
    Tidy,
    /// Sends as much garbage as it can. `benches/train_blocks.rs` learns its weights.
    Attacking,
    /// Attacks sooner, and makes few holes. A person digs them out far less easily than a bot does.
    Clean,
}

impl Style {
    pub fn for_mode(mode: Mode) -> Self {
        match mode {
            Mode::Classic | Mode::Sprint | Mode::Dig | Mode::Survival | Mode::Master => Self::Tidy,
            Mode::Versus => Self::Attacking,
            _ => Self::Clean,
        }
    }

    /// The style in which hints and the review advise a person.
    pub fn for_advice(mode: Mode) -> Self {
        if mode == Mode::Versus { Self::Clean } else { Self::for_mode(mode) }
    }

    pub fn weights(self, rules: Option<RuleSet>) -> &'static Weights {
        match self {
            Self::Tidy => &TIDY,
            Self::Clean => &CLEAN[rules.unwrap_or_default() as usize],
            Self::Attacking => &ATTACKING[rules.unwrap_or_default() as usize],
        }
    }
}

#[derive(Clone)]
pub struct Weights {
    pub features: [i16; FEATURES],
    /// What a row of garbage is worth when it is sent.
    pub(super) garbage: f32,
    uses_slots: bool,
}

struct Sum<'a> {
    weights: &'a [i16; FEATURES],
    total: i32,
}

impl FeatureSink for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, index: usize, amount: i32) {
        self.total += i32::from(self.weights[index]) * amount;
    }
}

impl Weights {
    /// Reads the weights as little-endian `i16`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut features = [0; FEATURES];
        for (weight, bytes) in features.iter_mut().zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(*bytes);
        }
        Self { features, garbage: 1.0, uses_slots: true }
    }

    #[inline(always)]
    pub(super) fn value(&self, position: &Position) -> f32 {
        let mut sum = Sum { weights: &self.features, total: 0 };
        position.features(self.uses_slots, &mut sum);
        sum.total as f32 * (1.0 / WEIGHT_SCALE)
    }
}
