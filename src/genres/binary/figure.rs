//! A plain grid, with a digit or a symbol in some of its squares.

use super::LOGIC;
use crate::canvas::{Paint, Path, Stroke, Type};
use crate::genres::logic::Pen;
use crate::puzzle::{Genre, View};

/// The tint that tells the givens of an answer, where its symbols have no bold.
const GIVEN_TINT: u8 = 18;

pub fn draw(pen: &mut Pen) {
    let (Pen { look, style, givens, shown, .. }, thick) = (&*pen, pen.weights.thick);
    let (look, style, givens, shown, symbols) =
        (*look, *style, *givens, *shown, LOGIC.signs(*look.symbols));
    let tint = match look.view {
        View::Puzzle if look.shaded.0.is_empty() => style.grid.given_tint,
        View::Answer(_) if symbols.have_legend() => GIVEN_TINT,
        _ => 0,
    };
    pen.fill(givens.filled().map(|it| it.0.index()).filter(|_| tint > 0), Paint::Grey(tint));
    pen.plain_grid();
    let heavy_givens =
        look.view.solution().is_some() || style.large_print || style.grid.bold_givens;
    for (square, value) in shown.filled() {
        let (is_new, cell) = (pen.is_new(square.index()), pen.cell(square.index()));
        let face = symbols.face(is_new || heavy_givens && givens[square] != 0);
        let mut set = Type::new(face, pen.type_size(face, 1.0));
        // White on black would turn a white circle into a black one.
        if is_new && symbols.have_legend() {
            pen.page.stroke(Path::rect(cell.grown(-thick / 2.0)), Stroke::black(thick));
        } else if is_new {
            set = Type::new(face, pen.type_size(face, 0.8)).painted(Paint::WHITE);
            pen.page.fill(Path::circle(cell.centre(), 0.6 * set.size), Paint::BLACK);
        }
        pen.write(symbols.sign(value), set, cell.centre());
    }
}
