//! The answer key.

use std::collections::BTreeMap;
use std::ops::Range;

use super::chapters::Outline;
use crate::book::contents::Entry;
use crate::spec::design::MM;
use crate::typeset::block::Block;
use crate::typeset::fault::{Fault, millimetres};
use crate::typeset::figure::{Figure, Kind, View};
use crate::typeset::geometry::{Rect, Size, point, size};
use crate::typeset::page::{Link, Page, Type};
use crate::typeset::press::Press;
use crate::typeset::text::Align;
use crate::typeset::tiling::{MOST_ON_A_PAGE, Tile, Tiling, Trim};

/// The least space between answers. One's page must not seem to belong to the next one's number.
fn gap(press: &Press) -> Size {
    size((5.0 * MM).max(1.5 * press.style.small), 3.0 * MM)
}

pub struct AnswerKey {
    /// Over the first page, unless an opener comes before it.
    heading: Block,
    body: Size,
    /// Grids up to nine squares wide share the first tiling. Each larger side has its own.
    tilings: Vec<Tiling<Caption>>,
    /// Each kind's tiling and tile, and its name.
    kinds: BTreeMap<Kind, (usize, usize, String)>,
    pub pages: Vec<Vec<Row>>,
    tinted: Vec<bool>,
}

/// Answers side by side. Rows of different tilings may share a page.
pub struct Row {
    tiling: usize,
    pub puzzles: Range<usize>,
}

/// How the number and page over an answer are set.
#[derive(Clone, Copy, Debug)]
struct Caption {
    size: f32,
    /// Whether the page is under the number and not beside it.
    stacked: bool,
}

impl AnswerKey {
    /// No page of the book will have a number above `last_page`.
    pub fn new(
        press: &Press,
        body: Size,
        outline: &Outline,
        last_page: usize,
    ) -> Result<AnswerKey, Fault> {
        let heading = match press.design.front.openers {
            true => Block::default(),
            false => press.heading(press.words.get("book.answers"), body.width),
        };
        let area = size(body.width, body.height - heading.height);
        let mut groups: BTreeMap<usize, Vec<Kind>> = BTreeMap::new();
        for kind in outline.kinds_in(&outline.puzzles()) {
            groups.entry(kind.shape().side.max(9)).or_default().push(kind);
        }
        let (mut tilings, mut kinds) = (Vec::new(), BTreeMap::new());
        for (i, group) in groups.values().enumerate() {
            let fit = |room: Size| {
                let trim = |width| trim(press, outline.kinds.len(), last_page, width);
                group
                    .iter()
                    .map(|kind| Tile::fit(&press.style, kind.shape().solved(), room, trim))
                    .collect()
            };
            tilings.push(choose(press, i == 0, |count| {
                Tiling::best(&press.style, count, area, gap(press), fit)
            })?);
            kinds.extend(
                group
                    .iter()
                    .enumerate()
                    .map(|(tile, &kind)| (kind, (i, tile, outline.name(press, kind)))),
            );
        }
        let tinted = outline.puzzles().map(|puzzle| outline.has_tinted_cages(puzzle)).collect();
        let mut key = AnswerKey { heading, body, tilings, kinds, pages: Vec::new(), tinted };
        outline
            .kinds
            .iter()
            .enumerate()
            .for_each(|(puzzle, kind)| key.add(puzzle, key.kinds[kind].0));
        Ok(key)
    }

    /// Adds the next puzzle's answer: to the last row, in a new row, or on a new page.
    fn add(&mut self, puzzle: usize, tiling: usize) {
        let Tiling { count, columns, rows, .. } = self.tilings[tiling];
        let row = Row { tiling, puzzles: puzzle..puzzle + 1 };
        let has_room = |page: &&mut Vec<Row>| {
            let most =
                page.iter().map(|row| self.tilings[row.tiling].count).fold(count, usize::max);
            puzzle - page[0].puzzles.start < most
        };
        let Some(page) = self.pages.last_mut().filter(has_room) else {
            return self.pages.push(vec![row]);
        };
        let used: f32 = page.iter().map(|row| 1.0 / self.tilings[row.tiling].rows as f32).sum();
        match page.last_mut().filter(|last| last.tiling == tiling && last.puzzles.len() < columns) {
            Some(last) => last.puzzles.end += 1,
            None if used + 1.0 / rows as f32 <= 1.0001 => page.push(row),
            None => self.pages.push(vec![row]),
        }
    }

    pub fn per_page(&self, kind: Kind) -> usize {
        self.tilings[self.kinds[&kind].0].count
    }

