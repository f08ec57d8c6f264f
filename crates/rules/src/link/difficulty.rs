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

/// How many moments of the order are looked at, and how many partners for each pair.
const GLANCES: usize = 8;
const SUITORS: usize = 8;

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
        let (mut tracker, mut glances) = (Tracker::new(map, shift), Vec::new());
        for (step, &pair) in clearing.iter().enumerate() {
            glances.extend(step.is_multiple_of(clearing.len().div_ceil(GLANCES)).then(|| (step, tracker.clone())));
            tracker.remove(pair);
        }
        let meetings = |first: usize, second: usize| {
            let ([a, b], [c, d]) = (clearing[first], clearing[second]);
            let crossings: [Pair; 4] = [[a, c], [a, d], [b, c], [b, d]];
            let joined = |tracker: &Tracker| {
                let now = crossings.map(|tiles| tracker.locate(tiles));
                now.iter().filter(|&&[from, to]| are_joined(&tracker.board, from, to)).count() as i32
            };
            let while_both_stand = glances.iter().take_while(|(step, _)| *step <= first.min(second));
            // Equal neighbours would make the deal look arranged.
            let are_neighbours = crossings.iter().any(|[from, to]| from.distance(*to) == 1);
            (!are_neighbours).then(|| while_both_stand.map(|(_, tracker)| joined(tracker)).sum::<i32>())
        };
        kinds.sort_unstable();
        let mut couples: Vec<Vec<Kind>> = kinds.chunks(2).map(Vec::from).collect();
        let mut single: Vec<usize> = (0..clearing.len()).collect();
        rng.shuffle(&mut couples);
        rng.shuffle(&mut single);
        for couple in couples {
            let Some(first) = single.pop() else { break };
            kinds[first] = couple[0];
            let liking = |&index: &usize| {
                meetings(first, single[index]).map(|count| if self == Self::Easy { count } else { -count })
            };
            let suitors = (0..SUITORS).map(|_| rng.below(single.len())).filter(|_| couple.len() == 2);
            if let Some(index) = suitors.max_by_key(liking) {
                kinds[single.swap_remove(index)] = couple[1];
            }
        }
    }
}
