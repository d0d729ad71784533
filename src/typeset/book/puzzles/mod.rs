//! The pages of puzzles, and those of their answers.

pub mod answers;
pub mod cards;
mod panelled;
mod surround;
mod tiled;

use std::ops::Range;

use crate::canvas::{Page, point};
use crate::design::{Job, KeyFault, RunningOrder, refuse};
use crate::typeset::book::context::BookContext;
use crate::typeset::card::{Card, tile};
use cards::{dateline, references};
use panelled::PanelledPages;
use tiled::TiledPages;

/// All the pages of a book that have puzzles on them.
pub struct PuzzlePages {
    layout: Layout,
    /// The puzzles of each.
    pub pages: Vec<Range<usize>>,
}

enum Layout {
    /// One for each subsection.
    Tiled(Vec<TiledPages>),
    Panelled(PanelledPages),
}

/// Where the dates of puzzles are printed, if they have any.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dating {
    OverEach,
    /// Over all the puzzles of a page, which are one day's.
    OverPage,
    InHead,
}

/// The hint for a puzzle that no page holds.
fn more_room(context: &BookContext) -> &'static str {
    match context.style.large_print {
        true => "use larger paper, or leave this section out of a large-print book",
        false => "use larger paper, narrower margins or shorter wording",
    }
}

impl PuzzlePages {
    /// If the book's sections are to be dealt out, that is done too, since it goes by their pages.
    pub fn new(context: &mut BookContext) -> Result<PuzzlePages, Vec<KeyFault>> {
        let is_dealt =
            context.design.order != RunningOrder::Sections && context.design.job == Job::Book;
        if context.design.page.is_magazine() {
            let (layout, pages) = PanelledPages::new(context, is_dealt)?;
            return Ok(PuzzlePages { layout: Layout::Panelled(layout), pages });
        }
        let (mut flaws, mut layouts) = (Vec::new(), Vec::new());
        for puzzles in context.outline.members() {
            match TiledPages::new(context, &puzzles) {
                Ok(pages) => layouts.push(pages),
                Err(flaw) => flaws.extend(Some(flaw).filter(|flaw| !flaws.contains(flaw))),
            }
        }
        refuse(flaws)?;
        let per_page = Vec::from_iter(layouts.iter().map(|it| it.tiling.count));
        if is_dealt {
            context.outline = context.outline.dealt_in_turn(context, |it| per_page[it]).into();
        }
        let pages =
            context.runs().into_iter().flat_map(|run| context.outline.pages(run, &per_page));
        Ok(PuzzlePages { pages: pages.collect(), layout: Layout::Tiled(layouts) })
    }

    /// The pages that start among some puzzles.
    pub fn starting_in(&self, puzzles: &Range<usize>) -> &[Range<usize>] {
        let before = |puzzle: usize| self.pages.partition_point(|page| page.start < puzzle);
        &self.pages[before(puzzles.start)..before(puzzles.end)]
    }

    /// The planned card of each puzzle on a page, with the side of its squares.
    pub fn cards<'a>(&'a self, context: &BookContext, page: &Range<usize>) -> Vec<(&'a Card, f32)> {
        let card = |puzzle: usize| match &self.layout {
            Layout::Tiled(layouts) => {
                let layout = layouts[context.outline.slots[puzzle].subsection].holding(page.len());
                let tile = layout.tiling.tile(context.outline.kinds[puzzle]);
                (&tile.card, tile.square)
            }
            Layout::Panelled(layout) => layout.card(context, puzzle),
        };
        page.clone().map(card).collect()
    }

    pub fn dating(&self, context: &BookContext, puzzle: usize) -> Dating {
        match &self.layout {
            Layout::Tiled(layouts) => layouts[context.outline.slots[puzzle].subsection].dating,
            Layout::Panelled(layout) => layout.dating,
        }
    }

    /// All the words that they print.
    pub fn texts(&self, context: &BookContext) -> Vec<String> {
        let mut texts = match &self.layout {
            Layout::Tiled(layouts) => layouts.iter().flat_map(|it| it.texts(context)).collect(),
            Layout::Panelled(layout) => layout.texts(context),
        };
        let dates = Vec::from_iter(context.outline.slots.iter().filter_map(|slot| slot.date));
        let date = cards::widest_date(context, &dates);
        texts.extend(
            surround::head(context, context.master.body.width, date.as_deref(), None).art.texts(),
        );
        texts
    }

    /// The body of the page with an index. `named` has the pages of the book's hints and answers.
    pub fn draw(
        &self,
        context: &BookContext,
        index: usize,
        puzzles: Range<usize>,
        named: [&[usize]; 2],
    ) -> Page {
        let (outline, is_left_hand) = (&context.outline, context.master.is_left_hand(index));
        let (mut tiles, under) = match &self.layout {
            Layout::Tiled(layouts) => {
                let layout =
                    layouts[outline.slots[puzzles.start].subsection].holding(puzzles.len());
                let tile = |puzzle: usize| layout.tiling.tile(outline.kinds[puzzle]).clone();
                let mut tiles = Vec::from_iter(puzzles.clone().map(tile));
                let under = layout.seat(context, &mut tiles, is_left_hand);
                (tiles, under)
            }
            Layout::Panelled(layout) => {
                (layout.tiles(context, &puzzles, is_left_hand), Page::default())
            }
        };
        let dating = self.dating(context, puzzles.start);
        let date = |puzzle: usize, place| {
            outline.slots[puzzle].date.filter(|_| dating == place).map(|it| dateline(context, it))
        };
        for (card, puzzle) in tiles.iter_mut().map(|tile| &mut tile.card).zip(puzzles.clone()) {
            context.personalise(card, puzzle);
            card.date = date(puzzle, Dating::OverEach);
            card.levels = vec![outline.levels[puzzle]];
            card.references = references(context, named.map(|it| it.get(puzzle).copied()));
        }
        let (heading, pupil) =
            (date(puzzles.start, Dating::OverPage), outline.chapter_of(puzzles.start).pupil());
        let mut page =
            surround::head(context, context.master.body.width, heading.as_deref(), pupil).art;
        let graded = context.entries[puzzles].iter().map(|entry| &*entry.graded);
        for part in [tile::draw(context, &tiles, graded), under] {
            page.place(part, point(0.0, 0.0));
        }
        page
    }
}
