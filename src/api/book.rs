//! Finished books and daily sheets.

use std::fmt;

use super::{GradedPuzzle, Plan};
use crate::date::Date;
use crate::error::{Error, Fault};
use crate::files::record::{self, Place};
use crate::generate::Seed;
use crate::spec::Spec;
use crate::workers::Workers;

/// A finished book, or a run of daily sheets: its PDFs and its puzzles.
///
/// The same spec and seed give the same bytes on any machine and any number of threads.
#[derive(Clone, PartialEq)]
pub struct Book {
    pub(super) seed: Option<Seed>,
    pub(super) kept: usize,
    pub(super) pages: usize,
    pub(super) spine_mm: Option<f64>,
    pub(super) pdf: Vec<u8>,
    pub(super) answers_pdf: Option<Vec<u8>>,
    pub(super) cover_pdf: Option<Vec<u8>>,
    pub(super) puzzles: Vec<GradedPuzzle>,
    pub(super) places: Vec<Place>,
    pub(super) warnings: Vec<Fault>,
}

impl Book {
    /// Plans the pages, makes the puzzles and sets them. A spec that cannot fit fails before any
    /// puzzle is made.
    pub fn build(spec: &Spec, workers: &Workers) -> Result<Book, Error> {
        spec.check_book()?;
        Book::of_plan(&Plan::new(spec, workers)?, workers)
    }

    /// Makes a sheet for each of so many days, each with the answers of the day before.
    ///
    /// A date's puzzles depend only on the seed, the date and the spec's entries for its weekday.
    ///
    /// ```
    /// use puzzlebook::{Book, Spec, Workers};
    ///
    /// let sheets = Book::daily(&Spec::default(), "2027-03-01".parse()?, 2, &Workers::per_core()?)?;
    /// assert_eq!(sheets.pages(), 2);
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn daily(spec: &Spec, first: Date, days: usize, workers: &Workers) -> Result<Book, Error> {
        Book::of_plan(&Plan::daily(spec, first, days)?, workers)
    }

    fn of_plan(plan: &Plan, workers: &Workers) -> Result<Book, Error> {
        plan.set(&plan.make_puzzles(workers)?, workers)?.to_book(workers)
    }

    /// The seed of its new puzzles, or `None` if all are kept or came from files.
    pub fn seed(&self) -> Option<&Seed> {
        self.seed.as_ref()
    }

    /// How many of its puzzles are [kept](super::KeptBook) ones.
    pub fn kept_count(&self) -> usize {
        self.kept
    }

    /// Its number of pages; for a booklet, as they are after folding.
    pub fn pages(&self) -> usize {
        self.pages
    }

    /// The width of its spine in millimetres, if it is for a print shop or has a cover.
    pub fn spine_mm(&self) -> Option<f64> {
        self.spine_mm
    }

    /// The PDF of its pages.
    pub fn pdf(&self) -> &[u8] {
        &self.pdf
    }

    /// The PDF of its answers, if the spec keeps them separate.
    pub fn answers_pdf(&self) -> Option<&[u8]> {
        self.answers_pdf.as_deref()
    }

    /// The PDF of its cover, if the spec asks for one.
    pub fn cover_pdf(&self) -> Option<&[u8]> {
        self.cover_pdf.as_deref()
    }

    /// Its puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> &[GradedPuzzle] {
        &self.puzzles
    }

    /// What is suspect in its spec and the spec's files.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// Its puzzle file: a JSON record on each line, from which it can be printed again.
    pub fn to_records(&self) -> String {
        self.records().collect()
    }

    pub(super) fn records(&self) -> impl Iterator<Item = String> {
        let records = self.puzzles.iter().zip(&self.places);
        records.map(|(puzzle, place)| record::write(&puzzle.0, place.clone()) + "\n")
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut book = f.debug_struct("Book");
        book.field("seed", &self.seed).field("pages", &self.pages);
        book.field("puzzles", &self.puzzles.len()).finish_non_exhaustive()
    }
}
