//! A book's counts and sizes, as numbers.

use serde::Serialize;

use crate::canvas::{MM, Size, greatest, least};
use crate::typeset::{BookSummary, DailyLayout};

/// The counts and sizes of a book, or of some daily sheets.
///
/// Until the puzzles exist, they are those of the book with the shortest hints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// How many puzzles it has.
    pub puzzles: usize,
    /// How many pages it has; for a booklet, after folding.
    pub pages: usize,
    /// Whether its pages face each other, with the first on the right.
    pub has_spreads: bool,
    /// Whether its answers are a PDF of their own.
    pub has_separate_answers: bool,
    /// The width and height of a page.
    pub page_mm: [f64; 2],
    /// The side of a square in its tightest section.
    pub least_square_mm: f64,
    /// The side of a square in its roomiest section.
    pub most_square_mm: f64,
    /// The width of its spine, if it is for a print shop or has a cover, and is not on a coil.
    pub spine_mm: Option<f64>,
    /// The width and height of its whole cover, if it has one.
    pub cover_mm: Option<[f64; 2]>,
}

impl Figures {
    pub(super) fn of_book(book: &BookSummary) -> Figures {
        let squares = || book.sections.iter().flat_map(|section| section.all.squares);
        Figures {
            puzzles: book.sections.iter().map(|section| section.all.puzzles).sum(),
            pages: book.pages,
            has_spreads: book.has_spreads,
            has_separate_answers: book.answer_pages.is_some(),
            page_mm: sides(book.page_size),
            least_square_mm: millimetres(least(squares())),
            most_square_mm: millimetres(greatest(squares())),
            spine_mm: book.spine.map(millimetres),
            cover_mm: book.cover_size.map(sides),
        }
    }

    pub(super) fn of_sheets(layout: &DailyLayout, pages: usize, puzzles: usize) -> Figures {
        Figures {
            puzzles,
            pages,
            has_spreads: false,
            has_separate_answers: layout.has_separate_answers(),
            page_mm: sides(layout.page_size()),
            least_square_mm: millimetres(least(layout.squares().into_iter().flatten())),
            most_square_mm: millimetres(greatest(layout.squares().into_iter().flatten())),
            spine_mm: None,
            cover_mm: None,
        }
    }
}

fn millimetres(points: f32) -> f64 {
    f64::from(points / MM)
}

fn sides(size: Size) -> [f64; 2] {
    [size.width, size.height].map(millimetres)
}
