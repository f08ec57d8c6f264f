//! Chooses one pair from each of many lists, with no tile in two pairs.

use crate::link::Pair;

/// The search reports its work after this many choices.
const CHOICES_PER_POSITION: usize = 8;

/// A set of the pairs in [`Constraints::pairs`], a bit for each.
type PairSet = Vec<u64>;

#[derive(Default)]
pub(super) struct Constraints {
    pairs: Vec<Pair>,
    /// For each pair, those that share a tile with it, and itself.
    conflicts: Vec<PairSet>,
    lists: Vec<PairSet>,
    /// How often each list was left without a pair. The search turns to such lists first.
    failures: Vec<u32>,
    /// The last choice, which the next one stays near.
    chosen: Vec<usize>,
}

fn insert(set: &mut PairSet, pair: usize) {
    set.resize(set.len().max(pair / 64 + 1), 0);
    set[pair / 64] |= 1 << (pair % 64);
}

fn contains(set: &[u64], pair: usize) -> bool {
    set.get(pair / 64).is_some_and(|word| word >> (pair % 64) & 1 == 1)
}

impl Constraints {
    pub(super) fn add(&mut self, pairs: impl Iterator<Item = Pair>) {
        let mut list = PairSet::new();
        for pair in pairs {
            insert(&mut list, self.index_of(pair));
        }
        self.lists.push(list);
        self.failures.push(1);
    }

    fn index_of(&mut self, pair: Pair) -> usize {
        if let Some(index) = self.pairs.iter().position(|&known| known == pair) {
            return index;
        }
        let index = self.pairs.len();
        self.pairs.push(pair);
        self.conflicts.push(PairSet::new());
        for other in 0..=index {
            if self.pairs[other].iter().any(|cell| pair.contains(cell)) {
                insert(&mut self.conflicts[other], index);
                insert(&mut self.conflicts[index], other);
            }
        }
        index
    }

    /// Returns `None` if there is no such choice, or if `spend_budget` returned false.
    pub(super) fn choose(&mut self, spend_budget: &mut dyn FnMut(usize) -> bool) -> Option<Vec<Pair>> {
        let allowed = vec![u64::MAX; self.pairs.len().div_ceil(64)];
        let mut choices: usize = 0;
        let mut may_go_on = || {
            choices += 1;
            spend_budget(usize::from(choices.is_multiple_of(CHOICES_PER_POSITION)))
        };
        self.chosen = self.search(&(0..self.lists.len()).collect::<Vec<_>>(), allowed, &mut may_go_on)?;
        Some(self.chosen.iter().map(|&pair| self.pairs[pair]).collect())
    }

    fn search(
        &mut self,
        unmet: &[usize],
        mut allowed: PairSet,
        may_go_on: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        let mut tightest = None;
        for &list in unmet {
            let count: u32 = self.lists[list].iter().zip(&allowed).map(|(one, other)| (one & other).count_ones()).sum();
            if count == 0 {
                self.failures[list] += 1;
                return None;
            }
            let slack = (count - 1) as f32 / self.failures[list] as f32;
            if tightest.is_none_or(|(least, _)| slack < least) {
                tightest = Some((slack, list));
            }
        }
        let Some((_, list)) = tightest else { return Some(Vec::new()) };
        let is_choice = |&pair: &usize| contains(&self.lists[list], pair) && contains(&allowed, pair);
        let mut choices: Vec<usize> = (0..self.pairs.len()).filter(is_choice).collect();
        choices.sort_by_key(|pair| !self.chosen.contains(pair));
        for pair in choices {
            if !may_go_on() {
                return None;
            }
            let still_unmet: Vec<usize> =
                unmet.iter().copied().filter(|&list| !contains(&self.lists[list], pair)).collect();
            let mut still_allowed = allowed.clone();
            for (word, conflicts) in still_allowed.iter_mut().zip(&self.conflicts[pair]) {
                *word &= !conflicts;
            }
            if let Some(mut chosen) = self.search(&still_unmet, still_allowed, may_go_on) {
                chosen.push(pair);
                return Some(chosen);
            }
            allowed[pair / 64] &= !(1 << (pair % 64));
        }
        None
    }
}
