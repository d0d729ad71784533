//! The levels.

use std::fmt;

/// How hard a puzzle is. From easy up, it is the hardest group of techniques that the puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// An easy puzzle with clues to spare, which needs no pencil marks.
    Beginner,
    /// The first rungs of the variant's ladder: singles, in a classic.
    Easy,
    /// Needs more than the easy rungs.
    Medium,
    /// Needs more than the medium rungs.
    Hard,
    /// Needs more than the hard rungs.
    Expert,
    /// Needs more than the expert rungs. Only some kinds of sudoku come in it.
    Master,
}

impl Level {
    /// Every level, the gentlest first.
    pub const ALL: &[Level] =
        &[Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];

    /// Those that techniques have.
    pub(crate) const RATED: &[Level] = Level::ALL.split_at(1).1;

    /// Those that every genre's ladder has room for, which are also what a spec's `"all"` stands for.
    pub(crate) const LADDER: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

    /// The name in specs.
    pub fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
            Level::Master => "master",
        }
    }

    /// The level of the hardest techniques that its puzzles need, which is a record's `level`: easy
    /// for a beginner's puzzle, and otherwise itself.
    pub fn ceiling(self) -> Level {
        self.max(Level::Easy)
    }

    /// The place of its ceiling on the ladder, from 0.
    pub(crate) fn rank(self) -> usize {
        self.ceiling() as usize - Level::Easy as usize
    }

    /// This level's entry in a table that runs from easy to expert. Master has that of expert.
    pub(crate) fn pick<T: Copy>(self, table: [T; 4]) -> T {
        table[self.min(Level::Expert).rank()]
    }

    /// All from this one to a harder one.
    pub(crate) fn up_to(self, hardest: Level) -> &'static [Level] {
        &Level::ALL[self as usize..=hardest as usize]
    }

    /// The next easier level of the ladder.
    pub(crate) fn below(self) -> Option<Level> {
        self.rank().checked_sub(1).map(|rank| Level::RATED[rank])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
