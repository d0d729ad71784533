//! The daily sheet: a few puzzles under a dated masthead, and the answers of the issue before at the foot.

use std::collections::HashSet;

use super::foot::{self, Foot};
use super::masthead::{key_masthead, masthead};
use super::{GAP, Outlook, widest_dates};
use crate::canvas::{Align, Block, Face, Page, Point, Rect, Type, greatest, point, size};
use crate::design::{AnswerPlace, Day, Issue, Run, least_millimetres, millimetres};
use crate::puzzle::{Operator, Shape};
use crate::typeset::card::tile::{self, Tile};
use crate::typeset::card::{Card, code::Code};
use crate::typeset::context::Context;
use crate::typeset::packer::magazine::{Bands, Magazine, Paging, Spreads};
use crate::typeset::packer::{Packer, are_legal, ease};

/// The layout of one weekday.
pub struct Sheet {
    area: Rect,
    /// There is one, unless they are in large print or for a tablet.
    pub pages: Vec<Vec<Tile>>,
    /// On the last of those.
    foot: Option<Foot>,
    /// The pages of the earlier answers, where the foot has no room for them.
    overleaf: Vec<Vec<Tile>>,
    /// Those of its own answers, if they are kept apart.
    pub key: Vec<Vec<Tile>>,
}

/// What a weekday's sheet holds.
pub struct Contents<'a> {
    context: &'a Context,
    runs: Vec<&'a Run>,
    puzzles: Vec<Card>,
    weekday: usize,
    /// The answers of the issue before, with its weekday and how many days ago that was.
    earlier: Option<(Vec<Card>, (usize, usize))>,
    answers: Vec<Card>,
}

