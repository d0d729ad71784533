//! A figure of a puzzle part-way through, with what a step sees and what it finds.

use super::pencil::{self, Marks};
use super::{Figure, Pen, Window, houses};
use crate::canvas::{
    Face, Fonts, Page, Paint, Path, Rect, Segment, Size, Stroke, Style, Text, Type, point, size,
};
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::rules::model::profile::Ink;
use crate::genres::digits::solve::Position;
use crate::puzzle::{Grid, Look, Margins, Problem, Solution, Square, Symbols, View, square_for};

/// How far the lines run on past a cut, in squares, to show that there is more.
const FRAY: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub puzzle: Puzzle,
    pub symbols: Symbols,
    /// The givens, the digits that are found, and the ships that are found.
    pub found: Solution,
    /// For each square.
    pub marks: Vec<Marks>,
    /// The evidence.
    pub shaded: Squares,
    /// The part of it that matters most, which is darker.
    pub stressed: Squares,
    /// The results. A digit stands white on black, and a square without marks gets a question mark.
    pub marked: Squares,
    /// Squares that are known to be part of some ship.
    pub afloat: Squares,
    pub water: Squares,
    pub window: Window,
    /// Whether the rows and columns are numbered.
    pub is_numbered: bool,
}

impl Diagram {
    /// The whole board with these digits, and nothing else.
    pub fn new(puzzle: &Puzzle, digits: Grid) -> Diagram {
        Diagram {
            puzzle: puzzle.clone(),
            symbols: Symbols::Digits,
            marks: vec![Marks::default(); digits.0.len()],
            found: Solution::from(digits),
            shaded: Squares::NONE,
            stressed: Squares::NONE,
            marked: Squares::NONE,
            afloat: Squares::NONE,
            water: Squares::NONE,
            window: Window::whole(&puzzle.board),
            is_numbered: false,
        }
    }

