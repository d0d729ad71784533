//! From a book to pages of positioned lines, shapes and text.

use std::marker::PhantomData;

use crate::book::contents::{Day, Entry, Run, SectionOutline};
use crate::puzzle::Graded;
use crate::spec::design::Design;

/// Why a design cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The dotted spec key to blame, such as `page.per_page`. The spec may not have set it.
    pub key: String,
    /// The section that the key is in, from 0.
    pub section: Option<usize>,
    pub cause: String,
    pub hint: String,
}

/// The figures of a planned book. Lengths are in points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The pages of the interior; for a booklet, before they are imposed.
    pub pages: usize,
    /// More than `pages` only while the book's hints are still unknown.
    pub most_pages: usize,
    /// The pages of the separate answers, if there are any.
    pub answer_pages: Option<usize>,
    /// The sheets of paper that a booklet is folded from.
    pub sheets: Option<usize>,
    pub page_size: (f32, f32),
    /// The inside margin.
    pub gutter: f32,
    /// For a book that is bound or has a cover.
    pub spine: Option<f32>,
    pub cover_size: Option<(f32, f32)>,
    pub sections: Vec<SectionSummary>,
}

/// The figures of one section. Where it mixes kinds of puzzle, they are those of the tightest.
#[derive(Clone, Debug, PartialEq)]
pub struct SectionSummary {
    pub title: String,
    pub puzzles: usize,
    /// The printed number of its first page.
    pub first_page: usize,
    pub pages: usize,
    pub per_page: usize,
    pub square: f32,
    pub answers_per_page: Option<usize>,
}

/// Pages that are drawn on demand.
pub struct Document<'a>(PhantomData<&'a ()>);

/// A book's layout, known to fit before its puzzles exist.
pub struct Plan(Summary);

impl Plan {
    pub fn new(_design: &Design, _sections: &[SectionOutline]) -> Result<Plan, Vec<Fault>> {
        Ok(Plan(Summary::default()))
    }

    pub fn summary(&self) -> Summary {
        self.0.clone()
    }

    /// Sets the puzzles, which must be those that the sections outlined, in their order.
    pub fn set<'a>(&'a self, _entries: &'a [Entry]) -> Result<Volume<'a>, Vec<Fault>> {
        Ok(Volume(self))
    }
}

/// A book with its puzzles in place.
pub struct Volume<'a>(&'a Plan);

impl Volume<'_> {
    pub fn summary(&self) -> Summary {
        self.0.summary()
    }

    pub fn interior(&self) -> Document<'_> {
        Document(PhantomData)
    }

    pub fn answers(&self) -> Option<Document<'_>> {
        None
    }

    pub fn cover(&self) -> Option<Document<'_>> {
        None
    }
}

/// The layout of a week of daily sheets.
pub struct DailyPlan;

impl DailyPlan {
    /// `week` lists each weekday's puzzles, Monday's first.
    pub fn new(_design: &Design, _week: &[Vec<Run>; 7]) -> Result<DailyPlan, Vec<Fault>> {
        Ok(DailyPlan)
    }

    /// The side of the smallest square on each weekday's sheet.
    pub fn squares(&self) -> [f32; 7] {
        [0.0; 7]
    }

    pub fn set<'a>(&'a self, _days: &'a [Day]) -> Document<'a> {
        Document(PhantomData)
    }
}

/// Draws single puzzles and answers, each on a page of its own size.
pub struct Pictures;

impl Pictures {
    /// The design's title, if it has one, is printed above each picture.
    pub fn new(_design: &Design, _tinted_cages: bool) -> Result<Pictures, Vec<Fault>> {
        Ok(Pictures)
    }

    pub fn puzzle<'a>(&'a self, _graded: &'a Graded) -> Document<'a> {
        Document(PhantomData)
    }

    pub fn answer<'a>(&'a self, _graded: &'a Graded) -> Document<'a> {
        Document(PhantomData)
    }
}
