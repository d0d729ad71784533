//! Finished books and daily sheets.

use super::GradedPuzzle;
use crate::error::Fault;
use crate::files::record::{self, Place};
use crate::generate::Seed;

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

debug_briefly!(Book, |it| seed: it.seed, pages: it.pages, puzzles: it.puzzles.len());
