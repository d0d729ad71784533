//! The answer key: full rows of equal places, where each row has as many as its largest grid allows.

use std::ops::Range;

use crate::canvas::{Align, Block, Face, MM, Page, Point, Rect, Type, greatest, point, size};
use crate::design::{AnswerPlace, Job, KeyFault, millimetres};
use crate::genres::Kind;
use crate::limits;
use crate::puzzle::Shape;
use crate::sorting::{grouped, map_of};
use crate::typeset::book::context::BookContext;
use crate::typeset::book::outline::stretches;
use crate::typeset::card::tile::{self, Tile};
use crate::typeset::card::{Card, Reference};
use crate::typeset::packer::{Footprint, Packer, bounds, ease, tiling::Tiling};

/// How much of its comfortable square an answer may keep, if that lets it join a row of smaller ones.
const SQUEEZED: f32 = 0.8;
/// What an empty place in a row is as bad as, in places that are filled.
const GAP_IN_ROW: f32 = 4.0;

pub struct AnswerKey {
    /// Over the first page, unless an opener comes before it.
    heading: Block,
    /// For the rest of that page.
    packer: Packer,
    /// The sizes of place that a row may have, each with the tiles that it holds.
    pub tilings: Vec<Tiling>,
    pub pages: Vec<Vec<AnswerRow>>,
    /// Whether any day has several puzzles.
    has_sheets: bool,
}

/// Answers side by side. Rows of different tilings may share a page.
#[derive(Clone)]
pub struct AnswerRow {
    tiling: usize,
    pub puzzles: Range<usize>,
}

fn is_class(context: &BookContext) -> bool {
    matches!(context.design.job, Job::Class(_))
}

/// What an answer says of its puzzle's page. A pupil's have the name over their row instead, and a
/// tablet's a button.
fn reference(context: &BookContext, page: Option<usize>) -> Vec<Reference> {
    let Reference { text, page } = context.reference("caption.puzzle", page);
    let page = page.filter(|_| context.design.answers.place == AnswerPlace::Appendix);
    let reference = Reference { text: if is_class(context) { String::new() } else { text }, page };
    Vec::from_iter((!context.design.page.is_tablet()).then_some(reference))
}

/// What an answer goes by: its date, if it has one, with its number only where a day has several.
fn heading(context: &BookContext, puzzle: usize, number: &str, has_sheets: bool) -> String {
    match context.outline.slots[puzzle].date.map(|date| context.words.short_date(date)) {
        Some(date) if has_sheets => {
            context.words.fill("caption.dated", &[("date", &date), ("number", &number)])
        }
        date => date.unwrap_or_else(|| number.into()),
    }
}

