//! The figures of a planned book.

use std::ops::Range;

use super::{Volume, booklet::PAGES_ON_A_SHEET, leaves::Leaves};
use crate::canvas::{INCH, MM, Size, greatest, least};
use crate::design::inches;
use crate::genres::Kind;
use crate::sorting::grouped;
use crate::typeset::book::outline::stretches;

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
        let puzzles: usize = self.sections.iter().map(|section| section.all.puzzles).sum();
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

#[derive(Clone, Debug, PartialEq)]
pub struct SectionSummary {
    /// Under its title.
    pub all: Tally,
    /// Under their names, if it has several.
    pub kinds: Vec<Tally>,
}

/// How some puzzles lie on the pages that the book has.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub title: String,
    pub puzzles: usize,
    /// The printed number of their first page.
    pub first_page: usize,
    pub pages: usize,
    /// The most of them that any page has, like `answers_per_page`.
    pub per_page: usize,
    /// The least and the greatest.
    pub squares: [f32; 2],
    pub answers_per_page: Option<usize>,
}

impl Volume {
    pub fn summary(&self) -> BookSummary {
        let (pages, design, outline) =
            (self.page_count(), &self.context.design, &self.context.outline);
        let (is_bound, is_folded) = (design.page.shop.binds, design.page.booklet);
        let groups = Vec::from_iter((0..outline.chapters.len()).map(|i| outline.section_of(i)));
        let cards =
            self.puzzles.pages.iter().flat_map(|page| self.puzzles.cards(&self.context, page));
        let squares = Vec::from_iter(cards.map(|card| card.1));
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
            sections: sections.map(|it| self.section(it, &squares)).collect(),
            longest: None,
        }
    }

    /// The figures of some chapters that follow each other. `squares` has each puzzle's.
    fn section(&self, chapters: Range<usize>, squares: &[f32]) -> SectionSummary {
        let (context, outline, last) = (&self.context, &self.context.outline, chapters.end - 1);
        let puzzles =
            outline.chapters[chapters.start].puzzles.start..outline.chapters[last].puzzles.end;
        let tally = |title: String, own: &[usize]| {
            let by_page = |pages: &[usize]| {
                Vec::from_iter(own.chunk_by(|&a, &b| pages[a] == pages[b]).map(<[_]>::len))
            };
            let (counts, squares) =
                (by_page(&self.pages.puzzles), || own.iter().map(|&it| squares[it]));
            Tally {
                title,
                puzzles: own.len(),
                first_page: self.pages.puzzles[own[0]] + 1,
                pages: counts.len(),
                per_page: counts.into_iter().max().unwrap_or(0),
                squares: [least(squares()), greatest(squares())],
                answers_per_page: self
                    .key
                    .as_ref()
                    .and_then(|_| by_page(&self.pages.answers).into_iter().max()),
            }
        };
        let members = grouped(puzzles.clone().map(|it| (outline.kinds[it], it)));
        let of = |kind: Kind| &members[members.partition_point(|it| it.0 < kind)].1;
        let kinds = outline.kinds_in(&puzzles).into_iter().filter(|_| members.len() > 1);
        let title = match chapters.len() {
            1 => outline.chapters[last].title.clone(),
            _ => context.words.get("book.mixed").into(),
        };
        // With their openers.
        let pages = self.pages.chapters[chapters.start].start..self.pages.chapters[last].end;
        SectionSummary {
            kinds: kinds.map(|kind| tally(context.name(kind), of(kind))).collect(),
            all: Tally {
                first_page: pages.start + 1,
                pages: pages.len(),
                ..tally(title, &Vec::from_iter(puzzles))
            },
        }
    }
}
