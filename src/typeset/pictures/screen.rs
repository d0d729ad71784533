//! A puzzle as a picture to play on.

use crate::canvas::{Document, Fonts, GridStyle, Output, Style};
use crate::design::theme::all_in;
use crate::puzzle::{Puzzle, Screen};

/// Draws boards in the studio's own typeface. It reads no theme, whose reader a player would have to download.
pub struct Screens {
    fonts: Fonts,
    style: Style,
}

impl Screens {
    /// The side of a square. It is small, so that the least size of type can be read on a phone.
    pub const SQUARE: f32 = 28.0;

    pub fn new() -> Screens {
        let fonts = Fonts::new(&all_in("dm-sans")).expect("none is the user's");
        let (thin, digits, line_tint, house_tint) = (2.0, 62.0, 42, 12);
        let grid = GridStyle { thin, digits, line_tint, house_tint, ..GridStyle::default() };
        Screens { fonts, style: Style { grid, ..Style::new(Screens::SQUARE, None, 0.4) } }
    }

    /// The screen, and its art as a document with no paper behind it.
    pub fn draw(&self, puzzle: &Puzzle) -> (Screen, Document<'_>) {
        let Screens { fonts, style } = self;
        let screen = puzzle.screen(fonts, style, Screens::SQUARE);
        let (art, size) = (screen.art.clone(), screen.size);
        let draw = Box::new(move |_| art.clone());
        let output = Output { is_clear: true, ..Output::default() };
        (
            screen,
            Document { fonts, size, bleed: 0.0, output, page_count: 1, properties: None, draw },
        )
    }
}
