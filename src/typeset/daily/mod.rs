//! A week of daily sheets, and the documents that they become.

mod foot;
mod masthead;
mod remedies;
mod sheet;

use jiff::civil::Date;

use super::card::code::{self, Code};
use super::context::Context;
use super::page::master::{margins, roomy_or_tight};
use super::pictures::blacken_hairlines;
use crate::canvas::{
    Block, Bookmark, Colours, Document, Face, MM, Output, Page, Point, Rect, Size, greatest, least,
    point, size,
};
use crate::design::{
    Day, Design, KeyFault, Panel, Paper, Printed, Run, SectionOutline, WEEKDAYS, refuse, weekday,
};
use crate::limits::PUZZLES_IN_DAY;
use crate::words::capital;
use sheet::{Contents, Sheet};

const GAP: Size = size(8.0 * MM, 4.0 * MM);
/// A panel that finds its own height has as many columns of this width as it holds.
const COLUMN: f32 = 75.0 * MM;

/// What some sheets will have.
#[derive(Clone, Default)]
pub struct Outlook {
    /// Each weekday's puzzles, Monday's first. A day without any has no sheet.
    pub week: [Vec<Run>; 7],
    pub printed: Printed,
    /// The highest number that a puzzle gets, where those run on.
    pub last: usize,
}

pub struct DailyLayout {
    context: Context,
    size: Size,
    /// Monday's first, and then that of a first issue.
    sheets: [Option<Sheet>; 8],
}

/// A weekday's date in each month, at its widest.
fn widest_dates(context: &Context, weekday: usize) -> impl Iterator<Item = String> {
    let [day, year] = [31, 9999].map(|most| context.fonts.widest_number(most, Face::Text));
    (0..12).map(move |month| context.words.spell_date(weekday, &day, month, &year))
}

/// The line at the foot of a panel.
fn credit(context: &Context, panel: &Panel) -> Block {
    let Some(text) = &panel.credit else { return Block::default() };
    let style = context.aside(context.style.least_type.max(context.style.small - 1.0));
    Block::stack([
        Block::empty(1.5 * MM),
        context.centred(&context.words.punctuation.text(text), style, panel.width),
    ])
}

impl DailyLayout {
    pub fn new(design: &Design, outlook: &Outlook) -> Result<DailyLayout, Vec<KeyFault>> {
        let mut design = design.clone();
        if design.panel.is_some() {
            // Its type is that of a small page.
            design.page.paper = Paper::new(148.0 * MM, 210.0 * MM);
        }
        let section = SectionOutline {
            runs: outlook.week.concat(),
            printed: outlook.printed.clone(),
            ..SectionOutline::default()
        };
        let (context, mut flaws) = (Context::new(&design, &[section], "daily.title")?, Vec::new());
        if design.page.booklet || context.shop().binds {
            let key = if design.page.booklet { "page.booklet" } else { "page.printer" };
            flaws.push(KeyFault::new(key, "a daily sheet is loose", "remove this key"));
        }
        for (weekday, runs) in WEEKDAYS.into_iter().zip(&outlook.week) {
            let count = runs.iter().fold(0, |count: usize, run| count.saturating_add(run.count));
            if count > PUZZLES_IN_DAY {
                let hint = format!("a sheet has at most {PUZZLES_IN_DAY}");
                flaws.push(KeyFault::new(weekday, format!("{weekday} has {count} puzzles"), hint));
            }
        }
        refuse(flaws)?;

        let first = design.issues.and_then(|issues| issues.first).map(weekday);
        let days: [Option<usize>; 8] = std::array::from_fn(|at| {
            if at < 7 { Some(at) } else { first }.filter(|&day| !outlook.week[day].is_empty())
        });
        let contents: [_; 8] = std::array::from_fn(|at| {
            Some((days[at]?, Contents::new(&context, outlook, days[at]?, at == 7)))
        });
        let mut size = design.page.page_size();
        let area = design.panel.as_ref().map(|panel| {
            let (columns, credit) =
                (((panel.width / COLUMN) as usize).max(1), credit(&context, panel).height);
            let heights =
                contents.iter().flatten().filter_map(|it| it.1.height(panel.width, columns));
            // All issues have one size, so that the page round them need not change.
            size = Size {
                width: panel.width,
                height: panel.height.unwrap_or(((greatest(heights) + credit) / MM).ceil() * MM),
            };
            Rect { bottom: size.height - credit, ..Rect::new(Point::default(), size) }
        });
        let mut sheets: [Option<Sheet>; 8] = Default::default();
        for (sheet, (day, contents)) in
            sheets.iter_mut().zip(&contents).filter_map(|(it, own)| Some((it, own.as_ref()?)))
        {
            let crowded = |cause: String| {
                let cause = format!(
                    "{}'s {} has no room: {cause}",
                    capital(WEEKDAYS[*day]),
                    if area.is_some() { "panel" } else { "sheet" }
                );
                KeyFault::crowded(
                    WEEKDAYS[*day],
                    cause,
                    None,
                    "no paper holds it, so give this day fewer or smaller puzzles",
                )
            };
            *sheet = Some(roomy_or_tight(|spacing| {
                let area =
                    area.map_or_else(|| margins(&design.page, spacing, 0.0).map(|it| it.0), Ok)?;
                contents.sheet(area).map_err(crowded)
            })?);
        }
        let texts = sheets
            .iter()
            .zip(days)
            .flat_map(|(sheet, day)| Some(sheet.as_ref()?.texts(&context, day?)));
        context.unprintable.check(|| texts.flatten().collect())?;
        Ok(DailyLayout { context, size, sheets })
    }

