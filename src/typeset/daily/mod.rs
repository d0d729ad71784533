//! A week of daily sheets, and the documents that they become.

mod sheet;

use super::card::code::{self, Code};
use super::context::Context;
use super::page::master::{margins, roomy_or_tight};
use crate::canvas::{Bookmark, Document, Size, least};
use crate::design::{
    Day, Design, KeyFault, Printed, Run, SectionOutline, WEEKDAYS, refuse, weekday,
};
use crate::limits::PUZZLES_IN_DAY;
use sheet::Sheet;

pub struct DailyLayout {
    context: Context,
    /// Monday's first.
    sheets: Vec<Sheet>,
}

impl DailyLayout {
    /// `week` lists each weekday's puzzles, Monday's first.
    pub fn new(
        design: &Design,
        week: &[Vec<Run>; 7],
        printed: Printed,
    ) -> Result<DailyLayout, Vec<KeyFault>> {
        let context = Context::new(
            design,
            &[SectionOutline { printed, ..SectionOutline::default() }],
            "daily.title",
        )?;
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

        let (mut sheets, mut flaws) = (Vec::new(), Vec::new());
        for day in 0..7 {
            let sheet = roomy_or_tight(|spacing| {
                Sheet::new(&context, margins(&design.page, spacing, 0.0)?.0, week, day)
            });
            sheets.extend(sheet.map_err(|flaw| flaws.push(flaw)));
        }
        flaws.dedup();
        refuse(flaws)?;
        let texts = sheets.iter().enumerate().flat_map(|(day, sheet)| sheet.texts(&context, day));
        context.unprintable.check(|| texts.collect())?;
        Ok(DailyLayout { context, sheets })
    }

    /// Which kinds get no QR code or no target time, and why.
    pub fn warnings(&self) -> Vec<KeyFault> {
        let kinds = || self.sheets.iter().flat_map(|sheet| &sheet.puzzles).map(|it| it.card.kind);
        let mut warnings = Code::among(&self.context, kinds().map(|kind| (kind, None))).1;
        warnings.extend(self.context.untimed(kinds()));
        warnings
    }

    /// Which of these days' puzzles get none, though their kinds do.
    pub fn overrun(&self, days: &[Day]) -> Option<KeyFault> {
        let puzzles = days.iter().flat_map(|day| {
            self.sheet(day).puzzles.iter().zip(&day.puzzles).map(|(tile, graded)| {
                (tile.card.code, graded, format!("puzzle {} of {}", tile.card.number, day.date))
            })
        });
        code::overrun(&self.context, puzzles)
    }

    fn sheet(&self, day: &Day) -> &Sheet {
        &self.sheets[weekday(day.date)]
    }

    pub fn has_separate_answers(&self) -> bool {
        !self.sheets[0].key.is_empty()
    }

    pub fn page_size(&self) -> Size {
        self.context.design.page.page_size()
    }

    /// The side of the smallest square on each weekday's sheet.
    pub fn squares(&self) -> [f32; 7] {
        std::array::from_fn(|day| least(self.sheets[day].puzzles.iter().map(|tile| tile.square)))
    }

    /// Each day's own answers, if the spec keeps them apart.
    pub fn answers<'a>(&'a self, days: &'a [Day]) -> Option<Document<'a>> {
        let context = Some(&self.context).filter(|_| self.has_separate_answers())?;
        let pages = |day| (0..self.sheet(day).key.len()).map(move |index| (day, index));
        let pages = Vec::from_iter(days.iter().flat_map(pages));
        Some(context.document((context.answers_title(), Vec::new()), pages.len(), move |page| {
            let (day, index) = pages[page];
            self.sheet(day).draw_key(context, day, index)
        }))
    }

    /// A page for each day, whose puzzles must be those that the week outlined.
    pub fn set<'a>(&'a self, days: &'a [Day]) -> Document<'a> {
        let context = &self.context;
        let dates = days.iter().filter(|_| days.len() > 1).map(|day| context.words.date(day.date));
        let marks =
            dates.zip(0..).map(|(title, page)| Bookmark { title, page, children: Vec::new() });
        let draw = move |index: usize| self.sheet(&days[index]).draw(context, &days[index]);
        context.document((context.title.clone(), marks.collect()), days.len(), draw)
    }
}
