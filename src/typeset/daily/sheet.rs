//! The daily sheet: a few puzzles under a dated masthead, and yesterday's answers at the foot.

use crate::canvas::{Align, Block, Face, MM, Page, Path, Rect, Size, Type, greatest, point, size};
use crate::design::{AnswerPlace, Day, KeyFault, Run, WEEKDAYS, least_millimetres, millimetres};
use crate::puzzle::Shape;
use crate::typeset::card::tile::{self, Tile};
use crate::typeset::card::{Card, code::Code};
use crate::typeset::context::Context;
use crate::typeset::packer::magazine::{Bands, Magazine, Paging, Spreads};
use crate::typeset::packer::{Packer, ease};
use crate::words::capital;
use std::collections::BTreeSet;

const GAP: Size = size(8.0 * MM, 4.0 * MM);

/// The layout of one weekday.
pub struct Sheet {
    area: Rect,
    pub puzzles: Vec<Tile>,
    /// Yesterday's answers, and what stands over them.
    foot: (Vec<Tile>, Page),
    /// The pages of its own answers, if those are kept apart, where large print stays large.
    pub key: Vec<Vec<Tile>>,
}

impl Sheet {
    pub fn new(
        context: &Context,
        area: Rect,
        week: &[Vec<Run>; 7],
        day: usize,
    ) -> Result<Sheet, KeyFault> {
        let numbered = |day: usize| {
            let each = week[day % 7].iter().flat_map(|run| std::iter::repeat_n(run, run.count));
            each.zip((1..).map(|number: usize| number.to_string()))
        };
        let today = Vec::from_iter(numbered(day).map(|(run, number)| Card {
            levels: vec![run.level],
            is_compact: true,
            code: Code::among(context, [(run.kind(), None)].into_iter()).0,
            ..Card::puzzle(context, run.kind(), number, run.adds_only)
        }));
        let answers =
            |day| numbered(day).map(|(run, number)| Card::answer(context, run.kind(), number));
        let too_small = |what: &str| {
            let cause = format!("{}'s sheet has no room: {what}", capital(WEEKDAYS[day]));
            let hint =
                "put fewer or smaller puzzles on this day or the day before, or use larger paper";
            let or =
                if today.iter().any(|it| it.code.is_some()) { ", or take `play` out" } else { "" };
            let has_foot = context.design.answers.place == AnswerPlace::Appendix;
            let apart = if has_foot && context.style.large_print {
                ";\nin large print, `place = \"separate\"` under [answers] makes the most room"
            } else {
                ""
            };
            KeyFault::new(WEEKDAYS[day], cause, format!("{hint}{or}{apart}"))
        };
        // What a head leaves, whatever the date.
        let under = |head: fn(&Context, &str, f32) -> Block, bottom: f32| {
            let widest = |most| context.fonts.widest_number(most, Face::Text);
            let dates =
                (0..12).map(|month| context.words.spell_date(day, widest(31), month, widest(9999)));
            let height = greatest(dates.map(|date| head(context, &date, area.size().width).height));
            Packer { area: Rect { top: area.top + height, bottom, ..area }, gap: GAP }
        };

        let place = context.design.answers.place;
        let (foot, bottom) = match place {
            AnswerPlace::Appendix => foot(context, area, answers(day + 6).collect())
                .ok_or_else(|| too_small("yesterday's answers are larger than the page"))?,
            _ => (Default::default(), area.bottom),
        };
        let packer = under(masthead, bottom);
        let puzzles = match context.design.page.is_magazine() {
            true => panels(
                context,
                packer.area,
                today.iter().zip(numbered(day).map(|it| it.0.adds_only)),
            ),
            false => packer.share(context, &today),
        };
        let puzzles = puzzles.ok_or_else(|| too_small("its puzzles do not fit"))?;
        for Tile { card, square, .. } in &puzzles {
            let (name, least) = (context.name(card.kind), card.shape.least_square(&context.style));
            if *square < least {
                let (has, needs) = (millimetres(*square), least_millimetres(least));
                return Err(too_small(&format!("{name} squares would be {has}, and need {needs}")));
            }
        }
        let key = match place {
            AnswerPlace::Separate => {
                key(context, under(key_masthead, area.bottom), answers(day).collect())
                    .ok_or_else(|| too_small("an answer is larger than the page"))?
            }
            _ => Vec::new(),
        };
        Ok(Sheet { area, puzzles, foot, key })
    }

    /// All the words that it prints on a weekday, whatever the date.
    pub fn texts(&self, context: &Context, day: usize) -> Vec<String> {
        let tiles = self.key.iter().chain([&self.puzzles, &self.foot.0]).flatten();
        let mut texts = Vec::from_iter(tiles.flat_map(|tile| tile.card.texts(context)));
        texts.extend(self.foot.1.texts());
        texts.extend(self.key.first().map(|_| context.words.get("book.answers").into()));
        for month in 0..12 {
            let date = context.words.spell_date(day, "1", month, "1");
            texts.extend(masthead(context, &date, self.area.size().width).art.texts());
        }
        texts
    }