impl<'a> Contents<'a> {
    pub fn new(
        context: &'a Context,
        outlook: &'a Outlook,
        weekday: usize,
        is_first: bool,
    ) -> Contents<'a> {
        let numbered = |day: usize| {
            let each = outlook.week[day].iter().flat_map(|run| std::iter::repeat_n(run, run.count));
            each.zip(1..).map(|(run, number): (_, usize)| match context.design.issues {
                Some(_) => (run, context.fonts.widest_number(outlook.last, Face::BoldText)),
                None => (run, number.to_string()),
            })
        };
        let puzzles = numbered(weekday).map(|(run, number)| Card {
            levels: vec![run.level],
            is_compact: true,
            code: Code::among(context, [(run.kind(), None)].into_iter())
                .0
                .map(|code| if context.design.panel.is_some() { code.inset() } else { code }),
            ..Card::puzzle(context, run.kind(), number, run.sign)
        });
        let answers = |day| {
            numbered(day).map(|(run, number)| Card::answer(context, run.kind(), number)).collect()
        };
        let mut before = (1..=7).map(|days| ((weekday + 7 - days) % 7, days));
        let before = before.find(|it| !outlook.week[it.0].is_empty());
        let before =
            before.filter(|_| !is_first && context.design.answers.place == AnswerPlace::Appendix);
        Contents {
            context,
            runs: numbered(weekday).map(|it| it.0).collect(),
            puzzles: puzzles.collect(),
            weekday,
            earlier: before.map(|it| (answers(it.0), it)),
            answers: answers(weekday),
        }
    }

    /// What a head leaves of an area, whatever the date.
    fn under(&self, area: Rect, weekday: usize, head: impl Fn(&str, f32) -> Block) -> Packer {
        let heights =
            widest_dates(self.context, weekday).map(|date| head(&date, area.size().width).height);
        Packer { area: Rect { top: area.top + greatest(heights), ..area }, gap: GAP }
    }

    fn under_masthead(&self, area: Rect) -> Packer {
        self.under(area, self.weekday, |date, width| masthead(self.context, date, width))
    }

    /// The foot, and the cards that stand over it. A panel's one QR code goes beside the answer if it can.
    fn foot(&self, area: Rect) -> Option<(Foot, Vec<Card>)> {
        let ((answers, when), mut cards) = (self.earlier.as_ref()?, self.puzzles.clone());
        let code =
            cards[0].code.filter(|_| self.context.design.panel.is_some() && cards.len() == 1);
        let foot = Foot::new(self.context, area, answers, *when, code)
            .or_else(|| Foot::new(self.context, area, answers, *when, None))?;
        cards[0].code.take_if(|_| foot.code.is_some());
        Some((foot, cards))
    }

    /// The height at which a panel's grids are as wide as its columns.
    pub fn height(&self, width: f32, columns: usize) -> Option<f32> {
        /// Taller than any panel.
        const TALL: f32 = 1e4;
        let area = Rect::new(Point::default(), size(width, TALL));
        let foot =
            self.earlier.as_ref().map(|_| self.foot(area)).map_or(Some(None), |it| it.map(Some))?;
        let (below, cards) = foot
            .map_or((0.0, self.puzzles.clone()), |(foot, cards)| (foot.area.size().height, cards));
        let packer = self.under_masthead(area);
        let room = packer.room(columns.min(cards.len()), 1);
        let tiles: Vec<Tile> =
            cards.iter().map(|card| card.fit_best(self.context, room)).collect::<Option<_>>()?;
        let rows = tiles
            .chunks(columns)
            .map(|row| greatest(row.iter().map(|it| it.size().height)) + GAP.height);
        Some(packer.area.top + rows.sum::<f32>() - GAP.height + below + 1.0)
    }

    /// Some of its cards on one page, from the one at a place on. It fails with the reason in words.
    fn seated(&self, area: Rect, cards: &[Card], first: usize) -> Result<Vec<Tile>, String> {
        let (context, packer) = (self.context, self.under_masthead(area));
        let tiles = match context.design.page.is_magazine() {
            true => panels(
                context,
                packer.area,
                cards.iter().zip(self.runs[first..].iter().map(|it| it.sign)),
            ),
            false => packer.share(context, cards),
        };
        let mut tiles = tiles.ok_or("its puzzles do not fit")?;
        if context.design.panel.is_some() {
            // Its grid is in the same place every day.
            let rise =
                crate::canvas::least(tiles.iter().map(|tile| tile.corner.y)) - packer.area.top;
            tiles.iter_mut().for_each(|tile| tile.corner.y -= rise);
        }
        let least = |tile: &Tile| tile.card.shape.least_square(&context.style);
        let Some(tile) = tiles.iter().find(|tile| tile.square < least(tile)) else {
            return Ok(tiles);
        };
        let (has, needs) = (millimetres(tile.square), least_millimetres(least(tile)));
        Err(format!("{} squares would be {has}, and need {needs}", context.name(tile.card.kind)))
    }

    /// Its cards from one on, over the foot.
    fn over_foot(&self, area: Rect, first: usize) -> Result<(Vec<Tile>, Option<Foot>), String> {
        if self.earlier.is_none() {
            return Ok((self.seated(area, &self.puzzles[first..], first)?, None));
        }
        let (foot, cards) =
            self.foot(area).ok_or("the earlier answers are larger than the page")?;
        Ok((
            self.seated(Rect { bottom: foot.area.top, ..area }, &cards[first..], first)?,
            Some(foot),
        ))
    }

    /// In an area. Large print stays large, and a tablet has one puzzle on a page, so those run on to further pages.
    pub fn sheet(&self, area: Rect) -> Result<Sheet, String> {
        let (context, design, count) = (self.context, &self.context.design, self.puzzles.len());
        let most = if design.page.is_tablet() { 1 } else { count };
        let may_run_on =
            (context.style.large_print || design.page.is_tablet()) && design.panel.is_none();
        let (mut sheet, mut first) = (
            Sheet { area, pages: Vec::new(), foot: None, overleaf: Vec::new(), key: Vec::new() },
            0,
        );
        while first < count {
            let last = (count - first <= most).then(|| self.over_foot(area, first));
            let tiles = match last {
                Some(Ok((tiles, foot))) => {
                    sheet.foot = foot;
                    tiles
                }
                Some(Err(cause)) if !may_run_on => return Err(cause),
                _ => {
                    let so_many = |length: usize| {
                        self.seated(area, &self.puzzles[first..first + length], first)
                    };
                    (2..=most.min(count - first))
                        .rev()
                        .find_map(|it| so_many(it).ok())
                        .map_or_else(|| so_many(1), Ok)?
                }
            };
            first += tiles.len();
            sheet.pages.push(tiles);
        }
        let too_large = || "an answer is larger than the page".to_string();
        if let (Some((answers, (weekday, days))), None) = (&self.earlier, &sheet.foot) {
            let head = |date: &str, width| {
                overleaf_head(context, &foot::heading(context, date, *days), width)
            };
            sheet.overleaf =
                key(context, self.under(area, *weekday, head), answers).ok_or_else(too_large)?;
        }
        if design.answers.place == AnswerPlace::Separate {
            let packer =
                self.under(area, self.weekday, |date, width| key_masthead(context, date, width));
            sheet.key = key(context, packer, &self.answers).ok_or_else(too_large)?;
        }
        Ok(sheet)
    }
}