    /// Which kinds get no QR code or no target time, and why.
    pub fn warnings(&self) -> Vec<KeyFault> {
        let kinds = || self.sheets.iter().flatten().flat_map(Sheet::puzzles).map(|it| it.card.kind);
        let mut warnings = Code::among(&self.context, kinds().map(|kind| (kind, None))).1;
        warnings.extend(self.context.untimed(kinds()));
        warnings
    }

    /// Which of these days' puzzles get none, though their kinds do.
    pub fn overrun(&self, days: &[Day]) -> Option<KeyFault> {
        let puzzles = days.iter().flat_map(|Day { issue, .. }| {
            let each = self.sheet(issue.date).codes().zip(&issue.puzzles).zip(issue.number..);
            each.map(|((code, graded), number)| {
                (code, graded, format!("puzzle {number} of {}", issue.date))
            })
        });
        code::overrun(&self.context, puzzles)
    }

    fn sheet(&self, date: Date) -> &Sheet {
        let is_first = self.context.design.issues.is_some_and(|issues| issues.first == Some(date));
        self.sheets[if is_first { 7 } else { weekday(date) }]
            .as_ref()
            .expect("only an issue has a sheet")
    }

    /// Those of the sheets of some dates, or else of the longest.
    pub fn page_count(&self, dates: Option<&[Date]>) -> usize {
        match dates {
            Some(dates) => dates.iter().map(|&date| self.sheet(date).page_count()).sum(),
            None => self.sheets.iter().flatten().map(Sheet::page_count).max().unwrap_or(0),
        }
    }

    pub fn has_separate_answers(&self) -> bool {
        self.sheets.iter().flatten().any(|sheet| !sheet.key.is_empty())
    }

    pub fn page_size(&self) -> Size {
        self.size
    }

    /// The side of the smallest square on each weekday's sheet.
    pub fn squares(&self) -> [Option<f32>; 7] {
        std::array::from_fn(|day| {
            Some(least(self.sheets[day].as_ref()?.puzzles().map(|tile| tile.square)))
        })
    }

    /// Each day's own answers, if the spec keeps them apart.
    pub fn answers<'a>(&'a self, days: &'a [Day]) -> Option<Document<'a>> {
        let context = Some(&self.context).filter(|_| self.has_separate_answers())?;
        let pages = self.pages(days, |sheet| sheet.key.len());
        Some(self.document((context.answers_title(), Vec::new()), pages, |sheet, day, index| {
            sheet.draw_key(context, &day.issue, index)
        }))
    }

    /// The pages of some days, whose puzzles must be those that the week outlined.
    pub fn set<'a>(&'a self, days: &'a [Day]) -> Document<'a> {
        let (context, pages) = (&self.context, self.pages(days, Sheet::page_count));
        let firsts = pages.iter().enumerate().filter(|(_, it)| it.1 == 0 && days.len() > 1);
        let marks = firsts.map(|(page, it)| Bookmark {
            title: context.words.date(it.0.issue.date),
            page,
            children: Vec::new(),
        });
        let names = (context.title.clone(), marks.collect());
        self.document(names, pages, |sheet, day, index| sheet.draw(context, day, index))
    }

    /// Each day with the index of each of its pages.
    fn pages<'a>(&self, days: &'a [Day], count: fn(&Sheet) -> usize) -> Vec<(&'a Day, usize)> {
        days.iter()
            .flat_map(|day| (0..count(self.sheet(day.issue.date))).map(move |index| (day, index)))
            .collect()
    }

    /// A panel is for a press, as an exported picture is: it has no background, and its thin lines are solid.
    fn document<'a>(
        &'a self,
        names: (String, Vec<Bookmark>),
        pages: Vec<(&'a Day, usize)>,
        draw: impl Fn(&Sheet, &Day, usize) -> Page + Send + Sync + 'a,
    ) -> Document<'a> {
        let (context, Design { panel, logo, symbol_pictures, .. }) =
            (&self.context, &self.context.design);
        let mut document = context.document(names, pages.len(), move |at| {
            let (day, index) = pages[at];
            let sheet = self.sheet(day.issue.date);
            let mut page = draw(sheet, day, index);
            if let Some(panel) = panel {
                let (credit, square) =
                    (credit(context, panel), greatest(sheet.puzzles().map(|tile| tile.square)));
                page.place(credit.art, point(0.0, self.size.height - credit.height));
                blacken_hairlines(&mut page, context.style.weights(square).thin);
            }
            page
        });
        if panel.is_some() {
            let colours = if logo.is_some() || !symbol_pictures.is_empty() {
                Colours::Any
            } else {
                Colours::Grey
            };
            document.output = Output { colours, is_clear: true, ..Output::default() };
        }
        Document { size: self.size, ..document }
    }
}
