//! How well a bot plays, on a scale of Elo ratings.

use crate::{checkers::Skill, common::SeededRng};

/// One way to play, with its measured rating.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub rating: u16,
    /// `None` searches for a time, on all cores.
    pub(super) nodes: Option<u64>,
    /// The bot overrates each forward move by a random amount up to this, in hundredths of a move.
    pub(super) max_error: i32,
    /// The bot overlooks chains of hops that advance more rows than this.
    pub(super) max_advance: i8,
    /// In a game of two, it judges positions by the large network.
    pub(super) uses_duel_network: bool,
}

const fn profile(rating: u16, nodes: Option<u64>, max_error: i32, max_advance: i8) -> Profile {
    Profile { rating, nodes, max_error, max_advance, uses_duel_network: false }
}

const fn expert(rating: u16, nodes: Option<u64>) -> Profile {
    Profile { uses_duel_network: true, ..profile(rating, nodes, 0, i8::MAX) }
}

/// `cargo bench --bench matches -- profiles` measures the ratings.
pub const PROFILES: [Profile; 14] = [
    profile(400, Some(0), 320, 4),
    profile(560, Some(0), 220, 4),
    profile(670, Some(0), 170, 4),
    profile(800, Some(0), 260, 6),
    profile(970, Some(0), 180, 6),
    profile(1_100, Some(0), 130, 6),
    profile(1_480, Some(0), 100, 8),
    profile(1_820, Some(0), 60, i8::MAX),
    profile(2_270, Some(60), 0, i8::MAX),
    profile(2_510, Some(LONG_SEARCH), 0, i8::MAX),
    expert(2_990, Some(0)),
    expert(3_480, Some(60)),
    expert(3_810, Some(LONG_SEARCH)),
    expert(4_090, None),
];
const LONG_SEARCH: u64 = 1_500;
const SKILL_RATINGS: [u16; 5] = [560, 1_100, 1_820, 2_510, PROFILES[PROFILES.len() - 1].rating];

impl Profile {
    /// A rating between two profiles draws one of them for each move, the nearer more often.
    pub(super) fn for_move(rating: u16, rng: &mut SeededRng) -> Self {
        let next = PROFILES.partition_point(|profile| profile.rating <= rating).clamp(1, PROFILES.len() - 1);
        let [weaker, stronger] = [PROFILES[next - 1], PROFILES[next]];
        let drawn = rng.below((stronger.rating - weaker.rating).into());
        if drawn < rating.saturating_sub(weaker.rating).into() { stronger } else { weaker }
    }

    /// Where the duel network does not apply, a profile that relies on it searches as the best of the others does.
    pub(super) fn without_duel_network(self) -> Self {
        if self.uses_duel_network { Self { nodes: self.nodes.map(|_| LONG_SEARCH), ..self } } else { self }
    }
}

impl Skill {
    pub fn rating(self) -> u16 {
        SKILL_RATINGS[usize::from(u8::from(self) - 1)]
    }
}
