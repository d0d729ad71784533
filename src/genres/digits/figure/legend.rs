//! What a grid of symbols needs besides them: a row that shows them all, and a way to tell its givens.

use super::Pen;
use crate::canvas::{Face, Page, Paint, Path, Rect, Stroke, Type, point, size};
use crate::puzzle::{Square, Symbols};

const GAP: f32 = Symbols::LEGEND_GAP;
/// From one symbol to the next, in squares.
const PITCH: f32 = 0.86;

/// Its frame, and a pitch that is not the columns', keep it from being taken for clues. Pictures are
/// numbered, so that a child who cannot draw one can write its number.
pub fn draw(pen: &Pen, page: &mut Page) {
    let (count, least) = (pen.board.size(), pen.style.least_type);
    let top = pen.board.height() as f32 + pen.margins.bottom + GAP;
    let (width, height) = (PITCH * (f32::from(count) + 0.3), pen.symbols.legend_height() - GAP);
    let left = (pen.board.width() as f32 - width) / 2.0;
    let frame = Rect::new(pen.at(top, left), size(width * pen.square, height * pen.square));
    page.stroke(Path::rounded_rect(frame, 0.2 * pen.square), Stroke::black(pen.weights.thin));
    let style = Type::new(pen.symbols.face(true), (0.5 * pen.square).max(least));
    for digit in 1..=count {
        let at = |down: f32| pen.at(top + down, left + PITCH * (f32::from(digit) - 0.35));
        page.text(pen.centred(pen.symbols.sign(digit), style, at(0.425)));
        if matches!(pen.symbols, Symbols::Pictures { .. }) {
            let number = Type::new(Face::Digits, (0.27 * pen.square).max(least));
            page.text(pen.centred(digit, number, at(1.05)));
        }
    }
}

/// Blackens a corner of each given's square, where symbols have no bold: pictures, and some fonts.
pub fn mark_givens(pen: &Pen, givens: impl Iterator<Item = Square>, page: &mut Page) {
    let ink = |is_bold| {
        let style = Type::new(pen.symbols.face(is_bold), 10.0);
        pen.fonts.outline(&pen.centred(pen.symbols.sign(1), style, point(0.0, 0.0)))
    };
    let is_needed = match pen.symbols {
        Symbols::Letters | Symbols::Word(_) => ink(true) == ink(false),
        symbols => matches!(symbols, Symbols::Pictures { .. }),
    };
    let corner = |square| {
        let (at, side) = (pen.rect(square).corner(), 0.26 * pen.square + pen.weights.thick / 2.0);
        Path::polygon([at, at + point(side, 0.0), at + point(0.0, side)])
    };
    page.fill(givens.filter(|_| is_needed).map(corner).collect(), Paint::BLACK);
}
