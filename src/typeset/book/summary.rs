//! The figures of a planned book.

use std::ops::Range;

use super::booklet::PAGES_ON_A_SHEET;
use super::leaves::Leaves;
use super::outline::{distinct, stretches};
use super::pagination::Pagination;
use crate::canvas::{INCH, MM, least};
use crate::design::inches;
use crate::typeset::context::Context;

/// The figures of a planned book. Lengths are in points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The pages of the interior; for a booklet, before they are imposed.
    pub pages: usize,
    /// The pages of the separate answers, if there are any.
    pub answer_pages: Option<usize>,
    /// The sheets of paper that a booklet is folded from.
    pub sheets: Option<usize>,
    /// Whether its pages face each other.
    pub has_spreads: bool,
    pub page_size: (f32, f32),
    /// The inside margin.
    pub gutter: f32,
    /// For a book that is bound or has a cover.
    pub spine: Option<f32>,
    pub cover_size: Option<(f32, f32)>,
    pub sections: Vec<SectionSummary>,
    /// The figures if the hints are as long as they can be, while they are still unknown.
    pub longest: Option<Box<Summary>>,
}

impl Summary {
    /// More than `pages` only while the book's hints are still unknown.
    pub fn most_pages(&self) -> usize {
        self.longest.as_deref().unwrap_or(self).pages
    }

    /// The book's figures by name, for people to read. One that the hints can change is a range.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let (least, most) = (self, self.longest.as_deref().unwrap_or(self));
        let count = |of: fn(&Summary) -> Option<usize>| {
            Some(range(of(least)?.to_string(), of(most)?.to_string()))
        };
        let millimetres =
            |a: f32, b: f32| range(format!("{:.1}", a / MM), format!("{:.1}", b / MM));
        let length = |of: fn(&Summary) -> Option<f32>| {
            let (a, b) = (of(least)?, of(most)?);
            let inches = range(format!("{:.3}", a / INCH), format!("{:.3}", b / INCH));
            Some(format!("{} mm ({inches} in)", millimetres(a, b)))
        };
        let size = |of: fn(&Summary) -> Option<(f32, f32)>| {
            let ((a, height), (b, _)) = (of(least)?, of(most)?);
            let inches = |side: f32| inches(side).to_string();
            Some(format!(
                "{} × {:.1} mm ({} × {} in)",
                millimetres(a, b),
                height / MM,
                range(inches(a), inches(b)),
                inches(height)
            ))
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

impl Pagination {
    pub fn summary(&self, context: &Context) -> Summary {
        let (pages, setup) = (self.interior.len(), &context.design.page);
        let groups = (0..self.outline.chapters.len()).map(|i| self.outline.section_of(i));
        let groups: Vec<usize> = groups.collect();
        let sections =
            stretches(&groups, 0..groups.len()).filter_map(|it| self.section(context, it));
        Summary {
            pages,
            answer_pages: self.separate.as_ref().map(Leaves::len),
            sheets: setup.booklet.then_some(pages / PAGES_ON_A_SHEET),
            has_spreads: setup.shop.binds || setup.booklet,
            page_size: (self.master.size.width, self.master.size.height),
            gutter: self.master.margins.inside,
            spine: context.design.spine(pages).filter(|_| setup.shop.binds || self.cover.is_some()),
            cover_size: self.cover.as_ref().map(|cover| (cover.size.width, cover.size.height)),
            sections: sections.collect(),
            longest: None,
        }
    }

    /// The figures of some chapters that follow each other.
    fn section(&self, context: &Context, chapters: Range<usize>) -> Option<SectionSummary> {
        let (outline, last) = (&self.outline, chapters.end - 1);
        let puzzles =
            outline.chapters[chapters.start].puzzles.start..outline.chapters[last].puzzles.end;
        let subsections =
            Vec::from_iter(outline.slots[puzzles.clone()].iter().map(|it| it.subsection));
        let layouts =
            Vec::from_iter(distinct(&subsections).into_iter().map(|it| &self.subsections[it]));
        let (kinds, first_page) =
            (outline.kinds_in(&puzzles).into_iter(), self.chapter_pages[chapters.start].start);
        Some(SectionSummary {
            title: match chapters.len() {
                1 => outline.chapters[last].title.clone(),
                _ => context.words.get("book.mixed").into(),
            },
            puzzles: puzzles.len(),
            first_page: first_page + 1,
            pages: self.chapter_pages[last].end - first_page,
            per_page: layouts.iter().map(|pages| pages.tiling.count).min()?,
            square: least(layouts.iter().map(|pages| pages.square())),
            answers_per_page: self
                .key
                .as_ref()
                .and_then(|key| kinds.map(|kind| key.per_page(kind)).min()),
        })
    }
}
