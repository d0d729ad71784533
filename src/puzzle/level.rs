//! The four levels, and the beginner below them.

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

/// What can be asked for, and what a caption says: a [`Level`], or a beginner's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// An easy puzzle with clues to spare, which needs no pencil marks.
    Beginner,
    /// A puzzle that earns this level.
    Level(Level),
}

impl Difficulty {
    /// Every difficulty, the gentlest first.
    pub fn all() -> impl Iterator<Item = Difficulty> {
        std::iter::once(Difficulty::Beginner).chain(Level::ALL.map(Difficulty::Level))
    }

    /// The name in specs.
    pub fn name(self) -> &'static str {
        match self {
            Difficulty::Beginner => "beginner",
            Difficulty::Level(level) => level.name(),
        }
    }

    /// The level of the techniques that it needs.
    pub fn level(self) -> Level {
        match self {
            Difficulty::Beginner => Level::Easy,
            Difficulty::Level(level) => level,
        }
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Difficulty {
        Difficulty::Level(level)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
