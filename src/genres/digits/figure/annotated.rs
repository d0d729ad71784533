//! A figure of a puzzle part-way through, with what a step sees and what it finds.

use super::pencil::{self, Marks};
use super::{Pen, Rendering, houses};
use crate::canvas::{
    Face, Fonts, Page, Paint, Path, Rect, Segment, Stroke, Style, Text, Type, point,
};
use crate::genres::digits::grid::{Digits, Link, Squares};
use crate::genres::digits::rules::{Ink, Puzzle};
use crate::genres::digits::solve::Position;
use crate::puzzle::{
    Diagram, Grid, Look, Margins, Problem, Sketch, Solution, Square, Symbols, View, Window,
};

/// How far the lines run on past a cut, in squares, to show that there is more.
const FRAY: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Annotated {
    pub puzzle: Puzzle,
    /// The givens, and the digits and hidden pieces that are found.
    pub found: Solution,
    /// For each square.
    pub marks: Vec<Marks>,
    /// Between marks.
    pub links: Vec<Link>,
    /// The evidence.
    pub shaded: Squares,
    /// The part of it that matters most, which is darker.
    pub stressed: Squares,
    /// The results. A digit stands white on black, and a square without marks gets a question mark.
    pub marked: Squares,
    /// Squares that are known to be part of some hidden piece, and of none.
    pub covered: Squares,
    pub bare: Squares,
    pub window: Window,
}

impl Annotated {
    /// The whole board with these digits, and nothing else.
    pub fn new(puzzle: &Puzzle, digits: Grid) -> Annotated {
        Annotated {
            puzzle: puzzle.clone(),
            marks: vec![Marks::default(); digits.0.len()],
            links: Vec::new(),
            found: Solution::from(digits),
            shaded: Squares::NONE,
            stressed: Squares::NONE,
            marked: Squares::NONE,
            covered: Squares::NONE,
            bare: Squares::NONE,
            window: Window::whole(&puzzle.board),
        }
    }

    /// The digits of a position and what it knows of hidden pieces, without pencil marks.
    pub fn of(puzzle: &Puzzle, position: &Position) -> Annotated {
        let board = &puzzle.board;
        let digits = board.squares().map(|square| position.ink(square).highest());
        let mut figure = Annotated::new(puzzle, Grid(digits.collect()));
        if let Some(cover) = &position.cover {
            (figure.covered, figure.bare) = (cover.covered, cover.bare);
            // Pieces never touch, so squares that do are of one.
            figure.found.groups = cover.placed.parts(|square| board.beside(square));
        }
        figure
    }

    pub fn without_marks(&self) -> Annotated {
        let marks = vec![Marks::default(); self.marks.len()];
        Annotated { marks, links: Vec::new(), ..self.clone() }
    }

    /// It with as much round some squares as helps, and then with ever less.
    pub fn cuts(&self, needed: Squares, prefers_whole: bool) -> Vec<Diagram> {
        let board = &self.puzzle.board;
        let (whole, tight) = (Window::whole(board), Window::round(board, needed.iter()));
        let boxes = tight.with_whole_boxes(board).at_least(board, 3, 3);
        let area = |window: Window| window.rows() * window.columns();
        let is_most = prefers_whole || board.width() <= 6 || 5 * area(boxes) > 3 * area(whole);
        let windows =
            is_most.then_some(whole).into_iter().chain([boxes, tight.at_least(board, 3, 3), tight]);
        let mut cuts = Vec::from_iter(
            windows.map(|window| Diagram::new(Annotated { window, ..self.clone() })),
        );
        // A reader can count rows and columns where there is no room for their numbers.
        cuts.push(Diagram { is_numbered: false, ..cuts[cuts.len() - 1].clone() });
        cuts
    }

    /// Pencils in those of some digits that are candidates of these squares.
    pub fn pencil(&mut self, position: &Position, squares: Squares, digits: Digits) {
        for square in squares.iter() {
            self.marks[square.index()].digits |= position.pencil(square) & digits;
        }
    }

    /// Crosses candidates out, and pencils them in if they were not.
    pub fn strike(&mut self, square: Square, digits: Digits) {
        self.marks[square.index()].digits |= digits;
        self.marks[square.index()].struck |= digits;
    }

    pub fn shows(&self, square: Square) -> bool {
        self.window.shows(&self.puzzle.board, square)
    }

    /// What lies round the window, in squares: the clues outside the grid where it reaches the edge,
    /// and so much where it is cut.
    fn margins(&self, cut: f32) -> Margins {
        let (all, whole) =
            (self.puzzle.shape(&Symbols::Digits).margins, Window::whole(&self.puzzle.board));
        let has_clues = self.window == whole || self.puzzle.rules.has_ink(Ink::Outside);
        let room =
            |clues: f32, is_cut: bool| if is_cut { cut } else { clues * f32::from(has_clues) };
        Margins {
            top: room(all.top, self.window.top != whole.top),
            right: room(all.right, self.window.right != whole.right),
            bottom: room(all.bottom, self.window.bottom != whole.bottom),
            left: room(all.left, self.window.left != whole.left),
        }
    }

