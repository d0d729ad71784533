//! The four levels.

use std::fmt;

/// The hardest group of techniques that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// The first rungs of the variant's ladder: singles, in a classic.
    Easy,
    /// Needs more than the easy rungs.
    Medium,
    /// Needs more than the medium rungs.
    Hard,
    /// Needs more than the hard rungs.
    Expert,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

    /// The name in specs and records.
    pub fn name(self) -> &'static str {
        self.pick(["easy", "medium", "hard", "expert"])
    }

    /// This level's entry in a table that runs from easy to expert.
    pub(crate) fn pick<T: Copy>(self, table: [T; 4]) -> T {
        table[self as usize]
    }

    /// The next easier level.
    pub(crate) fn below(self) -> Option<Level> {
        (self as usize).checked_sub(1).map(|i| Level::ALL[i])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
