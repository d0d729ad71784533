//! The kinds of clue whose squares can be filled in a limited number of ways.

/// How such a clue looks on the page, which decides its techniques and what it is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClueKind {
    Cage,
    Arrow,
    /// A dot, where every possible dot is shown.
    Dot,
    /// Any other mark or line between two squares.
    Pair,
    /// A run with its total.
    Across,
    Down,
    /// A diagonal with its total outside the grid.
    Slant,
    /// A line of consecutive digits in any order.
    Series,
    /// A row or column, with the count of buildings that are seen from one end or both.
    View,
    /// A row or column, with the sum between its least and greatest digit.
    Sandwich,
}

impl ClueKind {
    /// Its word in the keys of a book's wording.
    pub fn noun(self) -> &'static str {
        match self {
            ClueKind::Cage => "cage",
            ClueKind::Arrow => "arrow",
            ClueKind::Dot => "dot",
            ClueKind::Pair => "pair",
            ClueKind::Across => "across",
            ClueKind::Down => "down",
            ClueKind::Slant => "slant",
            ClueKind::Series => "series",
            ClueKind::View => "view",
            ClueKind::Sandwich => "sandwich",
        }
    }

    pub fn is_run(self) -> bool {
        matches!(self, ClueKind::Across | ClueKind::Down)
    }

    /// Whether it is about the order of a whole row or column.
    pub fn is_line(self) -> bool {
        matches!(self, ClueKind::View | ClueKind::Sandwich)
    }

    /// Whether it is printed outside the grid.
    pub fn is_outside(self) -> bool {
        self.is_line() || self == ClueKind::Slant
    }
}