    /// The digits of a position and what it knows of a fleet, without pencil marks.
    pub fn of(puzzle: &Puzzle, position: &Position) -> Diagram {
        let board = &puzzle.board;
        let digits = board.squares().map(|square| position.ink(square).highest());
        let mut diagram = Diagram::new(puzzle, Grid(digits.collect()));
        if let Some(sea) = &position.sea {
            (diagram.afloat, diagram.water) = (sea.afloat, sea.water);
            // Ships never touch, so squares that do are of one ship.
            let ships = &mut diagram.found.groups;
            for square in sea.moored.iter() {
                let touches =
                    |ship: &&mut Vec<Square>| board.beside(square).any(|s| ship.contains(&s));
                match ships.iter_mut().find(touches) {
                    Some(ship) => ship.push(square),
                    None => ships.push(vec![square]),
                }
            }
        }
        diagram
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

    /// The room of the clues outside the grid, on the sides where the window reaches its edge.
    fn outside(&self) -> Margins {
        let (all, whole) =
            (self.puzzle.shape(&self.symbols).margins, Window::whole(&self.puzzle.board));
        let has_clues = self.window == whole || self.puzzle.rules.has_ink(Ink::Outside);
        let kept =
            |side: fn(Window) -> usize| f32::from(has_clues && side(self.window) == side(whole));
        Margins {
            top: all.top * kept(|window| window.top),
            right: all.right * kept(|window| window.right),
            bottom: all.bottom * kept(|window| window.bottom),
            left: all.left * kept(|window| window.left),
        }
    }

    /// What lies round the window, in squares.
    fn margins(&self) -> Margins {
        let (outside, whole) = (self.outside(), Window::whole(&self.puzzle.board));
        let fray = |side: fn(Window) -> usize| FRAY * f32::from(side(self.window) != side(whole));
        Margins {
            top: outside.top + fray(|window| window.top),
            right: outside.right + fray(|window| window.right),
            bottom: outside.bottom + fray(|window| window.bottom),
            left: outside.left + fray(|window| window.left),
        }
    }

    /// Its width and height in squares.
    fn extent(&self) -> Size {
        let Margins { top, right, bottom, left } = self.margins();
        size(left + self.window.columns() as f32 + right, top + self.window.rows() as f32 + bottom)
    }

    /// The room for the numbers on its left and above it.
    fn bands(&self, style: &Style) -> Size {
        let band = style.least_type * f32::from(self.is_numbered);
        size(band * if self.window.bottom > 9 { 1.6 } else { 1.1 }, 1.2 * band)
    }

    pub fn size(&self, style: &Style, square: f32) -> Size {
        let (extent, bands, rim) = (self.extent(), self.bands(style), style.weights(square).rim);
        size(extent.width * square + rim + bands.width, extent.height * square + rim + bands.height)
    }

    /// The largest square at which it fits in some room.
    pub fn square_in(&self, style: &Style, room: Size) -> f32 {
        let bands = self.bands(style);
        let room = size(room.width - bands.width, room.height - bands.height);
        square_for(self.extent(), style, room)
    }

    /// The smallest square at which no type is under the least size, and no mark touches a clue.
    pub fn least_square(&self, style: &Style) -> f32 {
        let shown = self.puzzle.board.squares().filter(|&square| self.shows(square));
        let most = shown.map(|square| self.marks[square.index()].digits.len()).max();
        let legible = self.puzzle.shape(&self.symbols).legible_square(style);
        pencil::least_square(self.puzzle.rules, style, most.unwrap_or(0), legible)
    }

    /// A square in which each candidate has its own place, with air round it.
    pub fn roomy_square(&self, style: &Style) -> f32 {
        let pencilled = self.marks.iter().fold(Digits::NONE, |all, marks| all | marks.digits);
        let marks = if pencilled.is_open() { self.puzzle.board.size() } else { 0 };
        1.2 * pencil::least_square(self.puzzle.rules, style, marks.into(), self.least_square(style))
    }

    /// Draws it with its top left corner at the origin.
    pub fn draw(&self, fonts: &Fonts, style: &Style, square: f32) -> Page {
        let figure = Figure {
            puzzle: &self.puzzle,
            look: Look::new(View::Example(&self.found), &self.symbols),
        };
        let (pen, mut layers) = figure.layers(fonts, style, square);
        let mut art = Page::default();
        // The evidence must be told from a rule's own tint, and a rule's greys from the evidence.
        let shade = match (layers.tinted.is_empty(), self.puzzle.rules.has_grey()) {
            (false, _) => 24,
            (true, true) => 10,
            (true, false) => 15,
        };
        art.fill(pen.area(&layers.tinted), Paint::Grey(10));
        art.fill(pen.area(&self.shaded.iter().collect::<Vec<_>>()), Paint::Grey(shade));
        art.fill(pen.area(&self.stressed.iter().collect::<Vec<_>>()), Paint::Grey(shade + 18));
        // Without its clues, a board of runs must still show where they end.
        if self.puzzle.clues.is_empty() && !self.puzzle.board.runs().is_empty() {
            art.fill(pen.blocks(), Paint::Grey(40));
        }
        art.items.append(&mut layers.under.items);
        self.sea(&pen, &mut art);
        houses::lines(&pen, &layers, &mut art);
        art.items.append(&mut layers.over.items);
        // Among grey blocks, a shade alone would not be noticed.
        if !self.puzzle.board.runs().is_empty() {
            let rings = pen.contours(&self.shaded.iter().collect::<Vec<_>>(), 0.0);
            art.stroke(
                rings.into_iter().map(Path::polygon).collect(),
                Stroke::black(pen.weights.thick),
            );
        }
        figure.digits(&pen, &layers, self.marked, &mut art);
        let marks = self.puzzle.board.squares().zip(self.marks.iter().copied());
        pencil::draw(&pen, marks.filter(|&(square, _)| self.shows(square)), &mut art);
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

    /// A wave at the foot of each square of water, and a deck on each of a ship not yet found.
    fn sea(&self, pen: &Pen, page: &mut Page) {
        let moored: Squares = self.found.groups.iter().flatten().copied().collect();
        let decks: Vec<Square> = (self.afloat - moored).iter().collect();
        let decks = pen.contours(&decks, pen.weights.thick / 2.0 + 0.05 * pen.square);
        let decks = decks.into_iter().map(Path::polygon).collect();
        page.outline(decks, Paint::Grey(20), Stroke::black(2.0 * pen.weights.thin));
        let wave = |square| {
            let at = |x: f32, y: f32| pen.centre(square) + point(x, 0.38 + y) * pen.square;
            let crest =
                |x: f32| Segment::Curve(at(x + 0.12, -0.12), at(x + 0.18, 0.12), at(x + 0.3, 0.0));
            Path(vec![Segment::Move(at(-0.3, 0.0)), crest(-0.3), crest(0.0)])
        };
        page.stroke(
            self.water.iter().map(wave).collect(),
            Stroke::round(Paint::BLACK, pen.weights.thin),
        );
    }

    /// The window's part of the whole drawing, with the numbers of its rows and columns.
    fn framed(&self, pen: &Pen, mut art: Page) -> Page {
        let (window, margins) = (self.window, self.margins());
        let lattice = |row: usize, column: usize| pen.at(row as f32, column as f32);
        let (first, last) =
            (lattice(window.top, window.left), lattice(window.bottom, window.right));
        let with = |margins: Margins| Rect {
            left: first.x - margins.left * pen.square,
            top: first.y - margins.top * pen.square,
            right: last.x + margins.right * pen.square,
            bottom: last.y + margins.bottom * pen.square,
        };
        let (grid, outer) = (with(self.outside()), with(margins).grown(pen.weights.rim / 2.0));
        if window != Window::whole(pen.board) {
            let is_inside = |text: &Text| Rect::around(text.origin, 0.01).within(grid).is_some();
            art = art.cropped(outer, is_inside);
        }
        let bands = self.bands(pen.style);
        if self.is_numbered {
            let style = Type::new(Face::Digits, pen.style.least_type).painted(Paint::Grey(70));
            for row in window.top..window.bottom {
                let at = point(outer.left - 0.6 * bands.width, pen.at(row as f32 + 0.5, 0.0).y);
                art.text(pen.centred(row + 1, style, at));
            }
            for column in window.left..window.right {
                let at = point(pen.at(0.0, column as f32 + 0.5).x, outer.top - 0.62 * bands.height);
                art.text(pen.centred(column + 1, style, at));
            }
        }
        let mut page = Page::default();
        page.place(art, point(bands.width - outer.left, bands.height - outer.top));
        page
    }
}
