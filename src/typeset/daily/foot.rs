//! The answers of the issue before, at the foot of a sheet.

use jiff::civil::Date;

use super::{GAP, widest_dates};
use crate::canvas::{Block, MM, Page, Path, Rect, Type, greatest, point, size};
use crate::design::{Day, Issue};
use crate::typeset::card::code::{CLEAR, Code};
use crate::typeset::card::{Card, tile::Tile};
use crate::typeset::context::Context;
use crate::typeset::packer::Packer;

#[derive(Clone)]
pub struct Foot {
    /// From its rule down.
    pub area: Rect,
    pub tiles: Vec<Tile>,
    /// Of today's puzzle, at its right, where a panel has only one.
    pub code: Option<Code>,
}

/// What names the answers of an earlier issue, on a day so many days later.
pub fn heading(context: &Context, date: &str, days: usize) -> String {
    let (words, date) = (&context.words, context.words.within_sentence(date));
    match days {
        1 => words
            .fill("daily.dated", &[("heading", &words.get("daily.yesterday")), ("date", &date)]),
        _ => words.fill("daily.earlier", &[("date", &date)]),
    }
}

pub fn heading_on(context: &Context, earlier: &Issue, today: Date) -> String {
    heading(context, &context.words.date(earlier.date), (today - earlier.date).get_days() as usize)
}

fn set(context: &Context, heading: &str, width: f32) -> Block {
    let heading = context.centred(heading, Type::bold(context.style.small), width);
    Block::stack([Block::empty(GAP.height + 3.0), heading, Block::empty(1.5)])
}

impl Foot {
    /// Small answers at the bottom of an area. They are of a weekday that was so many days ago.
    pub fn new(
        context: &Context,
        area: Rect,
        answers: &[Card],
        (weekday, days): (usize, usize),
        code: Option<Code>,
    ) -> Option<Foot> {
        let style = &context.style;
        // Small grids grow towards a nine-by-nine, so that the row is level. In large print, that
        // would make them as large as the day's puzzle.
        let growth = if style.large_print { 1.0 } else { 1.6 };
        let small = |card: &Card| {
            let (least, card) =
                (card.shape.least_square(style), Card { is_compact: true, ..card.clone() });
            let square = card.shape.square_in(style, size(9.25 * least, 9.25 * least));
            let square = square.clamp(least, growth * least);
            let width = card.shape.size(style, square).width;
            Some(card.at(context, square, width, card.trim(context, width)?))
        };
        let mut tiles: Vec<Tile> = answers.iter().map(small).collect::<Option<_>>()?;
        let left = Rect {
            right: area.left + code.map_or(area.size().width, |it| it.left_of(area.size().width)),
            ..area
        };
        let top = Packer { area: left, gap: size(5.0 * MM, 1.5) }.seat_at_foot(&mut tiles)?;
        let headings = widest_dates(context, weekday)
            .map(|date| set(context, &heading(context, &date, days), left.size().width).height);
        let beside = code.map_or(0.0, |it| GAP.height + CLEAR + it.column(context, None).height);
        let top = (top - greatest(headings)).min(area.bottom - beside);
        Some(Foot { area: Rect { top, ..area }, tiles, code })
    }

    /// All but its answers.
    pub fn draw(&self, context: &Context, Day { issue, earlier }: &Day) -> Page {
        let (mut page, area, code) = (Page::default(), self.area, self.code);
        let y = area.top + GAP.height;
        page.stroke(
            Path::line([point(area.left, y), point(area.right, y)]),
            context.grey_line(100),
        );
        let width = code.map_or(area.size().width, |it| it.left_of(area.size().width));
        let heading =
            earlier.as_ref().map(|it| heading_on(context, it, issue.date)).unwrap_or_default();
        let heading = set(context, &heading, width);
        page.place(heading.art, point(area.left, self.tiles[0].corner.y - heading.height));
        if let Some(code) = code {
            let column = code.column(context, issue.puzzles.first());
            page.place(column.art, point(area.right - code.reach(), area.bottom - column.height));
        }
        page
    }
}
