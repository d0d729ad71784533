//! The pages of puzzles, and those of their answers.

pub mod answers;
pub mod cards;
mod surround;

use std::ops::Range;

use super::outline::distinct;
use crate::canvas::{Block, MM, Page, Rect, Size, Style, least, point, size};
use crate::design::theme::{Naming, Seat};
use crate::design::{Job, KeyFault, RunningOrder, least_millimetres, millimetres};
use crate::limits;
use crate::typeset::book::context::BookContext;
use crate::typeset::card::{Card, tile};
use crate::typeset::packer::{Packer, tiling::Tiling};
use cards::{cards, dateline, references, widest_date};

const GAP: Size = size(8.0 * MM, 5.0 * MM);

/// The layout that the pages of one subsection share.
pub struct PuzzlePages {
    pub tiling: Tiling,
    /// What stands over the puzzles, at its widest.
    head: Block,
    /// The rule, where the page carries it for all its puzzles.
    reminder: Block,
    pub dating: Dating,
    /// For the odd one out of puzzles that go two to a page, which would leave half of its own empty.
    lone: Option<Box<PuzzlePages>>,
}

/// Where the dates of puzzles are printed, if they have any.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dating {
    OverEach,
    /// Over all the puzzles of a page, which are one day's.
    OverPage,
    InHead,
}

impl PuzzlePages {
    /// For the puzzles of a subsection.
    pub fn new(context: &BookContext, puzzles: &[usize]) -> Result<PuzzlePages, KeyFault> {
        let (design, outline, body) = (&context.design, &context.outline, context.master.body);
        let subsection = &outline.subsections[outline.slots[puzzles[0]].subsection];
        let cards = cards(context, puzzles);
        let dates = Vec::from_iter(puzzles.iter().filter_map(|&puzzle| outline.slots[puzzle].date));
        let widest = widest_date(context, &dates);
        let datings: &[Dating] = match (&design.job, subsection.sheet) {
            (Job::Calendar { .. }, Some(_)) => &[Dating::OverPage],
            (Job::Calendar { .. }, None) => &[Dating::OverEach],
            _ if dates.is_empty() => &[Dating::OverEach],
            _ => &[Dating::OverEach, Dating::InHead],
        };
        let heading = widest.as_deref().filter(|_| datings == [Dating::OverPage]);
        let head = surround::head(context, body.width, heading, None);
        let area = Rect { left: 0.0, top: head.height, right: body.width, bottom: body.height };
        let title = &outline.chapter_of(puzzles[0]).title;
        let is_named_in_head = matches!(&cards[..], [card] if title.contains(&card.name))
            && design.theme.caption.name == Naming::Auto
            && design.order == RunningOrder::Sections
            && context.master.can_name(context, title);
        let dated = |count: usize, dating: Dating| {
            let mut cards = cards.clone();
            for card in &mut cards {
                card.date = widest.clone().filter(|_| dating == Dating::OverEach);
                // A name that the running head gives is dropped, unless it is the only one on its page.
                if is_named_in_head && count > 1 && card.list.is_none() && dating != Dating::InHead
                {
                    card.name.clear();
                }
            }
            let (tiling, reminder) = tiling(context, area, cards, count)?;
            Some(PuzzlePages { tiling, head: head.clone(), reminder, dating, lone: None })
        };
        let is_legal = |pages: &PuzzlePages| pages.tiling.is_legal(&context.style);
        let lay = |count: usize| {
            datings.iter().filter_map(|&dating| dated(count, dating)).min_by_key(|it| !is_legal(it))
        };

        let section = &outline.sections[subsection.section];
        let asked = section.per_page.or(design.page.per_page);
        let (counts, will_do) = candidates(context, puzzles, &cards);
        let mut layouts = counts.into_iter().filter(|_| asked.is_none()).filter_map(lay);
        let chosen = layouts.find(|pages| will_do(&pages.tiling, &context.style));
        let count = asked.unwrap_or(1);
        let misfit = match chosen.or_else(|| lay(count)) {
            Some(pages) if is_legal(&pages) => {
                let has_lone = pages.tiling.count == 2 && asked.is_none();
                let lone = has_lone.then(|| dated(1, pages.dating)).flatten().map(Box::new);
                return Ok(PuzzlePages { lone, ..pages });
            }
            misfit => misfit.map(|pages| pages.tiling),
        };
        let fits = |&count: &usize| lay(count).is_some_and(|pages| is_legal(&pages));
        let fewer = (1..count.min(limits::PER_PAGE)).take_while(fits).last();
        let otherwise = match context.style.large_print {
            true => "use larger paper, or leave this section out of a large-print book",
            false => "use larger paper, narrower margins or shorter wording",
        };
        let flaw =
            |key| KeyFault::crowded(key, explain(context, &cards, count, misfit), fewer, otherwise);
        Err(match (section.per_page, asked) {
            (Some(_), _) => flaw("per_page").in_section(subsection.section),
            (None, Some(_)) => flaw("page.per_page"),
            (None, None) => flaw("page.paper"),
        })
    }

    /// The side of its smallest square.
    pub fn square(&self) -> f32 {
        least(self.tiling.tiles.iter().map(|tile| tile.square))
    }

