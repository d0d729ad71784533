//! What a book holds, as the typesetter receives it.

use std::sync::Arc;

use jiff::civil::Date;

use super::SectionDesign;
use crate::genres::{Kind, Variant};
use crate::puzzle::{Credit, Graded, Hint, Level, Operator, Symbols};
use crate::word_lists::Listing;

/// A section before its puzzles exist: enough to plan its pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SectionOutline {
    pub design: SectionDesign,
    /// In the book's order. A section from a file may mix variants and sizes.
    pub runs: Vec<Run>,
    /// Each puzzle's, if they come with dates of their own.
    pub dates: Vec<Date>,
    /// Each puzzle's, if they come from a file.
    pub known: Vec<Known>,
    /// In a book that was kept after it was dealt out, each puzzle's place in the kept order.
    pub kept_places: Vec<Option<usize>>,
    pub printed: Printed,
}

/// What some puzzles may print besides their grids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    /// The names of the pictures that were chosen.
    pub pictures: Vec<String>,
    pub lists: Vec<(Kind, Listing)>,
}

impl Printed {
    pub fn add(&mut self, Graded { puzzle, .. }: &Graded) {
        self.pictures.extend(puzzle.picture().map(String::from));
        self.lists.extend(puzzle.list().map(|list| (Kind::of(puzzle), list.listing())));
    }
}

/// What a puzzle from a file needs room for, besides its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    pub credit: Credit,
    /// The length of its link, if the book has QR codes and the puzzle has a link.
    pub link_bytes: Option<usize>,
}

/// The order that a book's sections are printed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RunningOrder {
    #[default]
    Sections,
    /// A page of each in turn.
    Alternating,
    /// The same, within each level from the easiest up.
    Rising,
}

/// What the puzzles of a book are for, where that is more than to be solved in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Job {
    #[default]
    Book,
    /// A book in months. Puzzles without dates of their own take one each, from the first on.
    Calendar { first: Option<Date>, days: Option<usize> },
    /// Every section's puzzles are shared out among these pupils, whose names may be empty.
    Class(Vec<String>),
}

/// Puzzles of one kind that follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub rules: Variant,
    pub size: u8,
    /// Those of oblong puzzles.
    pub rows: Option<u8>,
    pub form: u8,
    /// `None` for puzzles from a file that the ladder does not finish.
    pub level: Option<Level>,
    pub count: usize,
    /// The only one that they have, if they are calcudoku with just one.
    pub sign: Option<Operator>,
    pub symbols: Symbols,
}

impl Run {
    pub fn kind(&self) -> Kind {
        let Run { rules, size, rows, form, symbols, .. } = *self;
        Kind { rules, size, rows, form, symbols }
    }
}

/// A puzzle in a book. Its number is its place in the book's list, from 1.
#[derive(Clone, Debug)]
pub struct Entry {
    pub graded: Arc<Graded>,
    /// Present if the book prints hints.
    pub hint: Option<Hint>,
}
