//! A figure to play on: the grid and its clues, and where a screen must put digits and pencil marks.

use std::f32::consts::SQRT_2;

use super::{Rendering, pencil};
use crate::canvas::{Fonts, Rect, Style, point};
use crate::genres::digits::rules::{Ink, Puzzle};
use crate::puzzle::{Grid, Look, Screen, Symbols, View};

pub fn screen(puzzle: &Puzzle, fonts: &Fonts, style: &Style, square: f32) -> Screen {
    // Any square may get a digit, so the clues must make way in all of them.
    let full = Puzzle { givens: Grid(vec![1; puzzle.board.square_count()]), ..puzzle.clone() };
    let figure = Rendering { puzzle: &full, look: Look::new(View::Puzzle, &Symbols::Digits) };
    let (pen, layers) = figure.layers(fonts, style, square);
    let (size, drop) = figure.digit_setting(&pen, &layers);
    let mut room = pencil::room(puzzle.rules, style, square);
    // A screen's marks fill their room, so the first would touch a cage's label.
    if puzzle.rules.has_ink(Ink::Cages) {
        room.top += 0.04 * square;
    }
    // Every place of the keypad may be in use, and its corners must be inside an arrow's circle.
    let circled = Rect::around(point(0.5, 0.5) * square, pen.reach() / SQRT_2);
    let notes = room.within(circled).filter(|_| puzzle.rules.has_ink(Ink::Grey));
    Screen {
        art: figure.drawn(fonts, style, square, false),
        size: figure.shape().size(style, square),
        corner: pen.at(0.0, 0.0),
        digit: (size * fonts.figure_height(pen.symbols.face(false)), drop),
        notes: notes.unwrap_or(room),
    }
}
