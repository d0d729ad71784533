//! A whole book: its layout, and the documents that it becomes.

mod answer_caption;
mod answers;
mod arrangement;
mod booklet;
mod cards;
mod chapter_pages;
mod contents;
mod cover;
mod drawing;
mod emblems;
mod front;
mod hints;
mod how_to_play;
mod leaves;
mod month;
mod openers;
mod outline;
mod own_pages;
mod pagination;
mod primer;
mod puzzles;
mod remedies;
mod summary;
mod surround;
mod untranslated;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use arrangement::Placing;
pub(crate) use remedies::with_remedies;
pub use summary::Summary;

use super::context::Context;
use super::{credit, play};
use crate::canvas::{Bookmark, Document, Output, Properties};
use crate::design::{Design, Entry, KeyFault, SectionOutline, isbn, refuse};
use crate::error::Fault;
use crate::genres::Kind;
use crate::genres::digits::lessons::Course;
use hints::Hints;
use leaves::{Leaf, Leaves};
use outline::Outline;
use pagination::Pagination;

/// A book's layout, known to fit before its puzzles exist.
pub struct BookLayout {
    context: Arc<Context>,
    outline: Arc<Outline>,
    /// The same in the order that it is printed in.
    printed: Arc<Outline>,
    summary: Summary,
    /// About the pictures on the pages that hold no puzzles.
    pub blurred: Vec<Fault>,
    cut_names: Vec<KeyFault>,
}

/// The book's own copies of its puzzles, with the symbols that it prints them in.
fn in_symbols(entries: &[Entry], outline: &Outline) -> Vec<Entry> {
    let mut entries = entries.to_vec();
    for (slot, kind) in outline.slots.iter().zip(&outline.kinds) {
        if let Some(Entry { graded, .. }) = entries.get_mut(slot.source)
            && graded.puzzle.symbols != kind.symbols
        {
            Arc::make_mut(graded).puzzle.symbols = kind.symbols;
        }
    }
    entries
}

impl BookLayout {
    /// A course is printed as lessons before the puzzles.
    pub fn teaching(
        design: &Design,
        sections: &[SectionOutline],
        course: Option<&Course>,
    ) -> Result<BookLayout, Vec<KeyFault>> {
        let mut flaws = Vec::from_iter(design.front.isbn.as_deref().and_then(isbn::flaw));
        flaws.extend(design.page.shop_flaws());
        let context = Context::new(design, sections, "book.untitled")
            .map_err(|more| [more, flaws.clone()].concat())?;
        let mut outline = Outline::new(&context, sections);
        let kinds = outline.kinds_in(&outline.puzzles());
        outline.course = course.map(|course| Arc::new(course.clone().in_symbols(&kinds)));
        flaws.extend(credit::misspelt(&context, cards::credits(&outline, outline.puzzles())));
        if outline.kinds.is_empty() {
            flaws.push(KeyFault::new(
                "section",
                "this book has no puzzles",
                "give a section a `count`",
            ));
        }
        refuse(flaws)?;
        let outline = Arc::new(outline.for_job(&context)?);

        // How long the hints are depends on the puzzles, so the book must fit at both extremes.
        let shortest = Pagination::new(&context, &outline, Hints::Shortest)?;
        context.unprintable.check(|| {
            let hints = design.hints.then(|| hints::texts(&context, &outline));
            [shortest.texts(&context), hints.unwrap_or_default()].concat()
        })?;
        let mut summary = shortest.summary(&context);
        let blurred = shortest.blurred();
        let cut_names = surround::cut_names(&context, shortest.master.body.width);
        let printed = shortest.outline.clone();
        drop(shortest);
        let flaws = |summary: &Summary| {
            design.page.length_flaws(outline.kinds.len(), summary.pages, summary.most_pages())
        };
        for room in hints::ROOMS.into_iter().filter(|_| design.hints) {
            let longest = Pagination::new(&context, &outline, Hints::Filling(room))?;
            summary.longest = Some(Box::new(longest.summary(&context)));
            if flaws(&summary).is_empty() {
                break;
            }
        }
        let spine = design.spine_flaw(summary.pages, summary.most_pages());
        refuse(flaws(&summary).into_iter().chain(spine).collect())?;
        Ok(BookLayout { context: context.into(), outline, printed, summary, blurred, cut_names })
    }

    pub fn course(&self) -> Option<&Course> {
        self.outline.course.as_deref()
    }

    pub fn summary(&self) -> Summary {
        self.summary.clone()
    }

    /// Where each puzzle will be printed, in that order.
    pub fn placings(&self) -> Vec<Placing> {
        self.printed.placings()
    }

    /// What is suspect in its design.
    pub fn warnings(&self) -> Vec<KeyFault> {
        let spine = self.context.design.spine_doubt(self.summary.pages, self.summary.most_pages());
        let calendar = self.outline.calendar_doubts(&self.context, &self.summary);
        let (context, outline) = (&*self.context, &*self.outline);
        let mut uncoded = Vec::from_iter(
            cards::codes(context, outline, outline.puzzles()).filter_map(Result::err),
        );
        uncoded.dedup();
        let credits = credit::unprintable(context, cards::credits(outline, outline.puzzles()));
        let doubts = untranslated::warnings(context).into_iter().chain(spine).chain(calendar);
        doubts.chain(uncoded).chain(credits).chain(self.cut_names.clone()).collect()
    }

