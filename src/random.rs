//! The random draws that make a puzzle.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// Random draws from one ChaCha stream.
///
/// Ranges and shuffles are made here from the raw stream, because those of `rand` may change
/// between its versions and a seed must keep its book.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn from_text(text: &str) -> Random {
        Random(ChaCha8Rng::from_seed(Sha256::digest(text).into()))
    }

    /// A number from 0 to `bound - 1`. The bias, under `bound` in 2³², is of no account.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// One of the items, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
