//! The pages of puzzles.

use jiff::civil::Date;

use super::cards::{cards, dateline, widest_date};
use super::outline::{Outline, Slot};
use super::surround::Surround;
use crate::canvas::{Block, MM, Page, Size, least, point, size};
use crate::design::theme::{Naming, Seat};
use crate::design::{AnswerPlace, Job, KeyFault, RunningOrder, least_millimetres, millimetres};
use crate::genres::Kind;
use crate::limits;
use crate::puzzle::Graded;
use crate::typeset::caption::Caption;
use crate::typeset::card::{Card, Reference, reminder};
use crate::typeset::context::Context;
use crate::typeset::master::Master;
use crate::typeset::sidebar::Sidebars;
use crate::typeset::tiling::{Tiling, spread};

const GAP: Size = size(8.0 * MM, 5.0 * MM);

/// The layout that the pages of one subsection share.
pub struct PuzzlePages {
    surround: Surround,
    /// One for each tile.
    cards: Vec<Card>,
    pub tiling: Tiling<Caption>,
    /// These take the place of the tiles, if the page has the width for them.
    sidebars: Option<Sidebars>,
    pub dating: Dating,
    /// For the odd one out of puzzles that go two to a page, which would leave half of its own empty.
    lone: Option<Box<PuzzlePages>>,
}

/// Where the dates of puzzles are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dating {
    Nowhere,
    OverEach,
    /// Over all the puzzles of a page, which are one day's.
    OverPage,
    InHead,
}

/// A puzzle on its page.
pub struct Item<'a> {
    pub slot: Slot,
    pub graded: &'a Graded,
    pub has_tinted_cages: bool,
    pub references: Vec<Reference>,
}

impl PuzzlePages {
    /// For the puzzles of a subsection. No page of the book will have a number above `last_page`.
    pub fn new(
        context: &Context,
        master: &Master,
        outline: &Outline,
        puzzles: &[usize],
        last_page: usize,
    ) -> Result<PuzzlePages, KeyFault> {
        let (design, first) = (&context.design, outline.slots[puzzles[0]]);
        let subsection = &outline.subsections[first.subsection];
        let mut cards = cards(context, outline, puzzles, last_page);
        // A pupil's sheet does not point to a key that only the teacher has.
        if design.page.name_lines && design.answers.place == AnswerPlace::Separate && !design.hints
        {
            cards.iter_mut().for_each(|card| card.references.clear());
        }
        let dates: Vec<Date> =
            puzzles.iter().filter_map(|&puzzle| outline.slots[puzzle].date).collect();
        let widest = widest_date(context, &dates);
        let datings: &[Dating] = match (&design.job, subsection.sheet) {
            _ if dates.is_empty() => &[Dating::Nowhere],
            (Job::Calendar { .. }, Some(_)) => &[Dating::OverPage],
            (Job::Calendar { .. }, None) => &[Dating::OverEach],
            _ => &[Dating::OverEach, Dating::InHead],
        };
        let heading = widest.as_deref().filter(|_| datings == [Dating::OverPage]);
        let surround = Surround::new(context, master.body, &cards, heading);
        let head = &outline.chapter_of(puzzles[0]).title;
        let is_named_in_head = matches!(&cards[..], [card] if head.contains(&card.name))
            && design.theme.caption.name == Naming::Auto
            && design.order == RunningOrder::Sections
            && master.can_name(context, head);
        let dated = |count: usize, dating: Dating| {
            let mut cards = cards.clone();
            for card in &mut cards {
                card.date = widest.clone().filter(|_| dating == Dating::OverEach);
                // A name that the running head gives is dropped, unless it is the only one on its page.
                if is_named_in_head && count > 1 && dating != Dating::InHead {
                    card.name.clear();
                }
            }
            let (surround, tiling) =
                (surround.clone(), tiling(context, surround.area, &cards, count)?);
            Some(
                PuzzlePages { surround, cards, tiling, sidebars: None, dating, lone: None }
                    .with_sidebars(context),
            )
        };
        let is_legal = |pages: &PuzzlePages| pages.tiling.is_legal(&context.style);
        let lay = |count: usize| {
            datings.iter().filter_map(|&dating| dated(count, dating)).min_by_key(|it| !is_legal(it))
        };

        let section = &outline.sections[subsection.section];
        let asked = section.per_page.or(design.page.per_page);
        let chosen = match asked {
            Some(count) => lay(count),
            None => {
                choose(context, &cards, subsection.sheet, outline.longest_kept_run(puzzles), lay)
            }
        };
        match chosen {
            Some(pages) if is_legal(&pages) => {
                let has_lone = pages.tiling.count == 2 && asked.is_none();
                let lone = has_lone.then(|| dated(1, pages.dating)).flatten().map(Box::new);
                Ok(PuzzlePages { lone, ..pages })
            }
            misfit => {
                let count = asked.unwrap_or(1);
                let fits = |&count: &usize| lay(count).is_some_and(|pages| is_legal(&pages));
                let fewer = (1..count.min(limits::PER_PAGE)).take_while(fits).last();
                let cause = explain(context, &cards, count, misfit.map(|pages| pages.tiling));
                let otherwise = match context.style.large_print {
                    true => "use larger paper, or leave this section out of a large-print book",
                    false => "use larger paper, narrower margins or shorter wording",
                };
                let flaw = |key| KeyFault::crowded(key, cause, fewer, otherwise);
                Err(match (section.per_page, asked) {
                    (Some(_), _) => flaw("per_page").in_section(subsection.section),
                    (None, Some(_)) => flaw("page.per_page"),
                    (None, None) => flaw("page.paper"),
                })
            }
        }
    }

