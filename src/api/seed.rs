//! Seeds for users who name none.

use crate::generate::Seed;

impl Seed {
    /// A new seed: a number of nine digits, short enough to copy into a spec.
    pub fn random() -> Seed {
        Seed::new(rand::random_range(100_000_000..1_000_000_000_u32))
    }
}