impl AnswerKey {
    pub fn new(context: &BookContext) -> Result<AnswerKey, KeyFault> {
        let (fonts, style) = (&context.fonts, &context.style);
        let (outline, body) = (&context.outline, context.master.body);
        let title = context.heading(context.words.get("book.answers"), body.width);
        let title = if context.design.front.openers || context.design.page.is_tablet() {
            Block::default()
        } else {
            title
        };
        let area = Rect { top: title.height, ..Rect::new(Point::default(), body) };
        // One answer's page must not seem to belong to the next one's number.
        let packer = Packer { area, gap: size((5.0 * MM).max(1.5 * style.small), 3.0 * MM) };
        let last = fonts.widest_number(
            outline.slots.iter().map(|slot| slot.number).max().unwrap_or(1),
            Face::BoldText,
        );
        let has_sheets =
            outline.slots.windows(2).any(|two| two[0].date.is_some() && two[0].date == two[1].date);
        let days = outline
            .puzzles()
            .map(|it| (outline.slots[it].date.map(|it| (it.month(), it.day())), it));
        let headings = map_of(days).into_values().map(|it| heading(context, it, &last, has_sheets));
        let widest =
            headings.max_by_key(|text| fonts.width(text, Type::bold(100.0)) as u32).unwrap_or(last);
        let pupil = f32::from(is_class(context)) * fonts.leading(Type::heading(style.caption));
        let sides = grouped(outline.kinds_in(&outline.puzzles()).into_iter().map(|kind| {
            let card = Card {
                title: Block::empty(pupil),
                references: reference(context, None),
                ..Card::answer(context, kind, widest.clone())
            };
            (kind.shape().side_in_digits().max(9), card)
        }));
        let mut tilings: Vec<Tiling> = Vec::new();
        for (i, (_, cards)) in sides.iter().enumerate() {
            let own = choose(context, i == 0, |count| packer.tiling(context, cards, count))?;
            match tilings.iter_mut().find(|it| (it.columns, it.count) == (own.columns, own.count)) {
                Some(alike) => alike.tiles.extend(own.tiles),
                None => tilings.push(own),
            }
        }
        for tiling in &mut tilings {
            let (room, own) = (packer.room(tiling.columns, tiling.rows), kinds(tiling));
            let others =
                sides.iter().flat_map(|side| &side.1).filter(|card| !own.contains(&card.kind));
            tiling.tiles.extend(others.filter_map(|card| card.fit(context, room)).filter(|tile| {
                let ease = |wanted| ease(std::slice::from_ref(tile), style, wanted);
                ease(Shape::least_square) >= 1.0 && ease(Shape::comfortable_square) >= SQUEEZED
            }));
        }

        // Each pupil's answers start a row.
        let pupils = Vec::from_iter(
            outline
                .puzzles()
                .map(|it| is_class(context).then(|| outline.chapter_of(it).puzzles.start)),
        );
        let rows = stretches(&pupils, outline.puzzles())
            .into_iter()
            .flat_map(|it| rows(&tilings, &outline.kinds, it));
        let mut rows = Vec::from_iter(rows);
        let footprint = |row: &AnswerRow| {
            let Tiling { rows: most, .. } = tilings[row.tiling];
            let height = row_height(&tilings[row.tiling], &outline.kinds[row.puzzles.clone()]);
            Footprint { size: size(body.width, height), starts_row: true, most }
        };
        // A short last row keeps the size of the one above, unless that takes another page.
        if let [earlier @ .., above, last] = &rows[..]
            && let (usual, own) = (&tilings[above.tiling], &outline.kinds[last.puzzles.clone()])
            && own.len() <= usual.columns
            && usual.columns < tilings[last.tiling].columns
            && own.iter().all(|kind| kinds(usual).contains(kind))
        {
            let like =
                [earlier, &[above.clone(), AnswerRow { tiling: above.tiling, ..last.clone() }]]
                    .concat();
            let count = |rows: &[AnswerRow]| packer.pages(rows.iter().map(footprint)).len();
            if count(&like) == count(&rows) {
                rows = like;
            }
        }
        let pages = packer.pages(rows.iter().map(footprint)).into_iter();
        let pages =
            pages.map(|page| page.into_iter().map(|it| rows[it.start].clone()).collect()).collect();
        let mut key = AnswerKey { heading: title, packer, tilings, pages, has_sheets };
        if context.design.answers.per_page.is_none() && !context.design.page.is_tablet() {
            key.draw_in_last_row(context);
        }
        Ok(key)
    }

    /// What one of its pages has for its rows.
    fn area(&self, index: usize) -> Rect {
        Rect { top: if index == 0 { self.packer.area.top } else { 0.0 }, ..self.packer.area }
    }

    /// A lone last row of larger grids joins the page before, if all stay comfortable.
    fn draw_in_last_row(&mut self, context: &BookContext) -> Option<()> {
        let (style, gap) = (&context.style, self.packer.gap.height);
        let [earlier @ .., before, last] = &self.pages[..] else { return None };
        let cards = |row: &AnswerRow| {
            let (tiling, kinds) =
                (&self.tilings[row.tiling], context.outline.kinds_in(&row.puzzles));
            kinds.into_iter().map(|kind| tiling.tile(kind))
        };
        let needs = |row: &AnswerRow| {
            let height = |Tile { card, trim, .. }: &Tile| {
                trim.above
                    + trim.below
                    + card.shape.size(style, card.shape.comfortable_square(style)).height
            };
            greatest(cards(row).map(height)) + gap
        };
        let (mut page, mut tilings) = ([&before[..], last].concat(), self.tilings.clone());
        let (needed, height) =
            (page.iter().map(needs).sum::<f32>(), self.area(earlier.len()).size().height + gap);
        (last.len() == 1 && before[0].tiling != last[0].tiling && needed <= height).then_some(())?;
        for row in &mut page {
            let usual = &self.tilings[row.tiling];
            let room = size(usual.place().width, needs(row) / needed * height - gap);
            let tiles = cards(row).map(|tile| tile.card.fit(context, room));
            let tiling = Tiling { tiles: tiles.collect::<Option<_>>()?, ..*usual };
            row.tiling = tilings.len();
            tilings.push(tiling.is_legal(style).then_some(tiling)?);
        }
        (self.pages, self.tilings) = ([earlier, &[page]].concat(), tilings);
        Some(())
    }

    /// The puzzles whose answers are on one of its pages.
    pub fn puzzles_on(&self, index: usize) -> Range<usize> {
        let rows = &self.pages[index];
        rows[0].puzzles.start..rows[rows.len() - 1].puzzles.end
    }

