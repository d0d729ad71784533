//! The figures of a planned book.

use std::ops::Range;

use super::{Volume, booklet::PAGES_ON_A_SHEET, leaves::Leaves};
use crate::canvas::{INCH, MM, Size, least};
use crate::design::inches;
use crate::typeset::book::outline::{distinct, stretches};

/// The figures of a planned book. Lengths are in points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BookSummary {
    /// The pages of the interior; for a booklet, before they are imposed.
    pub pages: usize,
    /// The pages of the separate answers, if there are any.
    pub answer_pages: Option<usize>,
    /// The sheets of paper that a booklet is folded from.
    pub sheets: Option<usize>,
    /// Whether its pages face each other.
    pub has_spreads: bool,
    pub page_size: Size,
    /// The inside margin.
    pub gutter: f32,
    /// For a book that is bound or has a cover.
    pub spine: Option<f32>,
    pub cover_size: Option<Size>,
    pub sections: Vec<SectionSummary>,
    /// The figures if the hints are as long as they can be, while they are still unknown.
    pub longest: Option<Box<BookSummary>>,
}

impl BookSummary {
    /// More than `pages` only while the book's hints are still unknown.
    pub fn most_pages(&self) -> usize {
        self.longest.as_deref().unwrap_or(self).pages
    }

    /// The book's figures by name, for people to read. One that the hints can change is a range.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let (least, most) = (self, self.longest.as_deref().unwrap_or(self));
        let count = |of: fn(&BookSummary) -> Option<usize>| {
            Some(range(of(least)?.to_string(), of(most)?.to_string()))
        };
        let millimetres =
            |a: f32, b: f32| range(format!("{:.1}", a / MM), format!("{:.1}", b / MM));
        let length = |of: fn(&BookSummary) -> Option<f32>| {
            let (a, b) = (of(least)?, of(most)?);
            let inches = range(format!("{:.3}", a / INCH), format!("{:.3}", b / INCH));
            Some(format!("{} mm ({inches} in)", millimetres(a, b)))
        };
        let size = |of: fn(&BookSummary) -> Option<Size>| {
            let (Size { width, height }, widest) = (of(least)?, of(most)?.width);
            let [narrow, wide, high] = [width, widest, height].map(|side| inches(side).to_string());
            let (metric, imperial) = (millimetres(width, widest), range(narrow, wide));
            Some(format!("{metric} × {:.1} mm ({imperial} × {high} in)", height / MM))
        };
        let noted = |figure: Option<String>, note: &str| figure.map(|figure| figure + note);
        let why = if least.pages == most.pages { "" } else { ", depending on the hints" };
        let puzzles: usize = self.sections.iter().map(|section| section.puzzles).sum();
        let figures = [
            ("Puzzles", Some(puzzles.to_string())),
            ("Pages", noted(count(|book| Some(book.pages)), why)),
            ("Answer pages", noted(count(|book| book.answer_pages), ", in a PDF of their own")),
            ("Sheets", noted(count(|book| book.sheets), ", printed on both sides and folded")),
            ("Page size", size(|book| Some(book.page_size))),
            ("Gutter", length(|book| Some(book.gutter))),
            ("Spine", length(|book| book.spine)),
            ("Cover", size(|book| book.cover_size)),
        ];
        figures.into_iter().filter_map(|(name, figure)| Some((name, figure?))).collect()
    }
}

fn range(least: String, most: String) -> String {
    if least == most { least } else { format!("{least} to {most}") }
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

impl Volume {
    pub fn summary(&self) -> BookSummary {
        let (pages, design, outline) =
            (self.page_count(), &self.context.design, &self.context.outline);
        let (is_bound, is_folded) = (design.page.shop.binds, design.page.booklet);
        let groups = Vec::from_iter((0..outline.chapters.len()).map(|i| outline.section_of(i)));
        let sections = stretches(&groups, 0..groups.len()).into_iter();
        BookSummary {
            pages,
            answer_pages: self.pages.separate.as_ref().map(Leaves::len),
            sheets: is_folded.then_some(pages / PAGES_ON_A_SHEET),
            has_spreads: is_bound || is_folded,
            page_size: self.context.master.size,
            gutter: self.context.master.inside,
            spine: design.spine(pages).filter(|_| is_bound || self.cover.is_some()),
            cover_size: self.cover.as_ref().map(|cover| cover.size),
            sections: sections.filter_map(|it| self.section(it)).collect(),
            longest: None,
        }
    }

    /// The figures of some chapters that follow each other.
    fn section(&self, chapters: Range<usize>) -> Option<SectionSummary> {
        let own = &self.context.outline.chapters[chapters.clone()];
        let pages = &self.pages.chapters[chapters];
        let puzzles = own[0].puzzles.start..own.last()?.puzzles.end;
        let subsections =
            distinct(self.context.outline.slots[puzzles.clone()].iter().map(|it| it.subsection));
        let layouts = || subsections.iter().map(|&it| &self.subsections[it]);
        let kinds = self.context.outline.kinds_in(&puzzles);
        let mixed = self.context.words.get("book.mixed");
        let answers = self.key.iter().flat_map(|key| kinds.iter().map(|&kind| key.per_page(kind)));
        Some(SectionSummary {
            title: if let [only] = own { only.title.clone() } else { mixed.into() },
            puzzles: puzzles.len(),
            first_page: pages[0].start + 1,
            pages: pages.last()?.end - pages[0].start,
            per_page: layouts().map(|pages| pages.tiling.count).min()?,
            square: least(layouts().map(|pages| pages.square())),
            answers_per_page: answers.min(),
        })
    }
}
