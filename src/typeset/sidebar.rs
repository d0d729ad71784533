//! Puzzles one under another with their captions beside them, where a page is wider than its grids.

use super::caption::{Numeral, Words, name_type};
use super::card::{Card, Reference, note_type, time_box};
use super::context::Context;
use super::play::CLEAR;
use crate::canvas::{
    Align, Block, Face, MM, Page, Paint, Path, Point, Rect, Size, greatest, point, size,
};
use crate::design::theme::{Divider, NumberForm};
use crate::puzzle::{Figure, Graded, Shape, View};

/// Between one grid and the next.
const SPACE: f32 = 10.0 * MM;

/// The place of each puzzle of a page.
pub struct Sidebars {
    /// The room for a grid.
    grid: Size,
    column: f32,
    gap: f32,
    /// From the top of one place to the top of the next.
    pitch: f32,
    first: Point,
}

impl Sidebars {
    /// `None` unless every kind has room for its words beside a grid whose square is at least the
    /// one that it would have otherwise.
    pub fn new<'a>(
        context: &Context,
        area: Size,
        rows: usize,
        cards: impl Iterator<Item = (&'a Card, f32)> + Clone,
    ) -> Option<Sidebars> {
        let (style, em) = (&context.style, note_type(context).size);
        let gap = (0.035 * area.width).max(1.4 * em);
        let height = (area.height - SPACE * (rows as f32 - 0.7)) / rows as f32;
        let code = greatest(cards.clone().map(|(card, _)| card.code.map_or(0.0, |it| it.side)));
        let room = size(area.width - gap - code.max(10.5 * em), height);
        let mut grid = Size::default();
        for (card, otherwise) in cards.clone() {
            let shape = card.kind.shape();
            let square = shape.square_in(style, room).min(shape.greatest_square(style));
            (square >= otherwise).then_some(())?;
            let extent = shape.size(style, square);
            grid = size(grid.width.max(extent.width), grid.height.max(extent.height));
        }
        let column = (area.width - gap - grid.width).min(code.max(22.0 * em));
        let between = (area.height - rows as f32 * grid.height) / (rows as f32 - 0.7);
        let pitch = grid.height + between.min(2.5 * SPACE);
        let height = (rows - 1) as f32 * pitch + grid.height;
        let first = point(area.width - grid.width - gap - column, area.height - height) * 0.5;
        let sidebars = Sidebars { grid, column, gap, pitch, first };
        let fits = |card: &Card| {
            let number = context.fonts.widest_number(card.last_number, Face::BoldText);
            card.levels.iter().all(|&level| {
                let words = card.words(context, &number, level);
                let set = sidebars.column(context, card, words, None, &card.references);
                set.is_some_and(|column| column.height <= grid.height)
            })
        };
        cards.map(|(card, _)| card).all(fits).then_some(sidebars)
    }

    /// Where the puzzle of a row starts.
    pub fn corner(&self, row: usize) -> Point {
        self.first + point(0.0, row as f32 * self.pitch)
    }

    pub fn square(&self, context: &Context, shape: Shape) -> f32 {
        shape.square_in(&context.style, self.grid).min(shape.greatest_square(&context.style))
    }

    /// The words beside a grid, if none is too wide. Without a puzzle, they are at their highest.
    fn column(
        &self,
        context: &Context,
        card: &Card,
        words: Words,
        graded: Option<&Graded>,
        references: &[Reference],
    ) -> Option<Block> {
        let (fonts, style, width) = (&context.fonts, &context.style, self.column);
        let (em, note, form) =
            (style.caption, note_type(context), context.design.theme.caption.number);
        let scale = if style.large_print { 1.0 } else { 1.35 };
        let numeral = Numeral::new(context, form, words.number, scale * em);
        let mut number = Block::empty(numeral.size.height);
        if form == NumberForm::Band {
            let band = Rect::new(point(0.0, 0.0), size(width, number.height));
            number.art.fill(Path::rect(band), Paint::BLACK);
        }
        number.art.place(numeral.art, point(0.0, 0.0));
        let name = fonts.shrink(words.name, name_type(context, em), style.least_type, width, 3);
        let badge =
            context.level_badge(words.level, (0.9 * em).max(style.least_type), Paint::BLACK);
        let mut level = Block::empty(1.3 * em * f32::from(badge.width > 0.0));
        level.art.place(badge.art, point(0.0, em));
        let date = words.date.unwrap_or_default();
        let dated = fonts.shrink(date, context.subheading(), style.least_type, width, 2);
        let rule = card.reminder.as_deref().unwrap_or_default();
        let spans = references.iter().map(|reference| fonts.width(&reference.text, note));
        let words_fit = [numeral.size.width, badge.width, fonts.longest_word(rule, note)]
            .into_iter()
            .chain([fonts.longest_word(words.name, name), fonts.longest_word(date, dated)])
            .chain(spans)
            .all(|span| span <= width);
        let line = context.divider(Divider::Line, width, em, Align::Left);
        let references = references.iter().map(|it| it.line(context, width, Align::Left));
        let time = context.design.page.time_box.then(|| time_box(context, width).0);
        words_fit.then(|| {
            let credit = match graded {
                Some(graded) => card.credits.draw(context, &graded.puzzle.credit, width),
                None => Block::empty(card.credits.height(context, width)),
            };
            let code = card.code.map(|code| code.column(context, graded).after(1.25 * CLEAR));
            Block::stack([
                number,
                fonts.paragraph(date, dated, width, Align::Left).after(0.4 * em),
                fonts.paragraph(words.name, name, width, Align::Left).after(0.4 * em),
                level.after(if words.name.is_empty() { 0.4 * em } else { 0.05 * em }),
                credit.after(0.3 * em),
                Block { art: line, ..Block::empty(0.1) }.after(0.6 * em),
                fonts.paragraph(rule, note, width, Align::Left).after(0.6 * em),
                Block::stack(references).after(0.6 * em),
                time.unwrap_or_default().after(0.9 * em),
                code.unwrap_or_default(),
            ])
        })
    }

    /// A puzzle and its column, which stands by the binding so that the pencil does not have to.
    pub fn draw(
        &self,
        context: &Context,
        card: &Card,
        (number, graded): (usize, &Graded),
        tinted_cages: bool,
        references: &[Reference],
        is_left_hand: bool,
    ) -> Page {
        let (style, mut page) = (&context.style, Page::default());
        let (grid_left, column_left) = match is_left_hand {
            true => (0.0, self.grid.width + self.gap),
            false => (self.column + self.gap, 0.0),
        };
        let number = number.to_string();
        let words = card.words(context, &number, graded.level());
        let mut column =
            self.column(context, card, words, Some(graded), references).unwrap_or_default();
        column.art.place(
            context.working_lines(self.column, column.height, self.grid.height),
            Point::default(),
        );
        page.place(column.art, point(column_left, 0.0));
        let figure = Figure::new(&graded.puzzle, View::Puzzle).tinted(tinted_cages);
        let square = self.square(context, figure.shape());
        let spare = self.grid.width - figure.shape().size(style, square).width;
        page.place(figure.draw(&context.fonts, style, square), point(grid_left + spare / 2.0, 0.0));
        page
    }
}
