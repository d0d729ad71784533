//! What a book holds, as the typesetter receives it.

use std::sync::Arc;

use jiff::civil::Date;

use super::SectionDesign;
use crate::puzzle::{Difficulty, Hint};
use crate::rules::{Graded, Kind, Rules};

/// A section before its puzzles exist: enough to plan its pages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SectionOutline {
    pub design: SectionDesign,
    /// In the book's order. A section from a file may mix variants and sizes.
    pub runs: Vec<Run>,
}

/// Puzzles of one kind that follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub rules: Rules,
    pub size: u8,
    /// `None` for puzzles from a file that the ladder does not finish.
    pub level: Option<Difficulty>,
    pub count: usize,
    /// Whether they are calcudoku whose only sign is +.
    pub adds_only: bool,
}

impl Run {
    pub fn kind(&self) -> Kind {
        Kind { rules: self.rules, size: self.size }
    }
}

/// A puzzle in a book. Its number is its place in the book's list, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub graded: Arc<Graded>,
    /// Present if the book prints hints.
    pub hint: Option<Hint>,
}

/// One daily sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    pub puzzles: Vec<Graded>,
    /// The puzzles of the day before, whose answers this sheet prints.
    pub yesterday: Vec<Graded>,
}
