//! Drawing a puzzle on a rectangle: what all their figures have, for each to build its own from.

use super::Rectangle;
use crate::canvas::{
    Face, Fonts, Page, Paint, Path, Point, Rect, Stroke, Style, Type, Weights, point, size,
};
use crate::puzzle::{Grid, Look, Marking, Problem, Screen, Segment, Sign, Square, Symbols, View};

/// The tint of the marks that were there before a step.
pub const EARLIER: Paint = Paint::Grey(55);

pub struct Pen<'a> {
    pub page: Page,
    pub fonts: &'a Fonts,
    pub style: &'a Style,
    pub look: &'a Look<'a>,
    /// The side of one.
    pub square: f32,
    pub weights: Weights,
    /// The givens, or as much of the solution as is to be seen.
    pub shown: &'a Grid,
    pub givens: &'a Grid,
    puzzle: &'a dyn Problem,
    grid: Rectangle,
    corner: Point,
}

impl<'a> Pen<'a> {
    pub fn new(
        puzzle: &'a dyn Problem,
        look: &'a Look<'a>,
        fonts: &'a Fonts,
        style: &'a Style,
        square: f32,
    ) -> Pen<'a> {
        let (weights, margins) =
            (style.weights(square), look.view.of(puzzle.shape(look.symbols)).margins);
        let corner =
            point(weights.rim, weights.rim) * 0.5 + point(margins.left, margins.top) * square;
        let (givens, grid, page) =
            (puzzle.givens(), Rectangle::of_problem(puzzle), Page::default());
        let shown = look.view.solution().map_or(givens, |solution| &solution.grid);
        Pen { page, fonts, style, look, square, weights, shown, givens, puzzle, grid, corner }
    }

    /// A puzzle to play on.
    pub fn screen(puzzle: &dyn Problem, fonts: &Fonts, style: &Style, square: f32) -> Screen {
        let look = Look::new(View::Puzzle, &Symbols::Digits);
        let pen = Pen::new(puzzle, &look, fonts, style, square);
        Screen {
            size: puzzle.shape(look.symbols).size(style, square),
            corner: pen.at(0.0, 0.0),
            digit: (pen.type_size(Face::Digits, 1.0) * fonts.figure_height(Face::Digits), 0.0),
            notes: Rect::around(point(square, square) * 0.5, 0.4 * square),
            art: puzzle.draw(&look, fonts, style, square),
        }
    }

    /// A genre's own figure, between the shading under it and a solver's marks over it.
    pub fn draw(mut self, figure: impl FnOnce(&mut Pen)) -> Page {
        let (shaded, paint) = self.look.shaded;
        self.fill(shaded.iter().map(|square| square.index()), paint);
        figure(&mut self);
        if self.look.is_working {
            self.shown
                .filled()
                .filter(|it| it.1 == Marking::NO)
                .for_each(|(place, _)| self.note(place));
        }
        for &asked in self.look.marked.iter().filter(|&&it| self.shown[it] == 0) {
            let query = Type::new(Face::BoldText, (0.5 * self.square).max(self.style.least_type));
            let (centre, is_square) = (self.middle(asked), asked.index() < self.grid.area());
            // A square's own number stays.
            if !is_square || self.sign(false) != Some(Sign::Shade) {
                self.page.text(self.fonts.centred('?', query, centre));
            }
        }
        self.page
    }

    fn sign(&self, is_line: bool) -> Option<Sign> {
        self.puzzle.genre().marking()?.sign(is_line)
    }

    fn middle(&self, place: Square) -> Point {
        let ends = self.puzzle.segment(place).map(|segment| self.ends(segment));
        ends.map_or_else(|| self.centre(place.index()), |[from, to]| (from + to) * 0.5)
    }

    /// A solver's sign that a place stays empty.
    fn note(&mut self, place: Square) {
        let (centre, square, paint) = (self.middle(place), self.square, self.ink(place.index()));
        let line = Stroke::round(paint, (0.05 * square).max(self.style.least_line));
        let arm =
            |down: f32| Path::line([-0.1, 0.1].map(|it| centre + point(it, it * down) * square));
        match self.sign(place.index() >= self.grid.area()).filter(|_| self.givens[place] == 0) {
            None => {}
            Some(Sign::Shade) => self.page.stroke(Path::circle(centre, 0.41 * square), line),
            Some(Sign::Line | Sign::Bridge | Sign::Rail) => {
                self.page.stroke([arm(1.0), arm(-1.0)].into_iter().collect(), line);
            }
            Some(_) => self.page.fill(Path::circle(centre, 0.09 * square), paint),
        }
    }

    /// It has no clues outside its grid, and is small.
    pub fn is_answer(&self) -> bool {
        matches!(self.look.view, View::Answer(_))
    }

    pub fn has(&self, place: usize) -> bool {
        self.shown.0[place] == Marking::YES
    }

    pub fn is_new(&self, place: usize) -> bool {
        self.look.marked.contains(&Square(place as u16))
    }

    /// That of a mark: grey if it was there before the step that is shown.
    pub fn ink(&self, place: usize) -> Paint {
        let is_earlier = self.look.is_working && !self.is_new(place) && self.givens.0[place] == 0;
        if is_earlier { EARLIER } else { Paint::BLACK }
    }

    /// The point so many squares down and across.
    pub fn at(&self, row: f32, column: f32) -> Point {
        self.corner + point(column, row) * self.square
    }

    pub fn ends(&self, segment: Segment) -> [Point; 2] {
        segment.map(|[row, column]| self.at(row as f32 / 2.0, column as f32 / 2.0))
    }

    pub fn cell(&self, square: usize) -> Rect {
        let (row, column) = self.grid.position(square);
        Rect::new(self.at(row as f32, column as f32), size(self.square, self.square))
    }

    pub fn centre(&self, square: usize) -> Point {
        self.cell(square).centre()
    }

    /// As one shape, so that no seam shows between them.
    pub fn fill(&mut self, squares: impl IntoIterator<Item = usize>, paint: Paint) {
        let area = squares.into_iter().map(|square| Path::rect(self.cell(square))).collect();
        self.page.fill(area, paint);
    }

    /// A polygon in a square, by the hundredths of its side from the centre.
    pub fn polygon(&self, square: usize, corners: &[(i8, i8)]) -> Path {
        let (centre, unit) = (self.centre(square), self.square / 100.0);
        Path::polygon(corners.iter().map(|&(x, y)| centre + point(x.into(), y.into()) * unit))
    }

    /// That of the lines between squares.
    pub fn thin(&self) -> Stroke {
        let tint = self.style.grid.line_tint.max(if self.style.large_print { 65 } else { 0 });
        Stroke { paint: Paint::Grey(tint), ..Stroke::black(self.weights.thin) }
    }

    /// Every so many of the lines between squares, and as far outside the top and the left.
    pub fn rule(&mut self, every: usize, [top, left]: [f32; 2], stroke: Stroke) {
        let (rows, columns) = (self.grid.rows as f32, self.grid.columns as f32);
        let inner = |count: usize| (every..count).step_by(every).map(|line| line as f32);
        let across = inner(self.grid.rows).map(|it| [self.at(it, -left), self.at(it, columns)]);
        let down = inner(self.grid.columns).map(|it| [self.at(-top, it), self.at(rows, it)]);
        let lines = across.chain(down).map(Path::line).collect();
        self.page.stroke(lines, stroke);
    }

    pub fn frame(&mut self) {
        let (Weights { thick, rim, .. }, last) = (self.weights, self.grid.area() - 1);
        let (border, width) =
            (self.cell(0).union(self.cell(last)).grown((rim - thick) / 4.0), (rim + thick) / 2.0);
        let frame = match self.style.grid.round_corners {
            true => Path::rounded_rect(border, (1.2 * width).min(0.16 * self.square)),
            false => Path::rect(border),
        };
        self.page.stroke(frame, Stroke::black(width));
    }

    /// The lines between its squares, and that round them all.
    pub fn plain_grid(&mut self) {
        self.rule(1, [0.0; 2], self.thin());
        self.frame();
    }

    /// That at which a digit has some share of its usual size, or else the least that is allowed.
    pub fn type_size(&self, face: Face, share: f32) -> f32 {
        let usual = self.style.grid.digits / 100.0 * self.square * self.fonts.figure_scale(face);
        let is_given = matches!(self.look.view, View::Puzzle) && share == 1.0;
        (share * usual).max(if is_given { self.style.least_given } else { self.style.least_type })
    }

    /// The type of a clue.
    pub fn clue_type(&self, share: f32) -> Type {
        let is_bold = self.style.large_print || self.style.grid.bold_givens;
        let face = if is_bold { Face::BoldDigits } else { Face::Digits };
        Type::new(face, self.type_size(face, share))
    }

    pub fn write(&mut self, text: impl ToString, style: Type, centre: Point) {
        self.page.text(self.fonts.centred(text, style, centre));
    }
}
