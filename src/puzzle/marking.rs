//! How a puzzle is solved that has no digits to write.

use serde::Serialize;

/// What a solver marks in a puzzle that takes no digits.
///
/// Each of its places is then a square or a line between two points. A place holds
/// [`YES`](Self::YES) or [`NO`](Self::NO) where a digit would be, and only the first must be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Marking {
    /// What a square may have.
    pub square: Option<Sign>,
    /// What a line may be. If there are lines, they alone solve the puzzle.
    pub line: Option<Sign>,
}

/// What a yes looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sign {
    /// A square of a picture.
    Black,
    /// Shading over a number. One that is to stay gets a ring.
    Shade,
    /// A star.
    Star,
    /// A tent.
    Tent,
    /// A square that the track goes through.
    Track,
    /// A piece of a loop.
    Line,
    /// A bridge. A second is a place of its own, next after the first.
    Bridge,
    /// The track from one square to the next.
    Rail,
    /// The ring round a word, from its first letter to its last.
    Ring,
    /// The way through a maze, from one square to the next. It is no mistake to try a wrong one.
    Way,
}

impl Marking {
    /// The place has its sign.
    pub const YES: u8 = 1;
    /// It is known to have none.
    pub const NO: u8 = 2;
    /// How many values a place can take: a yes and a no.
    pub const VALUES: u8 = 2;

    pub(crate) const fn squares(sign: Sign) -> Marking {
        Marking { square: Some(sign), line: None }
    }

    pub(crate) const fn lines(sign: Sign) -> Marking {
        Marking { square: None, line: Some(sign) }
    }

    pub(crate) fn sign(self, is_line: bool) -> Option<Sign> {
        if is_line { self.line } else { self.square }
    }

    /// That of the places which solve the puzzle.
    pub(crate) fn main_sign(self) -> Option<Sign> {
        self.line.or(self.square)
    }

    /// Whether such places are the ones that solve the puzzle.
    pub(crate) fn is_solved_by(self, is_line: bool) -> bool {
        is_line == self.line.is_some()
    }
}

impl Sign {
    /// One of its texts in the wording.
    pub(crate) fn key(self, text: &str) -> String {
        format!("mark.{self:?}.{text}").to_lowercase()
    }
}

/// The two ends of a line: each a row and a column, in half squares from the grid's top left corner.
pub type Segment = [[usize; 2]; 2];
