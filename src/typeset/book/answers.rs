//! The answer key.

use std::collections::BTreeMap;
use std::ops::Range;

use super::answer_caption::{AnswerCaption, Label, caption, name_room, pupil, trim};
use super::outline::Outline;
use crate::canvas::{
    Block, Link, MM, Page, Rect, Size, Style, Target, Type, greatest, point, size,
};
use crate::design::{Entry, KeyFault, millimetres};
use crate::genres::Kind;
use crate::limits;
use crate::puzzle::{Figure, View};
use crate::typeset::card::short_name;
use crate::typeset::context::Context;
use crate::typeset::tiling::{Tile, Tiling, Trim};

/// The least space between answers. One's page must not seem to belong to the next one's number.
fn gap(context: &Context) -> Size {
    size((5.0 * MM).max(1.5 * context.style.small), 3.0 * MM)
}

pub struct AnswerKey {
    /// Over the first page, unless an opener comes before it.
    heading: Block,
    body: Size,
    /// Grids up to nine squares wide share the first tiling. Each larger side has its own.
    tilings: Vec<Tiling<AnswerCaption>>,
    /// Each kind's tiling and tile, and its name.
    kinds: BTreeMap<Kind, (usize, usize, String)>,
    pub pages: Vec<Vec<Row>>,
}

/// Answers side by side. Rows of different tilings may share a page.
pub struct Row {
    tiling: usize,
    /// How much of the page's height it has.
    share: f32,
    pub puzzles: Range<usize>,
}

impl AnswerKey {
    /// No page of the book will have a number above `last_page`.
    pub fn new(
        context: &Context,
        body: Size,
        outline: &Outline,
        last_page: usize,
    ) -> Result<AnswerKey, KeyFault> {
        let heading = match context.design.front.openers {
            true => Block::default(),
            false => context.heading(context.words.get("book.answers"), body.width),
        };
        let area = size(body.width, body.height - heading.height);
        let mut groups: BTreeMap<usize, Vec<Kind>> = BTreeMap::new();
        for kind in outline.kinds_in(&outline.puzzles()) {
            groups.entry(kind.shape().side.max(9)).or_default().push(kind);
        }
        let widest = Label::widest(context, outline, last_page);
        let (mut tilings, mut kinds) = (Vec::new(), BTreeMap::new());
        for (i, group) in groups.values().enumerate() {
            let fit = |room: Size| {
                let trim = |width| trim(context, &widest, width);
                group
                    .iter()
                    .map(|kind| Tile::fit(&context.style, kind.shape().solved(), room, trim))
                    .collect()
            };
            tilings.push(choose(context, i == 0, |count| {
                Tiling::best(&context.style, count, area, gap(context), fit)
            })?);
            kinds.extend(
                group
                    .iter()
                    .enumerate()
                    .map(|(tile, &kind)| (kind, (i, tile, outline.name(context, kind)))),
            );
        }
        let mut key = AnswerKey { heading, body, tilings, kinds, pages: Vec::new() };
        for (puzzle, kind) in outline.kinds.iter().enumerate() {
            // Each pupil's answers start a row.
            key.add(puzzle, key.kinds[kind].0, outline.slots[puzzle].number > 1);
        }
        if context.design.answers.per_page.is_none() {
            key.draw_in_last_row(context, |width| trim(context, &widest, width));
        }
        Ok(key)
    }

    /// Adds the next puzzle's answer: to the last row, in a new row, or on a new page.
    fn add(&mut self, puzzle: usize, tiling: usize, may_join: bool) {
        let Tiling { count, columns, rows, .. } = self.tilings[tiling];
        let row = Row { tiling, share: 1.0 / rows as f32, puzzles: puzzle..puzzle + 1 };
        let has_room = |page: &&mut Vec<Row>| {
            let most =
                page.iter().map(|row| self.tilings[row.tiling].count).fold(count, usize::max);
            puzzle - page[0].puzzles.start < most
        };
        let Some(page) = self.pages.last_mut().filter(has_room) else {
            return self.pages.push(vec![row]);
        };
        let used: f32 = page.iter().map(|row| row.share).sum();
        match page
            .last_mut()
            .filter(|last| may_join && last.tiling == tiling && last.puzzles.len() < columns)
        {
            Some(last) => last.puzzles.end += 1,
            None if used + row.share <= 1.0001 => page.push(row),
            None => self.pages.push(vec![row]),
        }
    }

    /// A last row of another size joins the page before, if all its grids stay comfortable.
    fn draw_in_last_row(
        &mut self,
        context: &Context,
        trim: impl Fn(f32) -> Option<Trim<AnswerCaption>>,
    ) -> Option<()> {
        let (style, gap) = (&context.style, gap(context));
        let [earlier @ .., before, last] = &self.pages[..] else { return None };
        if last.len() > 1 || before.last()?.tiling == last[0].tiling {
            return None;
        }
        let rows: Vec<&Row> = before.iter().chain(last).collect();
        let needs = |row: &Row| {
            let height = |tile: &Tile<AnswerCaption>| {
                tile.trim.above
                    + tile.shape.size(style, tile.shape.comfortable_square(style)).height
            };
            greatest(self.tilings[row.tiling].tiles.iter().map(height)) + gap.height
        };
        let heading = if earlier.is_empty() { self.heading.height } else { 0.0 };
        let height = self.body.height - heading + gap.height;
        let needed: f32 = rows.iter().map(|row| needs(row)).sum();
        if needed > height {
            return None;
        }
        let (mut page, mut tilings) = (Vec::new(), Vec::new());
        for row in rows {
            let (usual, share) = (&self.tilings[row.tiling], needs(row) / needed);
            let room = size(usual.place().width, share * height - gap.height);
            let tiles = usual.tiles.iter().map(|tile| Tile::fit(style, tile.shape, room, &trim));
            let tiling = Tiling { tiles: tiles.collect::<Option<_>>()?, ..*usual };
            let index = self.tilings.len() + tilings.len();
            page.push(Row { tiling: index, share, puzzles: row.puzzles.clone() });
            tilings.push(tiling.is_legal(style).then_some(tiling)?);
        }
        self.pages.truncate(earlier.len());
        self.pages.push(page);
        self.tilings.extend(tilings);
        Some(())
    }

