//! Hints, as the solver finds them and a book prints them.

use super::Square;

/// Help that gives no digit away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The first square that can be filled.
    pub start: Nudge,
    /// The first time that the easy rungs run out after that, if they do.
    pub stuck: Option<Nudge>,
}

/// A square that can be filled next, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    /// How many squares the solver has filled by then, not counting givens.
    pub filled: usize,
    /// The name of the hardest technique on the way to that square.
    pub technique: &'static str,
    /// The squares where that technique is to be seen, in reading order. At least one.
    pub look: Vec<Square>,
    /// The square that can then be filled.
    pub square: Square,
}