    /// A wave at the foot of each bare square, and a block on each that is covered by no known piece.
    fn cover(&self, pen: &Pen, page: &mut Page) {
        let placed: Squares = self.found.groups.iter().flatten().copied().collect();
        let blocks: Vec<Square> = (self.covered - placed).iter().collect();
        let blocks = pen.contours(&blocks, pen.weights.thick / 2.0 + 0.05 * pen.square);
        let blocks = blocks.into_iter().map(Path::polygon).collect();
        page.outline(blocks, Paint::Grey(20), Stroke::black(2.0 * pen.weights.thin));
        let wave = |square| {
            let at = |x: f32, y: f32| pen.centre(square) + point(x, 0.38 + y) * pen.square;
            let crest =
                |x: f32| Segment::Curve(at(x + 0.12, -0.12), at(x + 0.18, 0.12), at(x + 0.3, 0.0));
            Path(vec![Segment::Move(at(-0.3, 0.0)), crest(-0.3), crest(0.0)])
        };
        let waves = self.bare.iter().map(wave).collect();
        page.stroke(waves, Stroke::round(Paint::BLACK, pen.weights.thin));
    }

    /// The window's part of the whole drawing.
    fn framed(&self, pen: &Pen, mut art: Page) -> Page {
        let (window, margins) = (self.window, self.margins(FRAY));
        let lattice = |row: usize, column: usize| pen.at(row as f32, column as f32);
        let (first, last) =
            (lattice(window.top, window.left), lattice(window.bottom, window.right));
        let with = |margins: Margins| Rect {
            left: first.x - margins.left * pen.square,
            top: first.y - margins.top * pen.square,
            right: last.x + margins.right * pen.square,
            bottom: last.y + margins.bottom * pen.square,
        };
        let (grid, outer) = (with(self.margins(0.0)), with(margins).grown(pen.weights.rim / 2.0));
        if window != Window::whole(pen.board) {
            let is_inside = |text: &Text| Rect::around(text.origin, 0.01).within(grid).is_some();
            art = art.cropped(outer, is_inside);
        }
        let mut page = Page::default();
        page.place(art, point(-outer.left, -outer.top));
        page
    }
}

impl Sketch for Annotated {
    fn problem(&self) -> &dyn Problem {
        &self.puzzle
    }

    fn frame(&self) -> (Window, Margins) {
        (self.window, self.margins(FRAY))
    }

    /// In the first no mark touches a clue, and in the second each candidate has its own place.
    fn squares(&self, symbols: &Symbols, style: &Style) -> [f32; 2] {
        let Puzzle { rules, board, .. } = &self.puzzle;
        let shown = board.squares().filter(|&square| self.shows(square));
        let most = shown.map(|square| self.marks[square.index()].digits.len()).max().unwrap_or(0);
        let legible = self.puzzle.shape(symbols).legible_square(style);
        let least = pencil::least_square(*rules, style, most, legible);
        let pencilled = self.marks.iter().fold(Digits::NONE, |all, marks| all | marks.digits);
        let marks = if pencilled.is_open() { board.size() } else { 0 };
        [least, 1.2 * pencil::least_square(*rules, style, marks.into(), least)]
    }

    fn draw(&self, symbols: &Symbols, fonts: &Fonts, style: &Style, square: f32) -> Page {
        let look = Look::new(View::Example(&self.found), symbols);
        let figure = Rendering { puzzle: &self.puzzle, look };
        let (pen, mut layers) = figure.layers(fonts, style, square);
        let (mut art, shaded) = (Page::default(), Vec::from_iter(self.shaded.iter()));
        // The evidence must be told from a rule's own tint, and a rule's greys from the evidence.
        let shade = match (layers.tinted.is_empty(), self.puzzle.rules.has_grey()) {
            (false, _) => 24,
            (true, true) => 10,
            (true, false) => 15,
        };
        art.fill(pen.area(&layers.tinted), Paint::Grey(10));
        art.fill(pen.area(&shaded), Paint::Grey(shade));
        art.fill(pen.area(&self.stressed.iter().collect::<Vec<_>>()), Paint::Grey(shade + 18));

        art.items.append(&mut layers.under.items);
        self.cover(&pen, &mut art);
        houses::lines(&pen, &layers, &mut art);
        art.items.append(&mut layers.over.items);
        // Among grey blocks, a shade alone would not be noticed.
        if !self.puzzle.board.runs().is_empty() {
            art.stroke(pen.area(&shaded), Stroke::black(pen.weights.thick));
        }
        figure.digits(&pen, &layers, self.marked, &mut art);
        let marks = self.puzzle.board.squares().zip(self.marks.iter().copied());
        pencil::draw(&pen, marks.filter(|&(square, _)| self.shows(square)), &self.links, &mut art);
        for asked in self.marked.iter() {
            if self.found.grid[asked] == 0 && self.marks[asked.index()].digits.is_empty() {
                let query = Type::new(Face::BoldText, (0.5 * square).max(style.least_type));
                let drop = point(0.0, 0.1 * square * f32::from(layers.has_cages));
                art.text(pen.centred('?', query, pen.centre(asked) + drop));
            }
        }
        super::labels::draw(&pen, layers.labels, &mut art);
        self.framed(&pen, art)
    }
}
