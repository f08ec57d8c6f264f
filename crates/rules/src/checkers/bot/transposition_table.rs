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
    /// The best move's place among the position's candidates, as first judged.
    pub best: u8,
}

/// Each slot is one word, so a reader never sees half of a finding.
pub struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    pub fn with_room_for(nodes: u64) -> Self {
        Self((0..nodes.clamp(1, 1 << 18)).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(((key >> 32) * self.0.len() as u64) >> 32) as usize]
    }

    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let [check @ .., low, high, best, details] = self.slot(key).load(Ordering::Relaxed).to_le_bytes();
        let bound = *[Bound::AtLeast, Bound::AtMost, Bound::Exact].get(usize::from(details & 3))?;
        let finding = TableEntry { depth: details >> 2, bound, value: i16::from_le_bytes([low, high]).into(), best };
        (check == (key as u32).to_le_bytes()).then_some(finding)
    }

    pub fn put(&self, key: u64, finding: TableEntry) {
        let ([a, b, c, d], [low, high]) = ((key as u32).to_le_bytes(), (finding.value as i16).to_le_bytes());
        let word = u64::from_le_bytes([a, b, c, d, low, high, finding.best, finding.depth << 2 | finding.bound as u8]);
        self.slot(key).store(word, Ordering::Relaxed);
    }
}
