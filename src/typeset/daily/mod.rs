//! The daily sheet: a few puzzles under a dated masthead, and yesterday's answers at the foot.

mod foot;
mod key;
mod rows;

use std::collections::BTreeSet;

use foot::Foot;
use key::Key;

use super::caption::Caption;
use super::card::{Card, kind_name, reminder};
use super::context::Context;
use super::credit::Credits;
use super::master::{Margins, roomy_or_tight};
use super::play::{self, Code};
use super::tiling::Tile;
use crate::canvas::{
    Align, Block, Bookmark, Document, Face, MM, Page, Point, Properties, Rect, Size, Type,
    greatest, least, point, size,
};
use crate::design::{
    AnswerPlace, Day, Design, KeyFault, Run, WEEKDAYS, capital, least_millimetres, millimetres,
    refuse, weekday,
};
use crate::limits::PUZZLES_IN_DAY;

const GAP: Size = size(8.0 * MM, 4.0 * MM);

/// The layout of a week of daily sheets.
pub struct DailyLayout {
    context: Context,
    /// Monday's first.
    sheets: Vec<Sheet>,
}

struct Sheet {
    area: Rect,
    /// The height kept for the date, whichever it is.
    date_height: f32,
    /// Each puzzle's card and tile, and where that stands under the masthead.
    puzzles: Vec<(Card, Tile<Caption>, Point)>,
    foot: Foot,
    /// If the answers are kept apart, with the height kept for their masthead.
    key: Option<(Key, f32)>,
}

impl DailyLayout {
    /// `week` lists each weekday's puzzles, Monday's first.
    pub fn new(design: &Design, week: &[Vec<Run>; 7]) -> Result<DailyLayout, Vec<KeyFault>> {
        let context = Context::new(design, &[], "daily.title")?;
        let mut flaws = Vec::new();
        if design.page.booklet || context.shop().binds {
            let key = if design.page.booklet { "page.booklet" } else { "page.printer" };
            flaws.push(KeyFault::new(key, "a daily sheet is one loose page", "remove this key"));
        }
        for (weekday, runs) in WEEKDAYS.into_iter().zip(week) {
            let count = runs.iter().fold(0, |count: usize, run| count.saturating_add(run.count));
            if !(1..=PUZZLES_IN_DAY).contains(&count) {
                let hint = format!("a sheet has from 1 to {PUZZLES_IN_DAY}");
                flaws.push(KeyFault::new(weekday, format!("{weekday} has {count} puzzles"), hint));
            }
        }
        refuse(flaws)?;

        let cards = week.each_ref().map(|runs| cards(&context, runs));
        let (mut sheets, mut flaws) = (Vec::new(), Vec::new());
        for day in 0..7 {
            let sheet = roomy_or_tight(|spacing| {
                let area =
                    Margins::new(&design.page, spacing, 0.0).area(design.page.page_size())?;
                Sheet::new(&context, area, day, &cards[day], &cards[(day + 6) % 7])
            });
            match sheet {
                Ok(sheet) => sheets.push(sheet),
                Err(flaw) => flaws.push(flaw),
            }
        }
        flaws.dedup();
        refuse(flaws)?;
        context.unprintable.check(|| {
            sheets.iter().enumerate().flat_map(|(day, sheet)| sheet.texts(&context, day)).collect()
        })?;
        Ok(DailyLayout { context, sheets })
    }

    /// Which kinds get no QR code, and why.
    pub fn warnings(&self) -> Vec<KeyFault> {
        let cards = self.sheets.iter().flat_map(|sheet| &sheet.puzzles);
        let kinds = BTreeSet::from_iter(cards.map(|(card, ..)| card.kind));
        let codes = kinds.into_iter().filter_map(|kind| Code::new(&self.context, kind, None));
        let mut flaws = Vec::from_iter(codes.filter_map(Result::err));
        flaws.dedup();
        flaws
    }