impl Sheet {
    pub fn page_count(&self) -> usize {
        self.pages.len() + self.overleaf.len()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Tile> {
        self.pages.iter().flatten()
    }

    /// The room for the QR code of each puzzle.
    pub fn codes(&self) -> impl Iterator<Item = Option<Code>> {
        self.puzzles().map(|tile| tile.card.code.or(self.foot.as_ref()?.code))
    }

    /// All the words that it prints on a weekday, whatever the date.
    pub fn texts(&self, context: &Context, day: usize) -> Vec<String> {
        let earlier = self.overleaf.iter().chain(self.foot.as_ref().map(|foot| &foot.tiles));
        let tiles = self.key.iter().chain(&self.pages).chain(earlier.clone()).flatten();
        let mut texts = Vec::from_iter(tiles.flat_map(|tile| tile.card.texts(context)));
        texts.extend(
            earlier.take(1).flat_map(|_| [1, 2].map(|days| foot::heading(context, "", days))),
        );
        texts.extend(self.key.first().map(|_| context.words.get("book.answers").into()));
        texts.push(context.words.day(1));
        for date in widest_dates(context, day) {
            texts.extend(masthead(context, &date, self.area.size().width).art.texts());
        }
        texts
    }

    /// One of its pages.
    pub fn draw(&self, context: &Context, day: &Day, index: usize) -> Page {
        let (Day { issue, earlier }, width) = (day, self.area.size().width);
        let mut page = Page::default();
        match (index.checked_sub(self.pages.len()), earlier) {
            (Some(index), Some(earlier)) => {
                let heading = foot::heading_on(context, earlier, issue.date);
                page.place(overleaf_head(context, &heading, width).art, self.area.corner());
                page.place(tiles(context, &self.overleaf, index, earlier), Point::default());
            }
            _ => {
                page.place(
                    masthead(context, &context.words.date(issue.date), width).art,
                    self.area.corner(),
                );
                page.place(tiles(context, &self.pages, index, issue), Point::default());
            }
        }
        if let Some((foot, earlier)) =
            self.foot.as_ref().zip(earlier.as_ref()).filter(|_| index + 1 == self.pages.len())
        {
            page.place(foot.draw(context, day), Point::default());
            page.place(
                tiles(context, std::slice::from_ref(&foot.tiles), 0, earlier),
                Point::default(),
            );
        }
        page
    }

    /// One of the pages of a day's answers.
    pub fn draw_key(&self, context: &Context, issue: &Issue, index: usize) -> Page {
        let (mut page, date) = (Page::default(), context.words.date(issue.date));
        page.place(key_masthead(context, &date, self.area.size().width).art, self.area.corner());
        page.place(tiles(context, &self.key, index, issue), point(0.0, 0.0));
        page
    }
}

/// One of some pages of an issue's puzzles or answers, with their numbers and in their symbols.
fn tiles(context: &Context, pages: &[Vec<Tile>], index: usize, issue: &Issue) -> Page {
    let (first, mut tiles) =
        (pages[..index].iter().map(Vec::len).sum::<usize>(), pages[index].clone());
    let mut puzzles = issue.puzzles[first..first + tiles.len()].to_vec();
    for ((tile, graded), number) in tiles.iter_mut().zip(&mut puzzles).zip(issue.number + first..) {
        (tile.card.number, graded.puzzle.symbols) = (number.to_string(), tile.card.kind.symbols);
    }
    tile::draw(context, &tiles, &puzzles)
}

fn overleaf_head(context: &Context, heading: &str, width: f32) -> Block {
    let heading =
        context.fonts.paragraph(heading, Type::bold(context.style.caption), width, Align::Centre);
    Block::stack([heading, Block::empty(GAP.height)])
}

/// A day's cards in panels that fill an area. The first of each variant has its example, unless that
/// would make any square much smaller.
fn panels<'a>(
    context: &Context,
    area: Rect,
    cards: impl Iterator<Item = (&'a Card, Option<Operator>)>,
) -> Option<Vec<Tile>> {
    let (mut magazine, mut shown) = (Magazine::new(context, area), HashSet::new());
    let (mut plain, mut introduced) = (Vec::new(), Vec::new());
    for (card, sign) in cards {
        let own = magazine.add(context, card.clone(), sign)?;
        plain.push(own.plain);
        introduced.push(if shown.insert(card.kind.rules) { own.first } else { own.plain });
    }
    let mut bands = Bands::new(&magazine);
    let [plain, introduced] = [plain, introduced].map(|cards| {
        let mut spreads = Spreads::default();
        bands.paginate(&cards, Paging::Sheet, &mut spreads);
        (spreads.pages.len() == 1).then(|| magazine.tiles(context, &cards, &spreads.places, false))
    });
    let ease = |tiles: &[Tile]| ease(tiles, &context.style, Shape::comfortable_square).min(1.0);
    introduced
        .filter(|it| plain.as_ref().is_none_or(|plain| ease(it) >= 0.92 * ease(plain)))
        .or(plain)
}

/// A day's answers on as few pages as they can be read on.
fn key(context: &Context, packer: Packer, cards: &[Card]) -> Option<Vec<Vec<Tile>>> {
    let counts = (1..=cards.len()).map(|pages| cards.len().div_ceil(pages));
    let mut tilings = counts.filter_map(|count| packer.tiling(context, cards, count));
    let tiling = tilings.find(|tiling| are_legal(&tiling.tiles, &context.style))?;
    let mut pages = Vec::from_iter(tiling.tiles.chunks(tiling.count).map(<[Tile]>::to_vec));
    pages.iter_mut().for_each(|page| tiling.seat(page));
    Some(pages)
}