    pub fn has_heading(&self) -> bool {
        self.heading.height > 0.0
    }

    /// The body of one of its pages, in a book whose puzzles are on these.
    pub fn draw(&self, context: &BookContext, index: usize, puzzle_pages: &[usize]) -> Page {
        let (rows, outline, mut tiles) = (&self.pages[index], &context.outline, Vec::new());
        let (area, gap) = (self.area(index), self.packer.gap);
        let heights =
            Vec::from_iter(rows.iter().map(|row| {
                row_height(&self.tilings[row.tiling], &outline.kinds[row.puzzles.clone()])
            }));
        // The last page keeps its rows at the top, as far apart as on one that is full.
        let spare = (area.size().height + gap.height
            - heights.iter().map(|it| it + gap.height).sum::<f32>())
            / rows.len() as f32;
        let usual = &self.tilings[rows[0].tiling];
        let usual = (area.size().height + gap.height) / usual.rows as f32 - gap.height - heights[0];
        let most = if index + 1 == self.pages.len() { usual.max(2.0 * gap.height) } else { spare };
        let (spare, mut top) = (spare.min(most).max(0.0), area.top);
        for (AnswerRow { tiling, puzzles }, height) in rows.iter().zip(heights) {
            let (tiling, first) = (&self.tilings[*tiling], tiles.len());
            tiles.extend(puzzles.clone().map(|puzzle| {
                let mut tile = tiling.tile(outline.kinds[puzzle]).clone();
                context.personalise(&mut tile.card, puzzle);
                tile.card.number = heading(context, puzzle, &tile.card.number, self.has_sheets);
                tile.card.references = reference(context, Some(puzzle_pages[puzzle]));
                tile
            }));
            // Rows reach both margins, unless that would leave their answers far apart.
            let (place, columns) = (size(tiling.place().width, height), tiling.columns as f32);
            let between = ((area.size().width - columns * place.width) / (columns - 1.0).max(1.0))
                .min(3.0 * gap.width);
            let row = Rect { top: top + spare / 2.0, bottom: top + spare / 2.0 + height, ..area };
            Packer { area: row, gap: size(between, gap.height) }
                .seat(&[vec![place; tiling.columns]], &mut tiles[first..]);
            top += height + spare + gap.height;
            if is_class(context) {
                let at = outline.chapters.partition_point(|it| it.puzzles.end <= puzzles.start);
                let (name, group) = (
                    &outline.chapters[at].title,
                    context.design.groups.get(at).filter(|it| !it.is_empty()),
                );
                let pupil = &group.map_or(name.clone(), |group| {
                    context.words.fill("book.levelled", &[("name", name), ("level", group)])
                });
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

fn kinds(tiling: &Tiling) -> Vec<Kind> {
    tiling.tiles.iter().map(|tile| tile.card.kind).collect()
}

fn row_height(tiling: &Tiling, kinds: &[Kind]) -> f32 {
    bounds(kinds.iter().map(|&kind| Tile::size(tiling.tile(kind)))).height
}

/// The rows that take the least height, where any but the last pays for its empty places.
fn rows(tilings: &[Tiling], all: &[Kind], puzzles: Range<usize>) -> Vec<AnswerRow> {
    let held = Vec::from_iter(tilings.iter().map(kinds));
    // For the answers from each on: what they cost, and their first row. Earlier rows are the fuller.
    let mut best = vec![(0.0, 0, 0); puzzles.len() + 1];
    for from in (0..puzzles.len()).rev() {
        let (rest, after) = (&all[puzzles.start + from..puzzles.end], &best[from..]);
        let choices = tilings.iter().enumerate().flat_map(|(at, tiling)| {
            let most =
                rest.iter().take(tiling.columns).take_while(|kind| held[at].contains(kind)).count();
            (1..=most).rev().map(move |count| {
                let empty = if count == rest.len() { 0 } else { tiling.columns - count };
                let places =
                    (tiling.columns as f32 + GAP_IN_ROW * empty as f32) / tiling.count as f32;
                (f64::from(places) + after[count].0, at, count)
            })
        });
        best[from] = choices
            .reduce(|a, b| if b.0 < a.0 - 1e-6 { b } else { a })
            .expect("each kind has a tiling");
    }
    let (mut rows, mut from) = (Vec::new(), puzzles.start);
    while from < puzzles.end {
        let (_, tiling, count) = best[from - puzzles.start];
        rows.push(AnswerRow { tiling, puzzles: from..from + count });
        from += count;
    }
    rows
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
    let asked = context.design.answers.per_page.or(context.design.page.is_tablet().then_some(1));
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
