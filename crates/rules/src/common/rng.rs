//! The seeded generator behind every deal.

use serde::{Deserialize, Serialize};

/// Random choices that are the same on every computer and in every release: xoshiro256++, seeded by SplitMix64.
///
/// The ranges and shuffles of `rand` may change between versions, which would change what a stored seed means. Nor can
/// its state be read, as a [`Memo`](super::Memo) must.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeededRng([u64; 4]);

impl SeededRng {
    pub fn new(mut seed: u64) -> Self {
        Self(std::array::from_fn(|_| {
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ mixed >> 31
        }))
    }

    fn next_u64(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 17, (b ^ d).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// Creates one of many independent streams of a seed, so that drawing from one never affects another.
    pub fn stream(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).next_u64() ^ number)
    }

    /// Returns a number in `0..bound`, with a bias below `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
