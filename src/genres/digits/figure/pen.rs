//! A board at a size, and what to draw on it with.

use crate::canvas::{
    Face, Fonts, Paint, Path, Point, Rect, Stroke, Style, Text, Type, Weights, point,
};
use crate::genres::board::{Corner, outline};
use crate::genres::digits::grid::{Board, HouseKind, block};
use crate::genres::digits::rules::{Ink, Rules};
use crate::puzzle::{Grid, Margins, Solution, Square, Symbols};

pub struct Pen<'a> {
    pub board: &'a Board,
    /// All that share the grid.
    pub rules: Rules,
    pub symbols: &'a Symbols,
    pub fonts: &'a Fonts,
    pub style: &'a Style,
    /// The side of a square.
    pub square: f32,
    pub weights: Weights,
    pub margins: Margins,
    /// In an answer the clues step back, so that the digits are easy to read.
    pub is_answer: bool,
    /// Those that are shown.
    pub digits: &'a Grid,
    /// If it is shown.
    pub solution: Option<&'a Solution>,
    pub tints_cages: bool,
    /// How far from the middle of a border this rule's marks stand, in squares.
    pub along_border: f32,
    /// The room round the grid that later rules have, outside which this rule's clues stand.
    pub inner: Margins,
}

impl Pen<'_> {
    /// The point so many squares down and across from the corner of the grid.
    pub fn at(&self, row: f32, column: f32) -> Point {
        let rim = self.weights.rim / 2.0;
        point(rim, rim) + point(self.margins.left + column, self.margins.top + row) * self.square
    }

    /// Round all its rows and columns.
    pub fn lattice(&self) -> Rect {
        let (first, last) =
            (self.at(0.0, 0.0), self.at(self.board.height() as f32, self.board.width() as f32));
        Rect { left: first.x, top: first.y, right: last.x, bottom: last.y }
    }

    pub fn centre(&self, square: Square) -> Point {
        let (row, column) = self.board.position(square);
        self.at(row as f32 + 0.5, column as f32 + 0.5)
    }

    pub fn centres(&self, squares: &[Square]) -> Vec<Point> {
        squares.iter().map(|&square| self.centre(square)).collect()
    }

    /// The way across a border, towards the first of its squares.
    pub fn across(&self, [a, b]: [Square; 2]) -> Point {
        (self.centre(a) - self.centre(b)).unit()
    }

    /// The places of the lattice that are no squares.
    pub fn blocks(&self) -> Path {
        let places = block(0, 0, self.board.height(), self.board.width());
        let blocks = places.filter(|&(row, column)| self.board.at(row, column).is_none());
        let centres = blocks.map(|(row, column)| self.at(row as f32 + 0.5, column as f32 + 0.5));
        centres.map(|centre| Path::rect(Rect::around(centre, self.square / 2.0))).collect()
    }

    pub fn rect(&self, square: Square) -> Rect {
        Rect::around(self.centre(square), self.square / 2.0)
    }

    /// Whether its heavy lines take a course that must be followed by eye, as boxes do not.
    pub fn is_irregular(&self) -> bool {
        match self.board.rooms().next() {
            Some(room) => room.kind == HouseKind::Region,
            None => self.rules.has_cages(),
        }
    }

    /// The width of the heavy lines inside the grid. Irregular ones must stand out.
    pub fn wall(&self) -> f32 {
        let Weights { thick, .. } = self.weights;
        if self.is_irregular() { (0.075 * self.square).clamp(thick, 1.4 * thick) } else { thick }
    }

    /// The lines between squares. They step back where walls or signs must be picked out.
    pub fn hairline(&self) -> Stroke {
        let own = self.style.grid.line_tint;
        let is_busy = self.is_irregular() || self.rules.has_ink(Ink::Borders);
        let least = if self.style.large_print { 65 } else { 0 };
        let tint = if is_busy { own.min(48) } else { own };
        Stroke { paint: Paint::Grey(tint.max(least)), ..Stroke::black(self.weights.thin) }
    }

    /// How far a ring, circle or bulb reaches from the centre of its square, to its outer edge.
    pub fn reach(&self) -> f32 {
        (0.42 * self.square).min((self.square - self.weights.thick) / 2.0 - 0.03 * self.square)
    }

    /// Where this rule's mark stands between two neighbours.
    pub fn border(&self, [a, b]: [Square; 2]) -> Point {
        let (first, second) = (self.centre(a.min(b)), self.centre(a.max(b)));
        (first + second) * 0.5 + (second - first).turned() * self.along_border
    }

    /// The corners of each contour round some squares, drawn in by a distance.
    pub fn contours(&self, squares: &[Square], inset: f32) -> Vec<Vec<Point>> {
        self.inset(&outline(squares.iter().map(|&it| self.board.position(it)), false), inset)
    }

    pub fn inset(&self, rings: &[Vec<Corner>], inset: f32) -> Vec<Vec<Point>> {
        let place = |corner: &Corner| {
            self.at(corner.row as f32, corner.column as f32) + corner.inward * inset
        };
        rings.iter().map(|ring| ring.iter().map(place).collect()).collect()
    }

    /// Some squares as one shape, which shows no seams as a shape for each square would.
    pub fn area(&self, squares: &[Square]) -> Path {
        self.contours(squares, 0.0).into_iter().map(Path::polygon).collect()
    }

    /// Figures of a share of the square's size, but no smaller than the least type.
    pub fn figures(&self, face: Face, share: f32) -> Type {
        Type::new(face, (share * self.square).max(self.style.least_type))
    }

    /// Figures centred on their height.
    pub fn centred(&self, text: impl ToString, style: Type, centre: Point) -> Text {
        self.fonts.centred(text, style, centre)
    }
}
