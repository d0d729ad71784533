//! A puzzle as it is to be drawn, and the small ones that show a rule.

use super::{Graded, Look, Puzzle, Shape, Solution, Square, Symbols, View};
use crate::canvas::{Fonts, Page, Paint, Style};

#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    look: Look<'a>,
}

impl<'a> Figure<'a> {
    pub fn new(puzzle: &'a Puzzle, view: View<'a>) -> Figure<'a> {
        Figure { puzzle, look: Look::new(view, &puzzle.symbols) }
    }

    pub fn tinted(self, tinted_cages: bool) -> Figure<'a> {
        Figure { look: Look { tinted_cages, ..self.look }, ..self }
    }

    pub fn shaded(self, squares: &'a [Square], paint: Paint) -> Figure<'a> {
        Figure { look: Look { shaded: (squares, paint), ..self.look }, ..self }
    }

    pub fn shape(&self) -> Shape {
        self.look.view.of(self.puzzle.shape(self.look.symbols))
    }

    /// Draws it with its top left corner at the origin, in the size that its shape gives.
    pub fn draw(&self, fonts: &Fonts, style: &Style, square: f32) -> Page {
        self.puzzle.draw(&self.look, fonts, style, square)
    }
}

/// A solved puzzle that is kept for show. The wording describes those of the rules.
pub struct Example {
    pub puzzle: Puzzle,
    pub solution: Solution,
    /// The squares that its note speaks of.
    pub shaded: Vec<Square>,
    /// Those that are picked out while it is unsolved, where its rule has nothing else to show.
    pub reached: Vec<Square>,
}

impl Example {
    /// Whether its answer is also a puzzle's, as it may well be on a small grid.
    pub fn gives_away(&self, graded: &Graded) -> bool {
        self.puzzle.genre().is_deduced() && graded.solution.grid == self.solution.grid
    }

    /// Drawn in a book's symbols, if it can be.
    #[must_use]
    pub fn in_symbols(mut self, symbols: Symbols) -> Example {
        self.puzzle.symbols = symbols.lent_to(self.puzzle.genre(), self.puzzle.digits());
        self
    }
}