    pub fn draw(&self, context: &Context, day: &Day) -> Page {
        let (mut page, date) = (Page::default(), context.words.date(day.date));
        page.place(masthead(context, &date, self.area.size().width).art, self.area.corner());
        let puzzles = tile::draw(context, &self.puzzles, &day.puzzles);
        for part in
            [puzzles, self.foot.1.clone(), tile::draw(context, &self.foot.0, &day.yesterday)]
        {
            page.place(part, point(0.0, 0.0));
        }
        page
    }

    /// One of the pages of a day's answers.
    pub fn draw_key(&self, context: &Context, day: &Day, index: usize) -> Page {
        let (mut page, date) = (Page::default(), context.words.date(day.date));
        page.place(key_masthead(context, &date, self.area.size().width).art, self.area.corner());
        let puzzles = day.puzzles.iter().skip(index * self.key[0].len());
        page.place(tile::draw(context, &self.key[index], puzzles), point(0.0, 0.0));
        page
    }
}

/// A day's cards in panels that fill an area. The first of each variant has its example, unless that
/// would make any square much smaller.
fn panels<'a>(
    context: &Context,
    area: Rect,
    cards: impl Iterator<Item = (&'a Card, bool)>,
) -> Option<Vec<Tile>> {
    let (mut magazine, mut shown) = (Magazine::new(context, area), BTreeSet::new());
    let (mut plain, mut introduced) = (Vec::new(), Vec::new());
    for (card, adds_only) in cards {
        let own = magazine.add(context, card.clone(), adds_only)?;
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

/// Small answers under a rule and a heading at the bottom of an area, and the top of all that.
fn foot(context: &Context, area: Rect, answers: Vec<Card>) -> Option<((Vec<Tile>, Page), f32)> {
    let (style, width) = (&context.style, area.size().width);
    // Small grids grow towards a nine-by-nine, so that the row is level.
    let small = |card: Card| {
        let (least, card) = (card.shape.least_square(style), Card { is_compact: true, ..card });
        let square = card.shape.square_in(style, size(9.25 * least, 9.25 * least));
        let square = square.clamp(least, 1.6 * least);
        let width = card.shape.size(style, square).width;
        Some(card.at(context, square, width, card.trim(context, width)?))
    };
    let mut tiles: Vec<Tile> = answers.into_iter().map(small).collect::<Option<_>>()?;
    let top = Packer { area, gap: size(5.0 * MM, 1.5) }.seat_at_foot(&mut tiles)?;
    let mut rule = Block::empty(GAP.height);
    rule.art.stroke(Path::line([0.0, width].map(|x| point(x, GAP.height))), context.grey_line(100));
    let heading =
        context.centred(context.words.get("daily.yesterday"), Type::bold(style.small), width);
    let head = Block::stack([rule, heading.after(3.0), Block::empty(1.5)]);
    let mut page = Page::default();
    page.place(head.art, point(area.left, top - head.height));
    Some(((tiles, page), top - head.height))
}

/// A day's answers on as few pages as they can be read on.
fn key(context: &Context, packer: Packer, cards: Vec<Card>) -> Option<Vec<Vec<Tile>>> {
    let counts = (1..=cards.len()).map(|pages| cards.len().div_ceil(pages));
    let mut tilings = counts.filter_map(|count| packer.tiling(context, &cards, count));
    let tiling = tilings.find(|tiling| tiling.is_legal(&context.style))?;
    let mut pages = Vec::from_iter(tiling.tiles.chunks(tiling.count).map(<[Tile]>::to_vec));
    pages.iter_mut().for_each(|page| tiling.seat(page));
    Some(pages)
}

/// What stands over a day's answers.
fn key_masthead(context: &Context, date: &str, width: f32) -> Block {
    let heading = context.heading(context.words.get("book.answers"), width);
    let date = context.paragraph(date, Type::regular(context.style.caption), width);
    Block::stack([heading, date, Block::empty(GAP.height)])
}

/// The title, with the date beside it or under it, over the theme's rule.
fn masthead(context: &Context, date: &str, width: f32) -> Block {
    let (fonts, style) = (&context.fonts, &context.style);
    let dated = Type::regular(style.caption);
    let bold = fonts.shrink(&context.title, Type::heading(style.heading), style.caption, width, 1);
    let mut title = fonts.paragraph(&context.title, bold, width, Align::Left);
    let mut lines: Vec<&str> = context.design.subtitle.as_deref().into_iter().collect();
    if fonts.width(&context.title, bold) + bold.size + fonts.width(date, dated) <= width {
        title.art.text(fonts.set(date, dated, point(width, bold.size), Align::Right));
        title.height = context.fonts.leading(bold);
    } else {
        lines.push(date);
    }
    // A title's descenders need a little of the room below the masthead.
    let clear = if lines.is_empty() { 0.0 } else { 0.08 * bold.size };
    title.height += clear;
    let lines = lines.into_iter().map(|line| fonts.paragraph(line, dated, width, Align::Left));
    let mut rule = Block::empty(2.0);
    let divider =
        context.divider(context.design.theme.heading.rule, width, 0.8 * style.heading, Align::Left);
    rule.art.place(divider, point(0.0, 1.0));
    let name = || context.name_lines(&["book.name"], width).after(2.0 * MM);
    let name = context.design.page.name_lines.then(name);
    let blocks = [title].into_iter().chain(lines).chain([rule.after(1.5)]).chain(name);
    Block::stack(blocks.chain([Block::empty(GAP.height - clear)]))
}
