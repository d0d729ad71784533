//! The figures of a planned book.

use super::booklet::PAGES_ON_A_SHEET;
use super::chapters::Outline;
use super::layout::Layout;
use super::leaves::Leaves;
use crate::typeset::geometry::least;
use crate::typeset::kdp;
use crate::typeset::press::Press;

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

impl Layout {
    pub fn summary(&self, press: &Press, outline: &Outline) -> Summary {
        let (pages, setup) = (self.interior.len(), &press.design.page);
        let sections = (0..outline.sections.len()).filter_map(|i| self.section(press, outline, i));
        Summary {
            pages,
            most_pages: pages,
            answer_pages: self.separate.as_ref().map(Leaves::len),
            sheets: setup.booklet.then_some(pages / PAGES_ON_A_SHEET),
            page_size: (self.master.size.width, self.master.size.height),
            gutter: self.master.margins.inside,
            spine: (press.is_kdp() || self.cover.is_some()).then(|| kdp::spine(pages, setup.stock)),
            cover_size: self.cover.as_ref().map(|cover| (cover.size.width, cover.size.height)),
            sections: sections.collect(),
        }
    }

    fn section(&self, press: &Press, outline: &Outline, section: usize) -> Option<SectionSummary> {
        let chapters = outline.chapters.iter().zip(&self.chapter_pages);
        let chapters: Vec<_> = chapters.filter(|(chapter, _)| chapter.section == section).collect();
        let (&(first, first_pages), &(last, last_pages)) = (chapters.first()?, chapters.last()?);
        let puzzles = first.puzzles.start..last.puzzles.end;
        let tilings =
            || self.parts[first.parts.start..last.parts.end].iter().map(|part| &part.tiling);
        let kinds = outline.kinds_in(&puzzles).into_iter();
        Some(SectionSummary {
            title: if chapters.len() == 1 {
                first.title.clone()
            } else {
                press.words.get("book.mixed").into()
            },
            puzzles: puzzles.len(),
            first_page: first_pages.start + 1,
            pages: last_pages.end - first_pages.start,
            per_page: tilings().map(|tiling| tiling.count).min()?,
            square: least(tilings().flat_map(|tiling| &tiling.tiles).map(|tile| tile.square)),
            answers_per_page: self
                .key
                .as_ref()
                .and_then(|key| kinds.map(|kind| key.per_page(kind)).min()),
        })
    }
}