    /// How a page names its answers: all in full, all shortened, or not at all, but all alike.
    fn names(
        &self,
        context: &Context,
        rows: &[Row],
        outline: &Outline,
        puzzle_pages: &[usize],
    ) -> BTreeMap<usize, (String, Type)> {
        let all = |is_short: bool, most: f32| {
            let each = rows.iter().flat_map(|row| row.puzzles.clone().map(move |i| (row, i)));
            let named = |(row, puzzle): (&Row, usize)| {
                let kind = outline.kinds[puzzle];
                let (_, tile, name) = &self.kinds[&kind];
                let tile = &self.tilings[row.tiling].tiles[*tile];
                let name = match outline.slots[puzzle].date {
                    Some(date) => context.words.short_date(date),
                    None if is_short => short_name(context, kind, name),
                    None => name.clone(),
                };
                let style = Type::regular(tile.trim.form.size.min(most));
                let (_, room) =
                    name_room(context, tile, &Label::of(context, outline, puzzle, puzzle_pages));
                (context.fonts.width(&name, style) <= room).then_some((puzzle, (name, style)))
            };
            each.map(named).collect::<Option<_>>()
        };
        let Style { small, least_type, .. } = context.style;
        (all(false, small).or_else(|| all(true, small)).or_else(|| all(true, least_type)))
            .unwrap_or_default()
    }

    pub fn per_page(&self, kind: Kind) -> usize {
        self.tilings[self.kinds[&kind].0].count
    }

    /// The body of one of its pages. With `linked`, each answer leads back to its puzzle's page.
    pub fn draw(
        &self,
        context: &Context,
        index: usize,
        outline: &Outline,
        entries: &[Entry],
        puzzle_pages: &[usize],
        linked: bool,
    ) -> Page {
        let (mut page, mut top) = match index {
            0 => (self.heading.art.clone(), self.heading.height),
            _ => (Page::default(), 0.0),
        };
        let height = self.body.height - top + gap(context).height;
        let names = self.names(context, &self.pages[index], outline, puzzle_pages);
        for row in &self.pages[index] {
            let tiling = &self.tilings[row.tiling];
            let pitch = height * row.share;
            let y = top + (pitch - tiling.gap.height - tiling.place().height) / 2.0;
            // Large grids are too few to make columns, so a short row of them is centred.
            let (usual, ..) = self.kinds[&outline.kinds[row.puzzles.start]];
            let in_row = if usual == 0 { tiling.columns } else { row.puzzles.len() };
            for (column, puzzle) in row.puzzles.clone().enumerate() {
                let graded = &entries[puzzle].graded;
                let (_, tile, _) = self.kinds[&Kind::of(&graded.puzzle)];
                let (tile, name) = (&tiling.tiles[tile], names.get(&puzzle));
                let mut art = caption(
                    context,
                    tile,
                    &Label::of(context, outline, puzzle, puzzle_pages),
                    name,
                );
                if linked {
                    let area = Rect::new(point(0.0, 0.0), size(tile.width, tile.trim.above));
                    art.links.push(Link { area, to: Target::Page(puzzle_pages[puzzle]) });
                }
                let figure = Figure::new(&graded.puzzle, View::Answer(&graded.solution))
                    .tinted(outline.has_tinted_cages(puzzle));
                let corner = point((tile.width - tile.figure.width) / 2.0, tile.trim.above);
                art.place(figure.draw(&context.fonts, &context.style, tile.square), corner);
                page.place(art, point(tiling.left(tile, column, in_row, self.body.width), y));
            }
            let left = tiling.left(&tiling.tiles[0], 0, in_row, self.body.width);
            page.place(
                pupil(context, outline, row.puzzles.start, self.body.width - left),
                point(left, y),
            );
            top += pitch;
        }
        page
    }
}

/// The spec's count is for a book's smallest grids. Larger ones take as near to it as they can.
fn choose(
    context: &Context,
    is_smallest: bool,
    tile: impl Fn(usize) -> Option<Tiling<AnswerCaption>>,
) -> Result<Tiling<AnswerCaption>, KeyFault> {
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
                millimetres(tiling.tiles[tiling.tightest(style)].square),
                style.least_type
            ),
            None => format!("answers and their captions do not fit {count} to a page"),
        };
        let fewer = most_legal(count).map(|tiling| tiling.count);
        let key = if fewer.is_some() { "answers.per_page" } else { "page.paper" };
        KeyFault::crowded(key, cause, fewer, "use larger paper")
    })
}
