//! What searches have found out about positions, shared between threads without a lock.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub depth: u8,
    pub bound: Bound,
    pub value: i32,
    /// The index of the best move among the position's candidates, before they are sorted.
    pub best: u8,
}

/// Each slot is one word, so a reader never sees a half-written entry.
pub struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    pub fn with_capacity(nodes: u64) -> Self {
        Self((0..nodes.clamp(1, 1 << 18)).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(((key >> 32) * self.0.len() as u64) >> 32) as usize]
    }

    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let [check @ .., low, high, best, details] = self.slot(key).load(Ordering::Relaxed).to_le_bytes();
        let bound = *[Bound::AtLeast, Bound::AtMost, Bound::Exact].get(usize::from(details & 3))?;
        let entry = TableEntry { depth: details >> 2, bound, value: i16::from_le_bytes([low, high]).into(), best };
        (check == (key as u32).to_le_bytes()).then_some(entry)
    }

    pub fn put(&self, key: u64, entry: TableEntry) {
        let [a, b, c, d] = (key as u32).to_le_bytes();
        let [low, high] = (entry.value as i16).to_le_bytes();
        let word = u64::from_le_bytes([a, b, c, d, low, high, entry.best, entry.depth << 2 | entry.bound as u8]);
        self.slot(key).store(word, Ordering::Relaxed);
    }
}
