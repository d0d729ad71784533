//! What a rule brings to a book's lessons. The wording has the words.

use crate::genres::digits::figure::Diagram;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::Technique;
use crate::puzzle::Level;

#[derive(Clone, Copy)]
pub struct Teaching {
    /// Its `lessons.jsonl`: a record on each line, with the techniques that the puzzle `teaches`.
    pub puzzles: &'static str,
    /// What every book with this rule teaches, whatever its levels.
    pub always: &'static [Technique],
    /// What it has to say besides, for puzzles of a size and up to a level.
    pub aside: Option<fn(u8, Level) -> Aside>,
}

impl Teaching {
    pub const fn from(puzzles: &'static str) -> Teaching {
        Teaching { puzzles, always: &[], aside: None }
    }
}

/// A lesson that is not about one technique.
#[derive(Clone, Debug, PartialEq)]
pub struct Aside {
    /// Of its wording, under `lessons`.
    pub key: &'static str,
    /// Each with the key of its caption.
    pub figures: Vec<(&'static str, Diagram)>,
    /// For each number of squares from two up, the sets of digits that a cage can hold.
    pub combinations: Vec<Vec<Digits>>,
}

impl Aside {
    pub fn new(key: &'static str) -> Aside {
        Aside { key, figures: Vec::new(), combinations: Vec::new() }
    }
}
