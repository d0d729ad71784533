//! A whole book: its plan, and the documents that it becomes.

mod answers;
mod booklet;
mod chapters;
mod contents;
mod cover;
pub(super) mod examples;
mod front;
mod hints;
mod how_to_play;
mod layout;
mod leaves;
mod openers;
mod puzzles;
mod summary;

pub use summary::Summary;

use super::figure::Kind;
use super::kdp;
use super::press::Press;
use crate::canvas::{Document, Properties};
use crate::design::{Design, Entry, Flaw, Printer, SectionOutline, refuse};
use crate::puzzle::Hint;
use chapters::Outline;
use layout::Layout;
use leaves::Leaves;

/// A book's layout, known to fit before its puzzles exist.
pub struct Plan {
    press: Press,
    outline: Outline,
    summary: Summary,
}

impl Plan {
    pub fn new(design: &Design, sections: &[SectionOutline]) -> Result<Plan, Vec<Flaw>> {
        let mut flaws = front::check(&design.front);
        if design.page.printer == Printer::Kdp {
            flaws.extend(kdp::setup_flaws(&design.page));
        }
        let press = Press::new(design, sections, "book.untitled")
            .map_err(|more| [more, flaws.clone()].concat())?;
        let outline = Outline::new(&press, sections);
        if outline.kinds.is_empty() {
            flaws.push(Flaw::new(
                "section",
                "this book has no puzzles",
                "give a section a `count`",
            ));
        }
        refuse(flaws)?;

        // How long the hints are depends on the puzzles, so the book must fit at both extremes.
        let lay_out = |hints: Vec<Option<Hint>>| {
            Layout::new(&press, &outline, &hints.iter().map(Option::as_ref).collect::<Vec<_>>())
        };
        let mut summary = lay_out(hints::shortest(&press, &outline))?.summary(&press, &outline);
        if design.hints {
            let longest = lay_out(hints::longest(&press, &outline))?.summary(&press, &outline);
            summary.longest = Some(Box::new(longest));
        }
        if press.is_kdp() {
            refuse(kdp::length_flaws(
                &design.page,
                outline.kinds.len(),
                summary.pages,
                summary.most_pages(),
            ))?;
        }
        Ok(Plan { press, outline, summary })
    }

    pub fn summary(&self) -> Summary {
        self.summary.clone()
    }

    /// Sets the puzzles, which must be those that the sections outlined, in their order.
    pub fn set<'a>(&'a self, entries: &'a [Entry]) -> Result<Volume<'a>, Vec<Flaw>> {
        let (press, outline) = (&self.press, &self.outline);
        let given =
            entries.iter().map(|entry| (Kind::of(&entry.graded.puzzle), entry.graded.rating.level));
        if !given.eq(outline.kinds.iter().copied().zip(outline.levels.iter().copied())) {
            let cause = "the puzzles are not those that the book was planned for";
            return Err(Flaw::new("section", cause, "plan the book again from its puzzles").into());
        }
        let hints: Vec<Option<&Hint>> = entries.iter().map(|entry| entry.hint.as_ref()).collect();
        let layout = Layout::new(press, outline, &hints)?;
        if press.is_kdp() {
            let pages = layout.interior.len();
            refuse(kdp::length_flaws(&press.design.page, entries.len(), pages, pages))?;
        }
        Ok(Volume { press, outline, layout, entries })
    }
}

/// A book with its puzzles in place.
pub struct Volume<'a> {
    press: &'a Press,
    outline: &'a Outline,
    layout: Layout,
    entries: &'a [Entry],
}

impl Volume<'_> {
    pub fn summary(&self) -> Summary {
        self.layout.summary(self.press, self.outline)
    }

    pub fn interior(&self) -> Document<'_> {
        self.document(&self.layout.interior, self.press.title.clone())
    }

    /// The answers, if they are a document of their own.
    pub fn answers(&self) -> Option<Document<'_>> {
        let title = self.press.words.fill("book.answers-title", &[("title", &self.press.title)]);
        Some(self.document(self.layout.separate.as_ref()?, title))
    }

    pub fn cover(&self) -> Option<Document<'_>> {
        let cover = self.layout.cover.as_ref()?;
        Some(Document {
            fonts: &self.press.fonts,
            size: cover.size,
            bleed: kdp::BLEED,
            page_count: 1,
            properties: self.press.properties(),
            draw: Box::new(|_| cover.draw(self.press, self.entries)),
        })
    }

    fn document<'a>(&'a self, leaves: &'a Leaves, title: String) -> Document<'a> {
        let properties = self.press.properties().map(|properties| Properties {
            title,
            bookmarks: leaves.bookmarks.clone(),
            front_pages: leaves.front_pages,
            ..properties
        });
        let document = Document {
            fonts: &self.press.fonts,
            size: self.layout.master.size,
            bleed: 0.0,
            page_count: leaves.len(),
            properties,
            draw: Box::new(|index| self.layout.draw(self.press, leaves, index, self.entries)),
        };
        if self.press.design.page.booklet { booklet::impose(document) } else { document }
    }
}