    /// Sets the puzzles, which must be those that the sections outlined, in their order.
    pub fn set(&self, entries: &[Entry]) -> Result<Volume, Vec<KeyFault>> {
        let (context, outline) = (&self.context, &self.outline);
        let entries = &in_symbols(entries, outline)[..];
        let given = outline.slots.iter().filter_map(|slot| entries.get(slot.source));
        let given = given.map(|entry| (Kind::of(&entry.graded.puzzle), entry.graded.level()));
        if entries.len() != outline.slots.len()
            || !given.eq(outline.kinds.iter().copied().zip(outline.levels.iter().copied()))
        {
            let cause = "the puzzles are not those that the book was planned for";
            return Err(
                KeyFault::new("section", cause, "plan the book again from its puzzles").into()
            );
        }
        let mut pagination = Pagination::new(context, outline, Hints::Of(entries, f32::MAX))?;
        let (wanted, planned) = (pagination.interior.len(), self.summary.most_pages());
        for room in hints::ROOMS.into_iter().chain([0.7, 0.0]) {
            if pagination.interior.len() > planned {
                pagination = Pagination::new(context, outline, Hints::Of(entries, room))?;
            }
        }
        let shortened = (wanted > planned).then(|| {
            KeyFault::new(
                "hints",
                format!(
                    "the longest hints are cut short, as in full they would make {wanted} pages \
                     and this book has room for {planned}"
                ),
                "for hints in full, lower the counts or raise `per_page`",
            )
        });
        let pages = pagination.interior.len();
        refuse(context.design.page.length_flaws(entries.len(), pages, pages))?;
        let slots = pagination.outline.slots.iter().enumerate();
        let overrun = slots.filter(|&(puzzle, slot)| {
            pagination.outline.known(puzzle).is_none()
                && pagination.subsections[slot.subsection]
                    .is_overrun_by(context, &entries[slot.source].graded)
        });
        let overrun = Vec::from_iter(overrun.map(|(_, slot)| format!("puzzle {}", slot.number)));
        Ok(Volume {
            context: context.clone(),
            entries: pagination
                .outline
                .slots
                .iter()
                .map(|slot| entries[slot.source].clone())
                .collect(),
            pagination,
            warnings: shortened.into_iter().chain(play::overrun(&overrun)).collect(),
        })
    }
}

/// A book with its puzzles in place.
pub struct Volume {
    context: Arc<Context>,
    pagination: Pagination,
    /// In the order that they are printed.
    entries: Vec<Entry>,
    /// What had to give way for them to fit.
    pub warnings: Vec<KeyFault>,
}

impl Volume {
    pub fn summary(&self) -> Summary {
        self.pagination.summary(&self.context)
    }

    /// The parts of the interior, even where its PDF may have no bookmarks.
    pub fn bookmarks(&self) -> &[Bookmark] {
        &self.pagination.interior.bookmarks
    }

    /// The index of the first page with puzzles on it.
    pub fn first_puzzles(&self) -> usize {
        let mut leaves = self.pagination.interior.leaves.iter();
        leaves.position(|leaf| matches!(leaf, Leaf::Puzzles(_))).unwrap_or(0)
    }

    /// The index of the page that first shows what a dotted key decides. `origins` has the spec's
    /// section for each of the book's.
    pub fn parts(&self, origins: &[usize]) -> BTreeMap<String, usize> {
        let Pagination { outline, puzzle_pages, parts, .. } = &self.pagination;
        let sections = outline.slots.iter().zip(puzzle_pages).rev();
        let sections = sections.filter_map(|(slot, &page)| {
            Some((format!("section.{}", origins.get(slot.section)?), page))
        });
        let mut parts = parts.clone();
        parts.extend(sections);
        parts
    }

    /// The index and the printed number of each puzzle on a page.
    pub fn puzzles_on(&self, page: usize) -> Vec<(usize, usize)> {
        let Some(Leaf::Puzzles(puzzles)) = self.pagination.interior.leaves.get(page) else {
            return Vec::new();
        };
        puzzles.clone().map(|at| (at, self.pagination.outline.slots[at].number)).collect()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Where each puzzle is printed, for its record.
    pub fn placings(&self) -> Vec<Placing> {
        self.pagination.outline.placings()
    }

    /// The interior or the answers as they are printed: for a booklet, two pages to a side.
    pub fn sheets<'a>(&self, pages: Document<'a>) -> Document<'a> {
        if self.context.design.page.booklet { booklet::impose(pages) } else { pages }
    }

    pub fn interior(&self) -> Document<'_> {
        self.document(&self.pagination.interior, self.context.title.clone())
    }

    /// The answers, if they are a document of their own.
    pub fn answers(&self) -> Option<Document<'_>> {
        let title =
            self.context.words.fill("book.answers-title", &[("title", &self.context.title)]);
        Some(self.document(self.pagination.separate.as_ref()?, title))
    }

    pub fn cover(&self) -> Option<Document<'_>> {
        let cover = self.pagination.cover.as_ref()?;
        Some(Document {
            fonts: &self.context.fonts,
            size: cover.size,
            bleed: cover.bleed,
            output: Output { colours: self.context.shop().cover.colours, ..self.context.output() },
            page_count: 1,
            properties: self.context.properties(),
            draw: Box::new(|_| cover.draw(&self.context, &self.pagination.outline, &self.entries)),
        })
    }

    fn document<'a>(&'a self, leaves: &'a Leaves, title: String) -> Document<'a> {
        let properties = self.context.properties().map(|properties| Properties {
            title,
            bookmarks: leaves.bookmarks.clone(),
            front_pages: leaves.front_pages,
            ..properties
        });
        Document {
            fonts: &self.context.fonts,
            size: self.pagination.master.size,
            bleed: 0.0,
            output: self.context.output(),
            page_count: leaves.len(),
            properties,
            draw: Box::new(|index| {
                self.pagination.draw(&self.context, leaves, index, &self.entries)
            }),
        }
    }
}
