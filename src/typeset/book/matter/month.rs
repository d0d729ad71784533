//! The page that opens a month: a calendar that gives each day's page.

use jiff::civil::Date;

use super::display::{Display, Emblem};
use crate::canvas::{Align, Block, Link, Page, Paint, Path, Rect, Size, Target, Type, point, size};
use crate::design::{FINGER, KeyFault, weekday};
use crate::typeset::book::context::BookContext;
use crate::words::capital;

/// `pages` has that of each puzzle up to the month's last.
pub fn opener(context: &BookContext, month: Date, pages: &[usize]) -> Result<Page, KeyFault> {
    let mut days = vec![None; month.days_in_month() as usize];
    for puzzle in context.outline.chapter_of(pages.len() - 1).puzzles.clone() {
        let date = context.outline.slots[puzzle].date.unwrap_or(month);
        days[date.day() as usize - 1].get_or_insert(pages[puzzle]);
    }
    let set = |is_crowded| {
        let display = Display {
            ordinal: Some(month.month() as usize),
            kicker: month.year().to_string(),
            title: &capital(context.words.month(month)),
            emblem: Some(&|room| calendar(context, month, &days, room, is_crowded)),
            keeps_emblem: is_crowded,
            ..Display::default()
        };
        display.set(context, "front.openers", "a month's opener")
    };
    // Only the calendar has links. Low rows, a small title and no frame are all better than none.
    match set(false) {
        Ok(page) if !page.links.is_empty() => Ok(page),
        usual => set(true).or(usual),
    }
}

/// `days` has each day's page, if the book has that day.
fn calendar(
    context: &BookContext,
    month: Date,
    days: &[Option<usize>],
    room: Size,
    is_crowded: bool,
) -> Option<Emblem> {
    let (fonts, style) = (&context.fonts, &context.style);
    let (small, start) = (Type::regular(style.small), context.design.week_start);
    let skipped = (weekday(month) + 7 - start) % 7;
    let date = Type::heading(1.3 * style.body);
    let widest = days.iter().flatten().map(|page| fonts.width(&(page + 1).to_string(), small));
    let finger = if context.design.page.is_tablet() { FINGER } else { 0.0 };
    let least = finger.max(widest.fold(fonts.width("30", date), f32::max) + 0.5 * small.size);
    let width = (room.width / 7.0).min((0.27 * room.height).max(least));
    let lowest = finger.max(1.15 * date.size + 1.6 * small.size);
    let cell = size(width, if is_crowded { lowest } else { lowest.max(0.85 * width) });
    (cell.width >= least).then_some(())?;

    let top = fonts.leading(small) + 0.3 * small.size;
    let mut grid = Block::empty(top + (skipped + days.len()).div_ceil(7) as f32 * cell.height);
    for (i, name) in context.words.get("calendar.week").split(' ').take(7).enumerate() {
        let bold = context.shrunk(name, Type::bold(small.size), cell.width, 1);
        let at = point((((i + 7 - start) % 7) as f32 + 0.5) * cell.width, small.size);
        grid.art.text(fonts.set(name, bold, at, Align::Centre));
    }
    let mut frames = Vec::new();
    for (day, page) in days.iter().enumerate() {
        let (row, column) = ((skipped + day) / 7, (skipped + day) % 7);
        let area =
            Rect::new(point(column as f32 * cell.width, top + row as f32 * cell.height), cell);
        if (column + start) % 7 >= 5 {
            grid.art.fill(Path::rect(area), Paint::Grey(10));
        }
        frames.push(Path::rect(area));
        let baseline = area.top + (cell.height + 0.7 * date.size - 1.2 * small.size) / 2.0;
        let at = point(area.left + cell.width / 2.0, baseline);
        let ink = if page.is_some() { Paint::BLACK } else { Paint::Grey(40) };
        grid.art.text(fonts.set(&(day + 1).to_string(), date.painted(ink), at, Align::Centre));
        if let &Some(page) = page {
            let at = at + point(0.0, 1.25 * small.size);
            grid.art.text(fonts.set(&(page + 1).to_string(), small, at, Align::Centre));
            grid.art.links.push(Link { area, to: Target::Page(page) });
        }
    }
    grid.art.stroke(frames.into_iter().collect(), context.grey_line(60));
    let (key, width) = (context.words.get("calendar.key"), 7.0 * cell.width);
    let key = context.centred(key, context.aside(small.size), width).after(0.8 * small.size);
    Some(Emblem::new(Block::stack([grid, key]), width))
}
