//! The answer key.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::canvas::{Align, Block, Face, MM, Page, Point, Rect, Type, greatest, point, size};
use crate::design::{AnswerPlace, Job, KeyFault, millimetres};
use crate::genres::Kind;
use crate::limits;
use crate::typeset::book::context::BookContext;
use crate::typeset::card::tile::{self, Tile};
use crate::typeset::card::{Card, Reference};
use crate::typeset::packer::{Footprint, Packer, tiling::Tiling};

pub struct AnswerKey {
    /// Over the first page, unless an opener comes before it.
    heading: Block,
    /// For the rest of that page.
    packer: Packer,
    /// Grids up to nine squares wide share the first. Each larger side has its own.
    pub tilings: Vec<Tiling>,
    /// Each kind's tiling.
    groups: BTreeMap<Kind, usize>,
    pub pages: Vec<Vec<AnswerRow>>,
}

/// Answers side by side. Rows of different tilings may share a page.
#[derive(Clone)]
pub struct AnswerRow {
    tiling: usize,
    /// How much of the page's height it has.
    share: f32,
    pub puzzles: Range<usize>,
}

fn is_class(context: &BookContext) -> bool {
    matches!(context.design.job, Job::Class(_))
}

/// What an answer says of its puzzle's page. A pupil's have the name over their row instead.
fn reference(context: &BookContext, page: Option<usize>) -> Vec<Reference> {
    let Reference { text, page } = context.reference("caption.puzzle", page);
    let page = page.filter(|_| context.design.answers.place == AnswerPlace::Appendix);
    vec![Reference { text: if is_class(context) { String::new() } else { text }, page }]
}

impl AnswerKey {
    pub fn new(context: &BookContext) -> Result<AnswerKey, KeyFault> {
        let (fonts, style) = (&context.fonts, &context.style);
        let (outline, body) = (&context.outline, context.master.body);
        let heading = context.heading(context.words.get("book.answers"), body.width);
        let heading = if context.design.front.openers { Block::default() } else { heading };
        let area = Rect { top: heading.height, ..Rect::new(Point::default(), body) };
        // One answer's page must not seem to belong to the next one's number.
        let packer = Packer { area, gap: size((5.0 * MM).max(1.5 * style.small), 3.0 * MM) };
        let last = outline.slots.last().map_or(1, |slot| slot.number);
        let pupil = f32::from(is_class(context)) * fonts.leading(Type::heading(style.caption));
        let mut sides: BTreeMap<usize, Vec<Card>> = BTreeMap::new();
        for kind in outline.kinds_in(&outline.puzzles()) {
            sides.entry(kind.shape().side_in_digits().max(9)).or_default().push(Card {
                title: Block::empty(pupil),
                references: reference(context, None),
                ..Card::answer(context, kind, fonts.widest_number(last, Face::BoldText))
            });
        }
        let (mut tilings, mut groups) = (Vec::new(), BTreeMap::new());
        for (i, cards) in sides.values().enumerate() {
            tilings.push(choose(context, i == 0, |count| packer.tiling(context, cards, count))?);
            groups.extend(cards.iter().map(|card| (card.kind, i)));
        }
        let group = |puzzle: usize| groups[&outline.kinds[puzzle]];
        let pages = packer.pages(outline.puzzles().map(|puzzle| {
            let Tiling { count, columns, rows, .. } = tilings[group(puzzle)];
            // Each pupil's answers start a row.
            let starts_row =
                outline.slots[puzzle].number == 1 || group(puzzle - 1) != group(puzzle);
            Footprint { size: packer.room(columns, rows), starts_row, most: count }
        }));
        let row = |puzzles: Range<usize>| {
            let tiling = group(puzzles.start);
            AnswerRow { tiling, share: 1.0 / tilings[tiling].rows as f32, puzzles }
        };
        let pages = pages.into_iter().map(|rows| rows.into_iter().map(row).collect()).collect();
        let mut key = AnswerKey { heading, packer, tilings, groups, pages };
        if context.design.answers.per_page.is_none() {
            key.draw_in_last_row(context);
        }
        Ok(key)
    }

    /// The top of a page's first row, and the height that its rows share, each with the gap under it.
    fn span(&self, index: usize) -> (f32, f32) {
        let top = if index == 0 { self.packer.area.top } else { 0.0 };
        (top, self.packer.area.bottom - top + self.packer.gap.height)
    }