    /// Which of these days' puzzles get none, though their kinds do.
    pub fn overrun(&self, days: &[Day]) -> Option<KeyFault> {
        let mut overrun = Vec::new();
        for day in days {
            let puzzles = self.sheets[weekday(day.date)].puzzles.iter().zip(&day.puzzles);
            for (((card, ..), graded), number) in puzzles.zip(1..) {
                if card.code.is_some_and(|code| !code.holds(&self.context, graded)) {
                    overrun.push(format!("puzzle {number} of {}", day.date));
                }
            }
        }
        play::overrun(&overrun)
    }

    pub fn has_separate_answers(&self) -> bool {
        self.sheets.iter().all(|sheet| sheet.key.is_some())
    }

    pub fn page_size(&self) -> Size {
        self.context.design.page.page_size()
    }

    /// The side of the smallest square on each weekday's sheet.
    pub fn squares(&self) -> [f32; 7] {
        std::array::from_fn(|day| {
            least(self.sheets[day].puzzles.iter().map(|(_, tile, _)| tile.square))
        })
    }

    /// Each day's own answers, if the spec keeps them apart.
    pub fn answers<'a>(&'a self, days: &'a [Day]) -> Option<Document<'a>> {
        let mut pages = Vec::new();
        for day in days {
            let sheet = &self.sheets[weekday(day.date)];
            let (key, top) = sheet.key.as_ref()?;
            pages.extend((0..key.pages()).map(|index| (day, sheet.area, key, *top, index)));
        }
        let (context, page_count) = (&self.context, pages.len());
        let draw = move |page: usize| {
            let ((day, area, key, top, index), mut art) = (pages[page], Page::default());
            art.place(
                key_masthead(context, &context.words.date(day.date), area.size().width).art,
                area.corner(),
            );
            art.place(key.draw(context, &day.puzzles, index), area.corner() + point(0.0, top));
            art
        };
        let title = context.words.fill("book.answers-title", &[("title", &context.title)]);
        let properties = context.properties().map(|properties| Properties { title, ..properties });
        Some(Document { page_count, properties, draw: Box::new(draw), ..self.set(days) })
    }

    /// A page for each day, whose puzzles must be those that the week outlined.
    pub fn set<'a>(&'a self, days: &'a [Day]) -> Document<'a> {
        let mut properties = self.context.properties();
        if let Some(properties) = properties.as_mut().filter(|_| days.len() > 1) {
            let bookmark = |(page, day): (usize, &Day)| Bookmark {
                title: self.context.words.date(day.date),
                page,
                children: Vec::new(),
            };
            properties.bookmarks = days.iter().enumerate().map(bookmark).collect();
        }
        Document {
            fonts: &self.context.fonts,
            size: self.context.design.page.page_size(),
            bleed: 0.0,
            output: self.context.output(),
            page_count: days.len(),
            properties,
            draw: Box::new(|index| {
                self.sheets[weekday(days[index].date)].draw(&self.context, &days[index])
            }),
        }
    }
}

fn cards(context: &Context, runs: &[Run]) -> Vec<Card> {
    let each = runs.iter().flat_map(|run| std::iter::repeat_n(run, run.count));
    let card = |(i, run): (usize, &Run)| Card {
        kind: run.kind(),
        name: kind_name(context, run.kind(), false),
        date: None,
        levels: vec![run.level],
        last_number: i + 1,
        adds_only: run.adds_only,
        reminder: reminder(context, run.kind(), run.adds_only),
        references: Vec::new(),
        is_compact: true,
        credits: Credits::default(),
        code: Code::new(context, run.kind(), None).and_then(Result::ok),
        is_code_aside: false,
    };
    each.enumerate().map(card).collect()
}

