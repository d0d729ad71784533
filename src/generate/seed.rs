//! Seeds.

use std::fmt;

use crate::error::Fault;
use crate::names::{self, from_str};

/// The text that decides a book's puzzles. The integer 7 and the text `"7"` are the same seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// The seed with exactly this text.
    pub fn new(text: impl fmt::Display) -> Seed {
        Seed(text.to_string())
    }

    /// A new seed: a number of nine digits, short enough to copy into a spec.
    pub fn random() -> Seed {
        Seed::new(rand::random_range(100_000_000..1_000_000_000_u32))
    }

    pub(crate) fn read(typed: &str) -> Result<Seed, Fault> {
        names::phrase("seed", typed).map(Seed::new)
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

from_str! {
    /// Reads a seed as a spec does: without spaces around it, and with its accents composed.
    Seed => Seed::read,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_the_same_however_its_accents_are_stored() {
        assert_eq!(Seed::read(" cafe\u{301} "), Ok(Seed::new("caf\u{e9}")));
        assert_eq!(Seed::read("7"), Ok(Seed::new(7)));
    }
}
