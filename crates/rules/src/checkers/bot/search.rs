//! Alpha-beta with iterative deepening. Every core searches the same tree, and they share a table.

use std::{cmp::Reverse, num::NonZero, thread};

use super::{
    Candidate, MOVE,
    transposition_table::{Bound, TableEntry, TranspositionTable},
};
use crate::{
    checkers::{Hole, Position},
    common::SearchLimit,
};

const MAX_DEPTH: u8 = 40;
const INFINITY: i32 = 30_000;

/// A position together with what evaluates it.
pub trait SearchNode: Sync + Sized {
    fn position(&self) -> &Position;

    /// Whether one seat's loss is the other's gain. Otherwise the search considers the mover alone.
    fn is_duel(&self) -> bool;

    /// The moves that do not go backwards, or else all that there are.
    fn candidates(&self) -> Vec<Candidate>;

    fn evaluate_move(&self, from: Hole, to: Hole) -> Candidate;

    /// In a duel this is the rival's turn after the move, and otherwise the mover's next turn.
    fn next_to_search(&self, candidate: &Candidate) -> Self;

    /// The value for a mover that must pass, or has nothing left to do.
    fn static_value(&self) -> i32;
}

/// The best of the candidates once each one's bias is added, with the value that the search gave it.
pub fn best(root: &impl SearchNode, mut candidates: Vec<(Candidate, i32)>, limit: &SearchLimit) -> Option<Candidate> {
    candidates.sort_by_key(|&(candidate, bias)| Reverse(candidate.value + bias));
    if candidates.len() > 1 && limit.nodes > 0 {
        let table = TranspositionTable::with_capacity(limit.nodes);
        let cores = if limit.is_timed() { thread::available_parallelism().map_or(1, NonZero::get) } else { 1 };
        let deepen = |core: usize| Search { table: &table, limit, nodes: 0 }.deepen(root, candidates.clone(), core);
        return thread::scope(|scope| {
            let helpers: Vec<_> = (1..cores).map(|core| scope.spawn(move || deepen(core))).collect();
            let own = deepen(0);
            let all = helpers.into_iter().filter_map(|helper| helper.join().ok()).chain([own]);
            all.max_by_key(|&(depth, _)| depth).map(|(_, best)| best)
        });
    }
    candidates.first().map(|&(candidate, _)| candidate)
}

/// Returns the value of each candidate at one depth, so that they can be compared, or `None` if it was stopped.
pub fn values(root: &impl SearchNode, candidates: &[Candidate], depth: u8, limit: &SearchLimit) -> Option<Vec<i32>> {
    let mut search = Search { table: &TranspositionTable::with_capacity(1 << 14), limit, nodes: 0 };
    candidates.iter().map(|candidate| search.value_of(root, candidate, depth, -INFINITY, INFINITY)).collect()
}

/// Each method returns `None` once the limit is reached.
struct Search<'a> {
    table: &'a TranspositionTable,
    limit: &'a SearchLimit<'a>,
    nodes: u64,
}

impl Search<'_> {
    /// Returns the last depth that it finished, and the best candidate.
    fn deepen(mut self, root: &impl SearchNode, mut candidates: Vec<(Candidate, i32)>, core: usize) -> (u8, Candidate) {
        // Cores that take different depths fill the table for each other.
        for depth in 2 + core as u8 % 2..=MAX_DEPTH {
            let mut alpha = -INFINITY;
            for index in 0..candidates.len() {
                let (candidate, bias) = candidates[index];
                let Some(value) = self.try_move(root, &candidate, index, depth, alpha - bias, INFINITY) else {
                    return (depth - 1, candidates[0].0);
                };
                if value + bias > alpha {
                    alpha = value + bias;
                    candidates[index].0.value = value;
                    candidates[..=index].rotate_right(1);
                }
            }
        }
        (MAX_DEPTH, candidates[0].0)
    }

    fn search(&mut self, node: &impl SearchNode, depth: u8, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.limit.is_reached(self.nodes) {
            return None;
        }
        let key = node.position().key();
        let cached = self.table.get(key);
        let causes_cutoff = |cached: &TableEntry| match cached.bound {
            Bound::AtLeast => cached.value >= beta,
            Bound::AtMost => cached.value <= alpha,
            Bound::Exact => true,
        };
        if let Some(cached) = cached.filter(|cached| cached.depth >= depth && causes_cutoff(cached)) {
            return Some(cached.value);
        }

        let mut candidates: Vec<(u8, Candidate)> = (0..=u8::MAX).zip(node.candidates()).collect();
        if depth <= 1 || candidates.is_empty() {
            return Some(
                candidates.iter().map(|(_, candidate)| candidate.value).max().unwrap_or_else(|| node.static_value()),
            );
        }
        candidates.sort_by_key(|&(original_index, candidate)| {
            Reverse((cached.is_some_and(|cached| cached.best == original_index), candidate.value))
        });
        // The estimate is good enough that the best move is nearly always among its first few.
        candidates.truncate(3 + 2 * usize::from(depth));

        let mut entry = TableEntry { depth, bound: Bound::AtMost, value: -INFINITY, best: candidates[0].0 };
        for (index, (original_index, candidate)) in candidates.into_iter().enumerate() {
            let value = self.try_move(node, &candidate, index, depth, alpha, beta)?;
            entry.value = entry.value.max(value);
            if value > alpha {
                alpha = value;
                entry.best = original_index;
                entry.bound = Bound::Exact;
            }
            if alpha >= beta {
                entry.bound = Bound::AtLeast;
                break;
            }
        }
        self.table.put(key, entry);
        Some(entry.value)
    }

    /// A later move must first beat `alpha` in a cheaper search. The later the move, the shallower that search is.
    fn try_move(
        &mut self,
        node: &impl SearchNode,
        candidate: &Candidate,
        index: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if index > 0 {
            let reduced_depth = depth.saturating_sub(u8::from(index >= 3) + u8::from(index >= 8));
            let value = self.value_of(node, candidate, reduced_depth, alpha, alpha + 1)?;
            if value <= alpha || reduced_depth == depth && value >= beta {
                return Some(value);
            }
        }
        self.value_of(node, candidate, depth, alpha, beta)
    }

    fn value_of(
        &mut self,
        node: &impl SearchNode,
        candidate: &Candidate,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if candidate.finishes || depth <= 1 {
            Some(candidate.value)
        } else if node.is_duel() {
            Some(-self.search(&node.next_to_search(candidate), depth - 1, -beta, -alpha)?)
        } else {
            Some(self.search(&node.next_to_search(candidate), depth - 1, alpha + MOVE, beta + MOVE)? - MOVE)
        }
    }
}