    /// The body of one of its pages. With `linked`, each answer leads back to its puzzle's page.
    pub fn draw(
        &self,
        press: &Press,
        index: usize,
        entries: &[Entry],
        puzzle_pages: &[usize],
        linked: bool,
    ) -> Page {
        let (mut page, mut top) = match index {
            0 => (self.heading.art.clone(), self.heading.height),
            _ => (Page::default(), 0.0),
        };
        let height = self.body.height - top + gap(press).height;
        for row in &self.pages[index] {
            let tiling = &self.tilings[row.tiling];
            let pitch = height / tiling.rows as f32;
            let y = top + (pitch - tiling.gap.height - tiling.place().height) / 2.0;
            for (column, puzzle) in row.puzzles.clone().enumerate() {
                let graded = &entries[puzzle].graded;
                let (_, tile, name) = &self.kinds[&Kind::of(&graded.puzzle)];
                let tile = &tiling.tiles[*tile];
                let mut art = caption(press, tile, puzzle + 1, name, puzzle_pages[puzzle] + 1);
                if linked {
                    let area = Rect::new(point(0.0, 0.0), size(tile.width, tile.trim.above));
                    art.links.push(Link { area, page: puzzle_pages[puzzle] });
                }
                let figure = Figure::new(&graded.puzzle, View::Answer(&graded.solution))
                    .tinted(self.tinted[puzzle]);
                let corner = point((tile.width - tile.figure.width) / 2.0, tile.trim.above);
                art.place(figure.draw(&press.fonts, &press.style, tile.square), corner);
                page.place(
                    art,
                    point(tiling.left(tile, column, tiling.columns, self.body.width), y),
                );
            }
            top += pitch;
        }
        page
    }
}

/// The spec's count is for a book's smallest grids. Larger ones take as near to it as they can.
fn choose(
    press: &Press,
    is_smallest: bool,
    tile: impl Fn(usize) -> Option<Tiling<Caption>>,
) -> Result<Tiling<Caption>, Fault> {
    let style = &press.style;
    let legal = |count: usize| tile(count).filter(|tiling| tiling.is_legal(style));
    let most_legal = |most: usize| (1..=most.min(MOST_ON_A_PAGE)).map_while(legal).last();
    let asked = press.design.answers.per_page;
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
        match most_legal(count) {
            Some(fewer) => Fault::new(
                "answers.per_page",
                cause,
                format!("`per_page = {}` would fit", fewer.count),
            ),
            None => Fault::new("page.paper", cause, "use larger paper"),
        }
    })
}

fn trim(press: &Press, last_number: usize, last_page: usize, width: f32) -> Option<Trim<Caption>> {
    let (fonts, style) = (&press.fonts, &press.style);
    let forms = [(style.small, false), (style.least_type, false), (style.least_type, true)];
    forms.into_iter().find_map(|(size, stacked)| {
        let (bold, regular) = (Type::bold(size), Type::regular(size));
        let number = fonts.width(&fonts.widest_number(last_number, bold.face), bold);
        let page = press
            .words
            .fill("caption.puzzle", &[("page", &fonts.widest_number(last_page, regular.face))]);
        let page = fonts.width(&page, regular);
        let (needs, lines) =
            if stacked { (number.max(page), 2.0) } else { (number + size + page, 1.0) };
        let above = lines * regular.leading() + 0.05 * size;
        (needs <= width).then_some(Trim { above, below: 0.0, form: Caption { size, stacked } })
    })
}

fn caption(press: &Press, tile: &Tile<Caption>, number: usize, name: &str, page: usize) -> Page {
    let (fonts, Caption { size, stacked }) = (&press.fonts, tile.trim.form);
    let (bold, regular) = (Type::bold(size), Type::regular(size));
    let (number, page) =
        (number.to_string(), press.words.fill("caption.puzzle", &[("page", &page)]));
    let mut art = Page::default();
    art.text(fonts.set(&number, bold, point(0.0, size), Align::Left));
    if stacked {
        art.text(fonts.set(&page, regular, point(0.0, size + regular.leading()), Align::Left));
        return art;
    }
    let indent = fonts.width(&number, bold) + 0.6 * size;
    let room = tile.width - indent - size - fonts.width(&page, regular);
    if fonts.width(name, regular) <= room {
        art.text(fonts.set(name, regular, point(indent, size), Align::Left));
    }
    art.text(fonts.set(&page, regular, point(tile.width, size), Align::Right));
    art
}