    /// All the words that its pages print.
    pub fn texts(&self, context: &BookContext) -> Vec<String> {
        let cards = self.tiling.tiles.iter().flat_map(|tile| tile.card.texts(context));
        cards.chain(self.head.art.texts()).chain(self.reminder.art.texts()).collect()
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
        let lone = self.lone.as_deref().filter(|_| puzzles.len() == 1);
        let PuzzlePages { tiling, reminder, dating, .. } = lone.unwrap_or(self);
        let date = |puzzle: usize, place| {
            outline.slots[puzzle].date.filter(|_| *dating == place).map(|it| dateline(context, it))
        };
        let mut tiles = Vec::from_iter(puzzles.clone().map(|puzzle| {
            let mut tile = context.tile(tiling, puzzle);
            // A sidebar stands by the binding, so that the pencil does not have to.
            tile.sidebar = tile.sidebar.map(|(width, _)| (width, is_left_hand));
            tile.card.date = date(puzzle, Dating::OverEach);
            tile.card.levels = vec![outline.levels[puzzle]];
            tile.card.references = references(context, named.map(|it| it.get(puzzle).copied()));
            tile
        }));
        tiling.seat(&mut tiles);
        let area = tiling.packer.area;
        let is_one_row = tiling.rows == 1 && tiles[0].sidebar.is_none();
        // Lines to work on are of no use to a puzzle that is solved by looking.
        let is_worked = tiles.iter().any(|tile| tile.card.kind.rules.genre().is_deduced());
        let seat = (is_one_row && is_worked).then_some(context.design.theme.puzzle);
        let spare = tiles[0].corner.y - area.top;
        let drop = match seat {
            Some(Seat::Top) => (2.0 * MM - spare).min(0.0),
            Some(Seat::Bottom) => (spare - 3.0 * MM).max(0.0),
            _ => 0.0,
        };
        let heading = date(puzzles.start, Dating::OverPage);
        let pupil = outline.chapter_of(puzzles.start).pupil();
        let mut page = surround::head(context, area.right, heading.as_deref(), pupil).art;
        let graded = context.entries[puzzles].iter().map(|entry| &*entry.graded);
        page.place(tile::draw(context, &tiles, graded), point(0.0, drop));
        let foot = tiles[tiles.len() - 1].corner.y + drop + tiling.place().height;
        page.place(reminder.art.clone(), point(0.0, foot));
        if seat == Some(Seat::Top) {
            let [top, bottom] = [foot, area.bottom - 3.0 * MM].map(|y| y + reminder.height);
            page.place(context.working_lines(area.right, top, bottom), point(0.0, 0.0));
        }
        page
    }
}

/// So many places in an area, over the rule if the cards have only one.
fn tiling(
    context: &BookContext,
    area: Rect,
    mut cards: Vec<Card>,
    count: usize,
) -> Option<(Tiling, Block)> {
    let only = if let [card] = &mut cards[..] { Some(&mut card.reminder) } else { None };
    let shared = only.map(std::mem::take).unwrap_or_default();
    let reminder = surround::reminder(context, &shared, area.right);
    let packer = Packer { area: Rect { bottom: area.bottom - reminder.height, ..area }, gap: GAP };
    let tiling = packer.tiling(context, &cards, count)?;
    if context.design.theme.caption.beside && tiling.columns == 1 {
        // The rule moves from the foot of the page into each sidebar.
        let mut ruled = tiling.clone();
        ruled.tiles[0].card.reminder += &shared;
        if let Some(beside) = ruled.with_sidebars(context, Packer { area, ..packer }) {
            return Some((beside, Block::default()));
        }
    }
    Some((tiling, reminder))
}

/// Whether a tiling is good enough to be chosen.
type Standard = fn(&Tiling, &Style) -> bool;

/// How many may go on a page where the spec does not say, the most first. A sheet of so many takes
/// as few pages as it can, and a page is not planned for more than come in a run.
fn candidates(context: &BookContext, puzzles: &[usize], cards: &[Card]) -> (Vec<usize>, Standard) {
    let outline = &context.outline;
    if let Some(sheet) = outline.subsections[outline.slots[puzzles[0]].subsection].sheet {
        let counts =
            distinct((1..=sheet).map(|pages| sheet.div_ceil(pages)).filter(|&it| it <= 12));
        let is_class = matches!(context.design.job, Job::Class(_));
        return (counts, if is_class { Tiling::is_roomy } else { Tiling::is_legal });
    }
    // Two that are no taller than they are wide would stand side by side, on a page that is half empty.
    if !cards.iter().any(|card| card.kind.rules.genre().is_deduced()) {
        let fits = outline.longest_kept_run(puzzles).is_none_or(|most| most >= 4);
        return (Vec::from_iter(fits.then_some(4)), Tiling::is_comfortable);
    }
    let most = if cards.iter().any(|card| card.shape.has_clues) { 2 } else { 12 };
    let most = most.min(outline.longest_kept_run(puzzles).unwrap_or(most));
    ([12, 9, 8, 6, 4, 3, 2].into_iter().filter(|&it| it <= most).collect(), Tiling::is_comfortable)
}

/// Why so many to a page do not fit.
fn explain(context: &BookContext, cards: &[Card], count: usize, misfit: Option<Tiling>) -> String {
    let (style, name) = (&context.style, context.name(cards[0].kind));
    let coded = if cards.iter().any(|card| card.code.is_some()) { " with QR codes" } else { "" };
    let Some(tile) = misfit.as_ref().map(|tiling| tiling.tightest(style)) else {
        return format!("{name} and its caption do not fit {count} to a page{coded}");
    };
    let (name, has) = (context.name(tile.card.kind), millimetres(tile.square));
    let they_need = if style.large_print { "large print needs" } else { "they need" };
    let least = least_millimetres(tile.card.shape.least_square(style));
    // Its size is no part of what it is, as a sudoku's is.
    let smaller =
        if tile.card.kind.rules.has_shapes() { ", as a smaller `size` may have" } else { "" };
    format!(
        "at {count} to a page{coded}, {name} squares would be {has}, and {they_need} {least}{smaller}"
    )
}
