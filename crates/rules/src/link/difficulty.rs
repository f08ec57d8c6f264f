//! Easy and hard deals.
//!
//! Each pair of the dealer's order shares its kind with one other, and a tile of one may happen to
//! join a tile of the other. An easy deal couples pairs that often do, so that many moves are open
//! along the way; a hard one couples pairs that hardly ever do.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    Kind, Pair, Shift,
    board::Map,
    clearing::{Clearing, Tracker},
    path::are_joined,
};
use crate::common::SeededRng;

/// How many points of the dealer's order are sampled.
const SNAPSHOT_COUNT: usize = 8;
/// How many partners are considered for each pair.
const CANDIDATE_COUNT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Normal,
    Easy,
    Hard,
}

impl Difficulty {
    /// Puts the kinds in the order in which the pairs of the clearing get them.
    pub(super) fn arrange(self, kinds: &mut [Kind], map: &Map, clearing: &Clearing, shift: Shift, rng: &mut SeededRng) {
        if self == Self::Normal {
            return rng.shuffle(kinds);
        }
        let mut tracker = Tracker::new(map, shift);
        let mut snapshots = Vec::new();
        for (step, &pair) in clearing.iter().enumerate() {
            if step.is_multiple_of(clearing.len().div_ceil(SNAPSHOT_COUNT)) {
                snapshots.push((step, tracker.clone()));
            }
            tracker.remove(pair);
        }
        let count_cross_joins = |first: usize, second: usize| {
            let [a, b] = clearing[first];
            let [c, d] = clearing[second];
            let crossings: [Pair; 4] = [[a, c], [a, d], [b, c], [b, d]];
            let joined = |tracker: &Tracker| {
                let now = crossings.map(|tiles| tracker.locate(tiles));
                now.iter().filter(|&&[from, to]| are_joined(&tracker.board, from, to)).count() as i32
            };
            let while_both_remain = snapshots.iter().take_while(|(step, _)| *step <= first.min(second));
            // Equal neighbours would make the deal look arranged.
            let are_neighbours = crossings.iter().any(|[from, to]| from.distance(*to) == 1);
            (!are_neighbours).then(|| while_both_remain.map(|(_, tracker)| joined(tracker)).sum::<i32>())
        };
        kinds.sort_unstable();
        let mut kind_groups: Vec<Vec<Kind>> = kinds.chunks(2).map(Vec::from).collect();
        let mut unassigned: Vec<usize> = (0..clearing.len()).collect();
        rng.shuffle(&mut kind_groups);
        rng.shuffle(&mut unassigned);
        for group in kind_groups {
            let Some(first) = unassigned.pop() else { break };
            kinds[first] = group[0];
            let preference = |&index: &usize| {
                count_cross_joins(first, unassigned[index]).map(|count| if self == Self::Easy { count } else { -count })
            };
            // These are drawn even when no partner is needed, since skipping the draws would change what a seed deals.
            let candidates: Vec<usize> = (0..CANDIDATE_COUNT).map(|_| rng.below(unassigned.len())).collect();
            if group.len() == 2
                && let Some(index) = candidates.into_iter().max_by_key(preference)
            {
                kinds[unassigned.swap_remove(index)] = group[1];
            }
        }
    }
}