    /// A last row of another size joins the page before, if all its grids stay comfortable.
    fn draw_in_last_row(&mut self, context: &BookContext) -> Option<()> {
        let (style, gap) = (&context.style, self.packer.gap.height);
        let [earlier @ .., before, last] = &self.pages[..] else { return None };
        let needs = |row: &AnswerRow| {
            let height = |Tile { card, trim, .. }: &Tile| {
                trim.above
                    + trim.below
                    + card.shape.size(style, card.shape.comfortable_square(style)).height
            };
            greatest(self.tilings[row.tiling].tiles.iter().map(height)) + gap
        };
        let (mut page, mut tilings) = ([&before[..], last].concat(), self.tilings.clone());
        let (needed, (_, height)) = (page.iter().map(needs).sum::<f32>(), self.span(earlier.len()));
        (last.len() == 1 && before.last()?.tiling != last[0].tiling && needed <= height)
            .then_some(())?;
        for row in &mut page {
            let (usual, share) = (&self.tilings[row.tiling], needs(row) / needed);
            let room = size(usual.place().width, share * height - gap);
            let tiles = usual.tiles.iter().map(|tile| tile.card.fit(context, room));
            let tiling = Tiling { tiles: tiles.collect::<Option<_>>()?, ..*usual };
            (row.tiling, row.share) = (tilings.len(), share);
            tilings.push(tiling.is_legal(style).then_some(tiling)?);
        }
        (self.pages, self.tilings) = ([earlier, &[page]].concat(), tilings);
        Some(())
    }

    pub fn per_page(&self, kind: Kind) -> usize {
        self.tilings[self.groups[&kind]].count
    }

    /// The body of one of its pages, in a book whose puzzles are on these.
    pub fn draw(&self, context: &BookContext, index: usize, puzzle_pages: &[usize]) -> Page {
        let (rows, (mut top, height)) = (&self.pages[index], self.span(index));
        let (outline, mut tiles) = (&context.outline, Vec::new());
        for AnswerRow { tiling, share, puzzles } in rows {
            let (tiling, first) = (&self.tilings[*tiling], tiles.len());
            tiles.extend(puzzles.clone().map(|puzzle| {
                let (mut tile, date) = (context.tile(tiling, puzzle), outline.slots[puzzle].date);
                tile.card.name = date.map_or(tile.card.name, |it| context.words.short_date(it));
                tile.card.references = reference(context, Some(puzzle_pages[puzzle]));
                tile
            }));
            // Large grids are too few to make columns, so a short row of them is centred.
            let is_small = self.groups[&outline.kinds[puzzles.start]] == 0;
            let places =
                vec![tiling.place(); if is_small { tiling.columns } else { puzzles.len() }];
            let Packer { area, gap } = self.packer;
            let area = Rect { top, bottom: top + height * share - gap.height, ..area };
            Packer { area, gap }.seat(&[places], &mut tiles[first..]);
            top += height * share;
            if is_class(context) {
                let pupil = &outline.chapter_of(puzzles.start).title;
                let room = area.right - tiles[first].corner.x;
                let (name, style) =
                    context.clipped(pupil, Type::heading(context.style.caption), room);
                tiles[first].card.title.art =
                    context.fonts.line(&name, style, room, Align::Left).art;
            }
        }
        let mut page = if index == 0 { self.heading.art.clone() } else { Page::default() };
        let graded = context.entries[rows[0].puzzles.start..].iter().map(|entry| &*entry.graded);
        page.place(tile::draw(context, &tiles, graded), point(0.0, 0.0));
        page
    }
}

/// The spec's count is for a book's smallest grids. Larger ones take as near to it as they can.
fn choose(
    context: &BookContext,
    is_smallest: bool,
    tile: impl Fn(usize) -> Option<Tiling>,
) -> Result<Tiling, KeyFault> {
    let style = &context.style;
    let legal = |count: usize| tile(count).filter(|tiling| tiling.is_legal(style));
    let most_legal = |most: usize| (1..=most.min(limits::PER_PAGE)).map_while(legal).last();
    let asked = context.design.answers.per_page;
    let chosen = match asked {
        Some(count) if is_smallest => legal(count),
        Some(count) => most_legal(count),
        None => {
            let mut tilings = [24, 20, 16, 15, 12, 9, 8, 6, 4, 3, 2].into_iter().filter_map(&tile);
            tilings.find(|tiling| tiling.is_comfortable(style)).or_else(|| legal(1))
        }
    };
    chosen.ok_or_else(|| {
        let count = asked.unwrap_or(1);
        let cause = match tile(count) {
            Some(tiling) => format!(
                "at {count} to a page, an answer's squares would be {}, too small for {} pt digits",
                millimetres(tiling.tightest(style).square),
                style.least_type
            ),
            None => format!("answers and their captions do not fit {count} to a page"),
        };
        let fewer = most_legal(count).map(|tiling| tiling.count);
        let key = if fewer.is_some() { "answers.per_page" } else { "page.paper" };
        KeyFault::crowded(key, cause, fewer, "use larger paper")
    })
}
