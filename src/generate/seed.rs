//! Seeds, and the random stream that each puzzle gets from one.

use std::fmt;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use super::Request;

/// The text that decides a book's puzzles. The integer 7 and the text `"7"` are the same seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// The seed with exactly this text.
    pub fn new(text: impl fmt::Display) -> Seed {
        Seed(text.to_string())
    }

    /// An unrelated seed for one part of a series, such as a date.
    pub(crate) fn part(&self, name: &str) -> Seed {
        Seed(format!("{}\0{name}", self.0))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Random draws from one ChaCha stream.
///
/// Ranges and shuffles are made here from the raw stream, because those of `rand` may change
/// between its versions and a seed must keep its book.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream of one puzzle. It depends on names, not on the order of any table.
    pub fn for_puzzle(seed: &Seed, request: &Request, index: u64) -> Dice {
        let signs: String = request.operators().iter().map(|operator| operator.sign()).collect();
        let (variant, size, level) = (request.variant(), request.size(), request.level());
        let symmetry = request.symmetry().name();
        Dice::from_text(&format!("{variant} {size} {level} {symmetry} {signs} {index} {seed}"))
    }

    pub fn from_text(text: &str) -> Dice {
        Dice(ChaCha8Rng::from_seed(Sha256::digest(text).into()))
    }

    /// A number from 0 to `bound - 1`. The bias, under `bound` in 2³², is of no account.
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
