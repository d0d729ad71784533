//! A puzzle as a picture to play on.

use crate::canvas::{Document, GridStyle, Output, Style};
use crate::design::Design;
use crate::design::theme::Theme;
use crate::puzzle::{Puzzle, Screen};
use crate::typeset::context::Context;

/// Draws boards in the studio's own typeface.
pub struct Screens(Context);

impl Screens {
    /// The side of a square. It is small, so that the least size of type can be read on a phone.
    pub const SQUARE: f32 = 28.0;

    pub fn new() -> Screens {
        let mut theme = Theme::named("modern").expect("it is built in");
        theme.typefaces.grid = theme.typefaces.text.clone();
        let context = Context::new(&Design { theme, ..Design::default() }, &[], "book.untitled");
        Screens(context.expect("a built-in theme can print the built-in wording"))
    }

    /// The screen, and its art as a document with no paper behind it.
    pub fn draw(&self, puzzle: &Puzzle) -> (Screen, Document<'_>) {
        let Context { fonts, style, .. } = &self.0;
        let grid = GridStyle { given_tint: 0, thin: 2.0, ..style.grid };
        let screen = puzzle.screen(fonts, &Style { grid, ..*style }, Screens::SQUARE);
        let (art, size) = (screen.art.clone(), screen.size);
        let document = self.0.document(Default::default(), 1, move |_| art.clone());
        let output = Output { is_clear: true, ..Output::default() };
        (screen, Document { size, output, properties: None, ..document })
    }
}