impl Sheet {
    fn new(
        context: &Context,
        area: Rect,
        day: usize,
        today: &[Card],
        yesterday: &[Card],
    ) -> Result<Sheet, KeyFault> {
        let Size { width, height } = area.size();
        let widest = |most| context.fonts.widest_number(most, Face::Text);
        let dates =
            || (0..12).map(|month| context.words.spell_date(day, widest(31), month, widest(9999)));
        let date_height = greatest(dates().map(|date| masthead(context, &date, width).height));
        let too_small = |what: String| {
            let name = capital(WEEKDAYS[day]);
            let hint =
                "put fewer or smaller puzzles on this day or the day before, or use larger paper";
            let cause = format!("{name}'s sheet has no room: {what}");
            match today.iter().any(|card| card.code.is_some()) {
                true => KeyFault::new(WEEKDAYS[day], cause, format!("{hint}, or take `play` out")),
                false => KeyFault::new(WEEKDAYS[day], cause, hint),
            }
        };
        let foot = match context.design.answers.place {
            AnswerPlace::None | AnswerPlace::Separate => Foot::default(),
            _ => Foot::new(context, yesterday, width)
                .ok_or_else(|| too_small("yesterday's answers are wider than the page".into()))?,
        };
        let room = size(width, height - date_height - foot.height());
        let tiles = rows::arrange(context, today, room)
            .ok_or_else(|| too_small("its puzzles do not fit".into()))?;
        for (card, (tile, _)) in today.iter().zip(&tiles) {
            let least = tile.shape.least_square(&context.style);
            if tile.square < least {
                let (has, needs) = (millimetres(tile.square), least_millimetres(least));
                return Err(too_small(format!(
                    "{} squares would be {has}, and need {needs}",
                    card.name
                )));
            }
        }
        let puzzles = today.iter().zip(tiles).map(|(card, (tile, at))| (card.clone(), tile, at));
        let key = (context.design.answers.place == AnswerPlace::Separate).then(|| {
            let top = greatest(dates().map(|date| key_masthead(context, &date, width).height));
            let key = Key::new(context, today, size(width, height - top));
            key.map(|key| (key, top))
                .ok_or_else(|| too_small("an answer is larger than the page".into()))
        });
        Ok(Sheet { area, date_height, puzzles: puzzles.collect(), foot, key: key.transpose()? })
    }

    /// All the words that it prints on a weekday, whatever the date.
    fn texts(&self, context: &Context, day: usize) -> Vec<String> {
        let mut texts = Vec::from_iter(self.foot.block.art.texts());
        texts.extend(self.key.as_ref().map(|_| context.words.get("book.answers").into()));
        texts.extend(self.puzzles.iter().flat_map(|(card, ..)| card.texts(context)));
        for month in 0..12 {
            let date = context.words.spell_date(day, "1", month, "1");
            texts.extend(masthead(context, &date, self.area.size().width).art.texts());
        }
        texts
    }

    fn draw(&self, context: &Context, day: &Day) -> Page {
        let (mut page, corner) = (Page::default(), self.area.corner());
        page.place(
            masthead(context, &context.words.date(day.date), self.area.size().width).art,
            corner,
        );
        for (i, ((card, tile, at), graded)) in self.puzzles.iter().zip(&day.puzzles).enumerate() {
            let art = card.draw(context, tile, (i + 1, graded), false, &[]);
            page.place(art, corner + point(0.0, self.date_height) + *at);
        }
        let foot = point(self.area.left, self.area.bottom - self.foot.height());
        page.place(self.foot.draw(context, &day.yesterday), foot);
        page
    }
}

/// What stands over a day's answers.
fn key_masthead(context: &Context, date: &str, width: f32) -> Block {
    let date =
        context.fonts.paragraph(date, Type::regular(context.style.caption), width, Align::Left);
    Block::stack([
        context.heading(context.words.get("book.answers"), width),
        date,
        Block::empty(GAP.height),
    ])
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
    let name = context
        .design
        .page
        .name_lines
        .then(|| context.name_lines(&["book.name"], width).after(2.0 * MM));
    let blocks = [title].into_iter().chain(lines).chain([rule.after(1.5)]).chain(name);
    Block::stack(blocks.chain([Block::empty(GAP.height - clear)]))
}
