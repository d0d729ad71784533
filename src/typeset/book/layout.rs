//! Planning a book, and setting its puzzles in the plan.

use std::sync::Arc;

use super::context::BookContext;
use super::doubts;
use super::hints::{self, Hints};
use super::outline::{Outline, arrangement::Placing};
use super::puzzles::cards::codes;
use super::volume::{Volume, summary::BookSummary};
use crate::canvas::least;
use crate::design::{Design, Entry, KeyFault, SectionOutline, isbn, refuse};
use crate::error::Fault;
use crate::genres::Course;
use crate::genres::Kind;
use crate::typeset::card::{code, credit};
use crate::typeset::context::Context;

/// A book's layout, known to fit before its puzzles exist.
pub struct BookLayout {
    /// In the order of its sections, if its pages are dealt out.
    outline: Arc<Outline>,
    /// The book with its shortest hints.
    plan: Volume,
    summary: BookSummary,
    /// Whether there was no room for the numbers that come with hints.
    lacks_coordinates: bool,
}

impl BookLayout {
    /// A course is printed as lessons before the puzzles.
    pub fn teaching(
        design: &Design,
        sections: &[SectionOutline],
        course: Option<&Course>,
    ) -> Result<BookLayout, Vec<KeyFault>> {
        let planned = BookLayout::plan(design, sections, course);
        if planned.is_ok() || !design.hints || design.page.coordinates.is_some() {
            return planned;
        }
        // Numbers that nobody asked for give way to the puzzles.
        let mut design = design.clone();
        design.page.coordinates = Some(false);
        Ok(BookLayout { lacks_coordinates: true, ..BookLayout::plan(&design, sections, course)? })
    }

    fn plan(
        design: &Design,
        sections: &[SectionOutline],
        course: Option<&Course>,
    ) -> Result<BookLayout, Vec<KeyFault>> {
        let mut flaws = Vec::from_iter(design.front.isbn.as_deref().and_then(isbn::flaw));
        flaws.extend(design.page.shop_flaws().into_iter().chain(design.idle_keys(sections)));
        let context = Context::new(design, sections, "book.untitled");
        let context = Arc::new(context.map_err(|more| [more, flaws.clone()].concat())?);
        let mut outline = Outline::new(&context, sections);
        let kinds = outline.kinds_in(&outline.puzzles());
        outline.course = course.map(|course| Arc::new(course.clone().in_symbols(&kinds)));
        flaws.extend(credit::lacking(&context, outline.credits(outline.puzzles()), true));
        if kinds.is_empty() {
            let hint = "give a section a `count`";
            flaws.push(KeyFault::new("section", "this book has no puzzles", hint));
        }
        refuse(flaws)?;
        let outline = Arc::new(outline.for_job(&context, sections)?);

        // How long the hints are depends on the puzzles, so the book must fit at both extremes. It is laid
        // out for the longest, and then its gutter and its pages of puzzles are the same whatever they are.
        let flaws = |summary: &BookSummary| {
            design.page.length_flaws(outline.kinds.len(), summary.pages, summary.most_pages())
        };
        let with_room = |room: f32| {
            if !design.hints {
                return Volume::new(&context, &outline, Hints::Shortest)
                    .map(|it| (it.summary(), it));
            }
            let longest = Volume::new(&context, &outline, Hints::Filling(room))?;
            let plan = longest.with(Hints::Shortest)?;
            Ok((BookSummary { longest: Some(longest.summary().into()), ..plan.summary() }, plan))
        };
        let [most, rooms @ ..] = hints::ROOMS;
        let (mut summary, mut plan) = with_room(most)?;
        for room in rooms {
            if design.hints && !flaws(&summary).is_empty() {
                (summary, plan) = with_room(room)?;
            }
        }
        context.unprintable.check(|| {
            let hints = design.hints.then(|| hints::texts(&context, &outline));
            [plan.texts(), hints.unwrap_or_default()].concat()
        })?;
        let spine = design.spine_flaw(summary.pages, summary.most_pages());
        refuse(flaws(&summary).into_iter().chain(spine).collect())?;
        Ok(BookLayout { outline, plan, summary, lacks_coordinates: false })
    }

