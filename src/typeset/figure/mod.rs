//! One grid with its clues and digits. What is drawn depends on the houses and clues present alone.

mod cages;
mod fleet;
mod houses;
mod labels;
mod marks;
mod outline;
mod shape;

pub use shape::{Kind, Shape};

use crate::canvas::{
    Align, FIGURE_HEIGHT, Face, Fonts, Page, Paint, Path, Point, Rect, Style, Text, Type, Weights,
    point,
};
use crate::puzzle::{Board, Puzzle, Solution, Square, symbol};

/// The size of a digit, as a share of its square.
const DIGIT: f32 = 0.65;

#[derive(Clone, Copy, Debug)]
pub enum View<'a> {
    Puzzle,
    /// Solved, and without what stands outside the grid.
    Answer(&'a Solution),
    /// Solved, with all its clues.
    Example(&'a Solution),
}

#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    pub view: View<'a>,
    pub tinted_cages: bool,
    /// Squares that are picked out, and their paint.
    pub shaded: (&'a [Square], Paint),
}

impl<'a> Figure<'a> {
    pub fn new(puzzle: &'a Puzzle, view: View<'a>) -> Figure<'a> {
        Figure { puzzle, view, tinted_cages: false, shaded: (&[], Paint::WHITE) }
    }

    pub fn tinted(self, tinted_cages: bool) -> Figure<'a> {
        Figure { tinted_cages, ..self }
    }

    pub fn shape(&self) -> Shape {
        let shape = Shape::of(self.puzzle);
        if matches!(self.view, View::Answer(_)) { shape.solved() } else { shape }
    }

    fn solution(&self) -> Option<&'a Solution> {
        match self.view {
            View::Puzzle => None,
            View::Answer(solution) | View::Example(solution) => Some(solution),
        }
    }

    /// Draws it with its top left corner at the origin, in the size that its shape gives.
    pub fn draw(&self, fonts: &Fonts, style: &Style, square: f32) -> Page {
        let (board, clues) = (&*self.puzzle.board, &self.puzzle.clues);
        let weights = style.weights(square);
        let is_answer = matches!(self.view, View::Answer(_));
        let pen = Pen { board, fonts, style, square, weights, is_answer };
        let form = cages::Form::of(board, self.tinted_cages);
        let labels = labels::set(&pen, &clues.cages, form);
        let mut page = Page::default();

        houses::tint(&pen, &mut page);
        page.fill(pen.area(self.shaded.0), self.shaded.1);
        if form == cages::Form::Tinted {
            cages::patches(&pen, &clues.cages, &mut page);
        }
        marks::thermometers(&pen, &clues.thermos, &mut page);
        marks::arrows(&pen, &clues.arrows, &mut page);
        let walls = if form == cages::Form::Walled { &clues.cages[..] } else { &[] };
        houses::lines(&pen, walls, &mut page);
        if form == cages::Form::Dashed {
            cages::dashes(&pen, &clues.cages, &labels, &mut page);
        }
        marks::parity(&pen, clues, &mut page);
        marks::signs(&pen, &clues.less, &mut page);
        if let Some(dots) = &clues.dots {
            marks::dots(&pen, dots, &mut page);
        }
        if let Some(solution) = self.solution() {
            fleet::found(&pen, &solution.ships, &mut page);
        }
        if let Some(fleet) = clues.fleet.as_ref().filter(|_| !is_answer) {
            fleet::listed(&pen, fleet, &mut page);
        }
        self.digits(&pen, &labels, &mut page);
        labels::draw(labels, &mut page);
        page
    }

    fn digits(&self, pen: &Pen, labels: &[labels::Label], page: &mut Page) {
        let givens = &self.puzzle.givens;
        let shown = self.solution().map_or(givens, |solution| &solution.digits);
        let least =
            if self.solution().is_some() { pen.style.least_type } else { pen.style.least_given };
        let share = if self.puzzle.clues.cages.is_empty() { DIGIT } else { 0.56 };
        // All digits move down together, and no further than they must, to clear the cage labels.
        let label_foot = labels::foot(pen, labels, |square| shown[square] != 0);
        let room = (0.9 * pen.square - label_foot) / FIGURE_HEIGHT;
        let size = (share * pen.square).min(room).max(least);
        let drop = (label_foot - (pen.square - size * FIGURE_HEIGHT) / 2.0).max(0.0);

        let heavy_givens = self.solution().is_some() || pen.style.large_print;
        for face in [Face::Digits, Face::BoldDigits] {
            let is_bold = |square: Square| heavy_givens && givens[square] != 0;
            for (square, digit) in shown.filled() {
                if is_bold(square) == (face == Face::BoldDigits) {
                    let centre = pen.centre(square) + point(0.0, drop);
                    page.text(pen.centred(symbol(digit), Type::new(face, size), centre));
                }
            }
        }
    }
}

/// A board at a size, and what to draw on it with.
struct Pen<'a> {
    board: &'a Board,
    fonts: &'a Fonts,
    style: &'a Style,
    square: f32,
    weights: Weights,
    /// In an answer the clues step back, so that the digits are easy to read.
    is_answer: bool,
}

impl Pen<'_> {
    /// The point so many squares down and across from the corner of the grid.
    fn at(&self, row: f32, column: f32) -> Point {
        let rim = self.weights.thick / 2.0;
        point(rim + column * self.square, rim + row * self.square)
    }

    fn centre(&self, square: Square) -> Point {
        let (row, column) = self.board.position(square);
        self.at(row as f32 + 0.5, column as f32 + 0.5)
    }

    fn rect(&self, square: Square) -> Rect {
        Rect::around(self.centre(square), self.square / 2.0)
    }

    /// The corners of each contour round some squares, drawn in by a distance.
    fn contours(&self, squares: &[Square], inset: f32) -> Vec<Vec<Point>> {
        let place = |corner: &outline::Corner| {
            self.at(corner.row as f32, corner.column as f32) + corner.inward * inset
        };
        let rings = outline::trace(self.board, squares);
        rings.iter().map(|ring| ring.iter().map(place).collect()).collect()
    }

    /// Some squares as one shape, which shows no seams as a shape for each square would.
    fn area(&self, squares: &[Square]) -> Path {
        self.contours(squares, 0.0).into_iter().map(Path::polygon).collect()
    }

    /// Figures centred on their height.
    fn centred(&self, text: impl ToString, style: Type, centre: Point) -> Text {
        let baseline = centre + point(0.0, style.size * FIGURE_HEIGHT / 2.0);
        self.fonts.set(&text.to_string(), style, baseline, Align::Centre)
    }
}