    pub fn is_unreferenced(&self) -> bool {
        self.cards[0].references.is_empty()
    }

    /// Moves the captions beside the grids, if the theme likes them there and no grid is the smaller for it.
    fn with_sidebars(mut self, context: &Context) -> PuzzlePages {
        if !context.design.theme.caption.beside || self.tiling.columns > 1 {
            return self;
        }
        let (Surround { reminder: rule, area, .. }, rows) = (&self.surround, self.tiling.rows);
        let squares = || self.tiling.tiles.iter().map(|tile| tile.square);
        let ruled = |card: &Card| Card {
            reminder: reminder(context, card.kind, card.adds_only),
            ..card.clone()
        };
        let cards: Vec<Card> = self.cards.iter().map(ruled).collect();
        // The rule moves from the foot of the page into each column.
        let area = size(area.width, area.height + rule.height);
        self.sidebars = Sidebars::new(context, area, rows, cards.iter().zip(squares()));
        if let Some(sidebars) = &self.sidebars {
            self.tiling
                .tiles
                .iter_mut()
                .for_each(|it| it.square = sidebars.square(context, it.shape));
            (self.cards, self.surround.area, self.surround.reminder) =
                (cards, area, Block::default());
        }
        self
    }

    /// Whether a puzzle's link is too long for the room that its QR code has.
    pub fn is_overrun_by(&self, context: &Context, graded: &Graded) -> bool {
        let card = self.cards.iter().find(|card| card.kind == Kind::of(&graded.puzzle));
        card.and_then(|card| card.code).is_some_and(|code| !code.holds(context, graded))
    }

    /// The side of its smallest square.
    pub fn square(&self) -> f32 {
        least(self.tiling.tiles.iter().map(|tile| tile.square))
    }

    /// All the words that its pages print.
    pub fn texts(&self, context: &Context) -> impl Iterator<Item = String> {
        let Surround { head, reminder, .. } = &self.surround;
        let cards = self.cards.iter().flat_map(|card| card.texts(context));
        cards.chain(head.art.texts()).chain(reminder.art.texts())
    }