    pub fn course(&self) -> Option<&Course> {
        self.outline.course.as_deref()
    }

    pub fn summary(&self) -> BookSummary {
        self.summary.clone()
    }

    /// Where each puzzle will be printed, in that order.
    pub fn placings(&self) -> Vec<Placing> {
        self.plan.placings()
    }

    /// The warnings for pictures on the pages that hold no puzzles.
    pub fn blurred(&self) -> Vec<Fault> {
        self.plan.blurred()
    }

    /// What is suspect in its design.
    pub fn warnings(&self) -> Vec<KeyFault> {
        let BookLayout { outline, plan: Volume { context, .. }, summary, lacks_coordinates } = self;
        let mut warnings = doubts::untranslated(context);
        warnings.extend(lacks_coordinates.then(|| {
            let cause = "there is no room to number the rows and columns, which hints go by";
            KeyFault::new(
                "page.coordinates",
                cause,
                "put fewer puzzles on a page, or say `coordinates = false`",
            )
        }));
        warnings.extend(context.design.spine_doubt(summary.pages, summary.most_pages()));
        let square = least(summary.sections.iter().map(|section| section.all.squares[0]));
        warnings.extend(doubts::calendar(context, outline, square));
        warnings.extend(context.untimed(outline.kinds_in(&outline.puzzles())));
        warnings.extend(codes(context, outline.puzzles().collect()).1);
        warnings.extend(credit::lacking(context, outline.credits(outline.puzzles()), false));
        [warnings, doubts::cut_names(context, context.master.body.width)].concat()
    }

    /// Sets the puzzles, which must be those that the sections outlined, in their order.
    pub fn set(&self, entries: &[Entry]) -> Result<Volume, Vec<KeyFault>> {
        let (context, outline) = (&self.plan.context.context, &self.outline);
        let mut entries = entries.to_vec();
        let mut are_planned = entries.len() == outline.slots.len();
        for ((slot, &kind), &level) in outline.slots.iter().zip(&outline.kinds).zip(&outline.levels)
        {
            let Some(Entry { graded, .. }) = entries.get_mut(slot.source) else { continue };
            // The book has its own copies of the puzzles that it prints in other symbols.
            if graded.puzzle.symbols != kind.symbols {
                Arc::make_mut(graded).puzzle.symbols = kind.symbols;
            }
            are_planned &= (Kind::of(&graded.puzzle), graded.level()) == (kind, level);
        }
        if !are_planned {
            let cause = "the puzzles are not those that the book was planned for";
            Err(KeyFault::new("section", cause, "plan the book again from its puzzles"))?;
        }
        let mut volume = self.plan.with(Hints::Of(&entries, f32::MAX))?;
        let (wanted, planned) = (volume.page_count(), self.summary.most_pages());
        for room in hints::ROOMS.into_iter().chain([0.7, 0.0]) {
            if volume.page_count() > planned {
                volume = self.plan.with(Hints::Of(&entries, room))?;
            }
        }
        let pages = volume.page_count();
        refuse(context.design.page.length_flaws(entries.len(), pages, pages))?;
        if wanted > planned {
            let cause = format!(
                "the longest hints are cut short, as in full they would make {wanted} pages \
                 and this book has room for {planned}"
            );
            let hint = "for hints in full, lower the counts or raise `per_page`";
            volume.warnings.push(KeyFault::new("hints", cause, hint));
        }
        let Volume { context: book @ BookContext { outline, entries, .. }, puzzles, .. } = &volume;
        let coded = puzzles.pages.iter().filter(|_| context.design.page.play.is_some());
        let cards = coded.flat_map(|page| puzzles.cards(book, page).into_iter().zip(page.clone()));
        let new = cards.filter(|it| outline.known(it.1).is_none()).map(|((card, _), puzzle)| {
            (
                card.code,
                &*entries[puzzle].graded,
                format!("puzzle {}", outline.slots[puzzle].number),
            )
        });
        volume.warnings.extend(code::overrun(context, new));
        Ok(volume)
    }
}
