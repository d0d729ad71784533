//! The symbols that a puzzle lacks, to cut out and stick in.

use crate::canvas::{Page, Paint, Path, Stroke, Type, point};
use crate::puzzle::{Graded, Shape, Symbols};
use crate::sorting::Sortable;
use crate::typeset::context::Context;

/// From the origin down. They are in the order of their symbols, which tells nothing of their places,
/// and they touch, so that one cut serves two.
pub fn draw(
    context: &Context,
    Graded { puzzle, solution, .. }: &Graded,
    shape: Shape,
    square: f32,
) -> Page {
    let each = puzzle.givens().0.iter().zip(&solution.grid.0);
    let mut missing =
        Vec::from_iter(each.filter(|(given, digit)| **given == 0 && **digit > 0).map(|it| *it.1));
    missing.order();
    let (columns, symbols, mut page) =
        (shape.pieces().width as usize, puzzle.symbols, Page::default());
    let rim = context.style.weights(square).rim / 2.0;
    let at =
        |row: f32, column: f32| point(rim + column * square, (Shape::OVER_PIECES + row) * square);
    let share = if matches!(symbols, Symbols::Pictures { .. }) {
        0.6
    } else {
        context.style.grid.digits / 100.0
    };
    let style = Type::new(symbols.face(true), (share * square).max(context.style.least_type));
    for (place, &digit) in missing.iter().enumerate() {
        let centre = at((place / columns) as f32 + 0.5, (place % columns) as f32 + 0.5);
        page.text(context.fonts.centred(symbols.sign(digit), style, centre));
    }
    // Each cut is one line, since dashes that lay on each other would join up.
    let (count, rows) = (missing.len(), missing.len().div_ceil(columns));
    let across = (0..=rows).map(|row| {
        let length = (count - row.saturating_sub(1) * columns).min(columns);
        Path::line([at(row as f32, 0.0), at(row as f32, length as f32)])
    });
    let down = (0..=columns.min(count)).map(|column| {
        let length = (count - column.saturating_sub(1)).div_ceil(columns);
        Path::line([at(0.0, column as f32), at(length as f32, column as f32)])
    });
    let dashes = Stroke {
        dash: Some((square / 10.0, square / 15.0)),
        paint: Paint::Grey(70),
        ..Stroke::black(context.style.rule().max(0.75))
    };
    page.stroke(across.chain(down).collect(), dashes);
    page
}