    /// The body of the page that holds these puzzles, which may be a pupil's.
    pub fn draw(
        &self,
        context: &Context,
        items: &[Item],
        pupil: Option<&str>,
        is_left_hand: bool,
    ) -> Page {
        if let (Some(lone), [_]) = (&self.lone, items) {
            return lone.draw(context, items, pupil, is_left_hand);
        }
        let (Surround { head, reminder, area }, tiling) = (&self.surround, &self.tiling);
        let date = |item: &Item| item.slot.date.map(|date| dateline(context, date));
        let heading = date(&items[0]).filter(|_| self.dating == Dating::OverPage);
        let mut page = Surround::head(context, area.width, heading.as_deref(), pupil).art;
        let (start, step) = spread(tiling.rows, tiling.place().height, GAP.height, area.height);
        let seat = Some(context.design.theme.puzzle)
            .filter(|_| tiling.rows == 1 && self.sidebars.is_none());
        let start = match seat {
            Some(Seat::Top) => start.min(2.0 * MM),
            Some(Seat::Bottom) => start.max(2.0 * start - 3.0 * MM),
            _ => start,
        };
        let top = |row: usize| head.height + start + row as f32 * step;
        for (i, item) in items.iter().enumerate() {
            let of_kind = |(card, _): &(&Card, _)| card.kind == Kind::of(&item.graded.puzzle);
            let found = self.cards.iter().zip(&tiling.tiles).find(of_kind);
            let (card, tile) = found.expect("the puzzles are those that were planned");
            let (row, column) = (i / tiling.columns, i % tiling.columns);
            let card = &Card { date: card.date.as_ref().and(date(item)), ..card.clone() };
            let (numbered, tinted) = ((item.slot.number, item.graded), item.has_tinted_cages);
            if let Some(sidebars) = &self.sidebars {
                let art =
                    sidebars.draw(context, card, numbered, tinted, &item.references, is_left_hand);
                page.place(art, sidebars.corner(row) + point(0.0, head.height));
                continue;
            }
            let in_row = tiling.columns.min(items.len() - row * tiling.columns);
            let left = tiling.left(tile, column, in_row, area.width);
            page.place(
                card.draw(context, tile, numbered, tinted, &item.references),
                point(left, top(row)),
            );
        }
        let foot = top((items.len() - 1) / tiling.columns) + tiling.place().height;
        page.place(reminder.art.clone(), point(0.0, foot));
        if seat == Some(Seat::Top) {
            let bottom = head.height + area.height + reminder.height - 3.0 * MM;
            page.place(
                context.working_lines(area.width, foot + reminder.height, bottom),
                point(0.0, 0.0),
            );
        }
        page
    }
}

/// How many go on a page where the spec does not say. A sheet of so many takes as few as it can,
/// and a page is not planned for more than come in a run.
fn choose(
    context: &Context,
    cards: &[Card],
    sheet: Option<usize>,
    run: Option<usize>,
    lay: impl Fn(usize) -> Option<PuzzlePages>,
) -> Option<PuzzlePages> {
    let style = &context.style;
    let chosen = match sheet {
        Some(sheet) => {
            let mut counts = Vec::from_iter((1..=sheet).map(|pages| sheet.div_ceil(pages)));
            counts.dedup();
            let mut layouts = counts.into_iter().filter(|&count| count <= 12).filter_map(&lay);
            match context.design.job {
                Job::Class(_) => layouts.find(|pages| pages.tiling.is_roomy(style)),
                _ => layouts.find(|pages| pages.tiling.is_legal(style)),
            }
        }
        None => {
            let most = if cards.iter().any(|card| card.kind.shape().has_clues) { 2 } else { 12 };
            let counts = [12, 9, 8, 6, 4, 3, 2]
                .into_iter()
                .filter(|&count| count <= most.min(run.unwrap_or(most)));
            counts.filter_map(&lay).find(|pages| pages.tiling.is_comfortable(style))
        }
    };
    chosen.or_else(|| lay(1))
}

fn tiling(context: &Context, area: Size, cards: &[Card], count: usize) -> Option<Tiling<Caption>> {
    Tiling::best(&context.style, count, area, GAP, |room| {
        cards.iter().map(|card| card.fit_best(context, room)).collect()
    })
}

/// Why so many to a page do not fit.
fn explain(
    context: &Context,
    cards: &[Card],
    count: usize,
    misfit: Option<Tiling<Caption>>,
) -> String {
    let style = &context.style;
    let coded = if cards.iter().any(|card| card.code.is_some()) { " with QR codes" } else { "" };
    match misfit {
        Some(tiling) => {
            let tightest = tiling.tightest(style);
            let (name, tile) = (&cards[tightest].name, &tiling.tiles[tightest]);
            format!(
                "at {count} to a page{coded}, {name} squares would be {}, and {} {}",
                millimetres(tile.square),
                if style.large_print { "large print needs" } else { "they need" },
                least_millimetres(tile.shape.least_square(style)),
            )
        }
        None => format!("{} and its caption do not fit {count} to a page{coded}", cards[0].name),
    }
}
