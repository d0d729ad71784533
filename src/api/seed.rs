//! Seeds for users who name none.

use std::hash::{BuildHasher, RandomState};

use crate::generate::Seed;

impl Seed {
    /// A new seed: a number of nine digits, short enough to copy into a spec.
    pub fn random() -> Seed {
        // The standard library keys its hashers from the system's source of randomness.
        Seed::new(100_000_000 + RandomState::new().hash_one(()) % 900_000_000)
    }
}
