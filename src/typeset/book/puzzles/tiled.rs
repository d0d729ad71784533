//! Pages of equal places, on which a subsection has one layout.

use super::cards::{cards, widest_date};
use super::{Dating, surround};
use crate::canvas::{Block, MM, Page, Rect, Size, Style, point, size};
use crate::design::theme::{Naming, Seat};
use crate::design::{Job, KeyFault, RunningOrder, least_millimetres, millimetres};
use crate::limits;
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::distinct;
use crate::typeset::card::Card;
use crate::typeset::card::tile::{Setting, Tile};
use crate::typeset::packer::{Packer, tiling::Tiling};

const GAP: Size = size(8.0 * MM, 5.0 * MM);

/// The layout that the pages of one subsection share.
pub struct TiledPages {
    pub tiling: Tiling,

    /// The rule, where the page carries it for all its puzzles.
    reminder: Block,
    pub dating: Dating,
    /// For the odd one out of puzzles that go two to a page, which would leave half of its own empty.
    lone: Option<Box<TiledPages>>,
}

impl TiledPages {
    /// For the puzzles of a subsection.
    pub fn new(context: &BookContext, puzzles: &[usize]) -> Result<TiledPages, KeyFault> {
        let (design, outline) = (&context.design, &context.outline);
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
        let area =
            surround::area(context, widest.as_deref().filter(|_| datings == [Dating::OverPage]));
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
            Some(TiledPages { tiling, reminder, dating, lone: None })
        };
        let is_legal = |pages: &TiledPages| pages.tiling.is_legal(&context.style);
        let lay = |count: usize| {
            datings.iter().filter_map(|&dating| dated(count, dating)).min_by_key(|it| !is_legal(it))
        };

        let section = &outline.sections[subsection.section];
        let asked =
            section.per_page.or(design.page.per_page).or(design.page.is_tablet().then_some(1));
        let (counts, will_do) = candidates(context, puzzles, &cards);
        let mut layouts = counts.into_iter().filter(|_| asked.is_none()).filter_map(lay);
        let chosen = layouts.find(|pages| will_do(&pages.tiling, &context.style));
        // A few puzzles that would leave most of their only page empty take all of it.
        let chosen = chosen.map(|usual| {
            let fewer = (puzzles.len()..usual.tiling.count).filter(|_| subsection.sheet.is_none());
            fewer
                .filter_map(lay)
                .find(|pages| will_do(&pages.tiling, &context.style))
                .unwrap_or(usual)
        });
        let count = asked.unwrap_or(1);
        let misfit = match chosen.or_else(|| lay(count)) {
            Some(pages) if is_legal(&pages) => {
                let has_lone = pages.tiling.count == 2 && asked.is_none();
                let lone = has_lone.then(|| dated(1, pages.dating)).flatten().map(Box::new);
                return Ok(TiledPages { lone, ..pages });
            }
            misfit => misfit.map(|pages| pages.tiling),
        };
        let fits = |&count: &usize| lay(count).is_some_and(|pages| is_legal(&pages));
        let fewer = (1..count.min(limits::PER_PAGE)).take_while(fits).last();
        let otherwise = super::more_room(context);
        let flaw =
            |key| KeyFault::crowded(key, explain(context, &cards, count, misfit), fewer, otherwise);
        Err(match (section.per_page, asked) {
            (Some(_), _) => flaw("per_page").in_section(subsection.section),
            (None, Some(_)) => flaw("page.per_page"),
            (None, None) => flaw("page.paper"),
        })
    }

    /// The layout of a page that has so many.
    pub fn holding(&self, count: usize) -> &TiledPages {
        self.lone.as_deref().filter(|_| count == 1).unwrap_or(self)
    }

    /// All the words that its pages print.
    pub fn texts(&self, context: &BookContext) -> Vec<String> {
        let cards = self.tiling.tiles.iter().flat_map(|tile| tile.card.texts(context));
        cards.chain(self.reminder.art.texts()).collect()
    }

    /// Seats a page's tiles, and gives what the page has under them.
    pub fn seat(&self, context: &BookContext, tiles: &mut [Tile], is_left_hand: bool) -> Page {
        let (TiledPages { tiling, reminder, .. }, theme) = (self, &context.design.theme);
        for (row, tile) in tiles.iter_mut().enumerate() {
            if let Setting::Sidebar(sidebar) = &mut tile.setting {
                sidebar.is_on_right = theme.panel.side.is_right(is_left_hand, row);
            }
        }
        tiling.seat(tiles);
        let area = tiling.packer.area;
        let is_one_row = tiling.rows == 1 && matches!(tiles[0].setting, Setting::Stacked);
        // Lines to work on are of no use to a puzzle that is solved by looking.
        let is_worked = tiles.iter().any(|tile| tile.card.kind.rules.genre().is_deduced());
        let seat = if context.design.page.is_tablet() { Seat::Top } else { theme.puzzle };
        let seat = (is_one_row && is_worked).then_some(seat);
        let spare = tiles[0].corner.y - area.top;
        let drop = match seat {
            Some(Seat::Top) => (2.0 * MM - spare).min(0.0),
            Some(Seat::Bottom) => (spare - 3.0 * MM).max(0.0),
            _ => 0.0,
        };
        tiles.iter_mut().for_each(|tile| tile.corner.y += drop);
        let (mut page, foot) =
            (Page::default(), tiles[tiles.len() - 1].corner.y + tiling.place().height);
        page.place(reminder.art.clone(), point(0.0, foot));
        if seat == Some(Seat::Top) {
            let [top, bottom] = [foot, area.bottom - 3.0 * MM].map(|y| y + reminder.height);
            page.place(context.ruling(Rect { top, bottom, ..area }), point(0.0, 0.0));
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
    let only = match &mut cards[..] {
        [card] if !card.shape.has_pieces => Some(&mut card.reminder),
        _ => None,
    };
    let shared = only.map(std::mem::take).unwrap_or_default();
    let reminder = surround::reminder(context, &shared, area.right);
    let packer = Packer { area: Rect { bottom: area.bottom - reminder.height, ..area }, gap: GAP };
    let tiling = packer.tiling(context, &cards, count)?;
    if context.design.theme.caption.beside && !context.design.page.cut_outs && tiling.columns == 1 {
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
pub(super) fn explain(
    context: &BookContext,
    cards: &[Card],
    count: usize,
    misfit: Option<Tiling>,
) -> String {
    let (style, name) = (&context.style, context.name(cards[0].kind));
    let coded = if cards.iter().any(|card| card.code.is_some()) { " with QR codes" } else { "" };
    let Some(tile) = misfit.as_ref().map(|tiling| tiling.tightest(style)) else {
        return format!("{name} and its caption do not fit {count} to a page{coded}");
    };
    let (name, has) = (context.name(tile.card.kind), millimetres(tile.square));
    let they_need = if style.large_print { "large print needs" } else { "they need" };
    let least = least_millimetres(tile.card.shape.least_square(style));
    // Its size is no part of what it is, as a sudoku's is.
    let smaller = if tile.card.kind.rules.has_shapes() {
        "; a smaller `size` has larger squares"
    } else {
        ""
    };
    format!(
        "at {count} to a page{coded}, {name} squares would be {has}, and {they_need} {least}{smaller}"
    )
}
