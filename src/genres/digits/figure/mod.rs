//! One grid with its clues and digits. Each rule draws its own clues, on the layers here.

mod annotated;
mod breaks;
pub mod cages;
mod houses;
mod labels;
mod legend;
mod pen;
mod pencil;
mod room;
mod screen;
mod window;

pub use annotated::Annotated;
pub use pen::Pen;
pub use room::shape;
pub use screen::screen;

use self::labels::CageLabel;
use super::grid::Squares;
use super::rules::{Ink, Puzzle};
use crate::canvas::{Fonts, Page, Paint, Path, Point, Style, Text, Type, point};
use crate::puzzle::{Look, Margins, Problem, Shape, Solution, Square, Symbols, View};

/// Where gaps part the squares, the side of each box as a share of the square.
pub const BOX: f32 = 0.72;

#[derive(Clone, Copy, Debug)]
pub struct Rendering<'a> {
    pub puzzle: &'a Puzzle,
    pub look: Look<'a>,
}

impl<'a> Rendering<'a> {
    fn shape(&self) -> Shape {
        self.look.view.of(self.puzzle.shape(self.look.symbols))
    }

    fn solution(&self) -> Option<&'a Solution> {
        self.look.view.solution()
    }

    pub fn drawn(&self, fonts: &Fonts, style: &Style, square: f32, has_digits: bool) -> Page {
        let (pen, mut layers) = self.layers(fonts, style, square);
        let mut page = Page::default();
        page.fill(pen.area(&layers.tinted), Paint::Grey(style.grid.house_tint));
        if style.grid.given_tint > 0 && self.is_plain(&layers) && !pen.is_irregular() {
            let givens: Vec<Square> = self.puzzle.givens.filled().map(|given| given.0).collect();
            page.fill(pen.area(&givens), Paint::Grey(style.grid.given_tint));
        }
        page.fill(pen.area(self.look.shaded.0), self.look.shaded.1);
        page.items.append(&mut layers.under.items);
        houses::lines(&pen, &layers, &mut page);
        page.items.append(&mut layers.over.items);
        if has_digits {
            self.digits(&pen, &layers, self.look.marked.into(), &mut page);
        }
        labels::draw(&pen, layers.labels, &mut page);
        if self.solution().is_none() && self.look.symbols.have_legend() {
            legend::draw(&pen, &mut page);
        }
        page
    }

    /// Whether it is unsolved, and has nothing on it that grey behind the givens could be taken for.
    fn is_plain(&self, layers: &Layers) -> bool {
        let is_bare = layers.tinted.is_empty() && self.look.shaded.0.is_empty();
        is_bare && self.solution().is_none() && !self.shape().has_clues
    }

    /// What its rules draw, and the pen that they drew with.
    fn layers(&self, fonts: &'a Fonts, style: &'a Style, square: f32) -> (Pen<'a>, Layers) {
        let (puzzle, shape) = (self.puzzle, self.shape());
        let mut pen = Pen {
            board: &puzzle.board,
            rules: puzzle.rules,
            symbols: self.look.symbols,
            fonts,
            style,
            square,
            weights: style.weights(square),
            margins: shape.margins,
            is_answer: matches!(self.look.view, View::Answer(_)),
            digits: self.solution().map_or(&puzzle.givens, |solution| &solution.grid),
            solution: self.solution(),
            tints_cages: false,
            along_border: 0.0,
            inner: Margins::default(),
        };
        // Dashes would be clutter round the digits of a small answer.
        let wants_tints = self.look.tinted_cages || !labels::have_room(&pen);
        pen.tints_cages = wants_tints && puzzle.rules.can_tint_cages();
        let mut layers = Layers::default();
        // Marks of several kinds stand side by side along a border.
        let kinds =
            puzzle.rules.profiles().filter(|profile| profile.ink == Ink::Borders).count() as f32;
        let mut lane = (1.0 - kinds.max(1.0)) / 2.0;
        for (at, clues) in puzzle.clues.iter().enumerate() {
            pen.inner = room::margins(&puzzle.clues[at + 1..], shape.side);
            pen.along_border = lane * 0.72 / kinds.max(1.0);
            lane += f32::from(clues.profile().ink == Ink::Borders);
            clues.draw(&pen, &mut layers);
        }

        (pen, layers)
    }

    fn least_digit(&self, style: &Style) -> f32 {
        if self.solution().is_some() { style.least_type } else { style.least_given }
    }

    /// The size of its digits' type, and how far they stand below the middles of their squares.
    fn digit_setting(&self, pen: &Pen, layers: &Layers) -> (f32, f32) {
        let (shown, least) = (pen.digits, self.least_digit(pen.style));

        let height = pen.fonts.figure_height(pen.symbols.face(false));
        let usual = pen.style.grid.digits / 100.0;
        let share = if layers.has_cages { usual.min(0.56) } else { usual };
        let share = if pen.rules.has_ink(Ink::Gaps) { BOX * share.max(0.66) } else { share };
        // All digits move down together, and no further than they must, to clear the cage labels.
        let label_foot = labels::foot(pen, &layers.labels, |square| shown[square] != 0);
        // Two figures must stand side by side.
        let share = if *pen.symbols == Symbols::Numbers { share.min(0.56) } else { share };
        let room = (0.9 * pen.square - label_foot) / height;
        let size = (share * pen.square * pen.fonts.figure_scale(pen.symbols.face(false)))
            .min(room)
            .max(least);
        (size, (label_foot - (pen.square - size * height) / 2.0).max(0.0))
    }

    /// Those of the marked squares stand white on a black disc.
    fn digits(&self, pen: &Pen, layers: &Layers, marked: Squares, page: &mut Page) {
        let (givens, shown, least) = (&self.puzzle.givens, pen.digits, self.least_digit(pen.style));
        let (size, drop) = self.digit_setting(pen, layers);
        let heavy_givens =
            self.solution().is_some() || pen.style.large_print || pen.style.grid.bold_givens;
        if self.solution().is_some() {
            legend::mark_givens(pen, givens.filled().map(|given| given.0), page);
        }
        for bold in [false, true] {
            let is_bold = |square: Square| heavy_givens && givens[square] != 0;
            // Each sign is measured once.
            let mut known: Vec<((u8, bool, bool), Text)> = Vec::new();
            for (square, digit) in shown.filled() {
                if is_bold(square) == bold {
                    let centre = pen.centre(square) + point(0.0, drop);
                    let mut style = Type::new(pen.symbols.face(bold), size);
                    if marked.has(square) {
                        let size = (0.8 * size).max(least);
                        page.fill(Path::circle(centre, 0.6 * size), Paint::BLACK);
                        style = Type::new(pen.symbols.face(true), size).painted(Paint::WHITE);
                    }
                    let key = (digit, givens[square] != 0, marked.has(square));
                    let at = known.iter().position(|it| it.0 == key).unwrap_or_else(|| {
                        let sign = match givens[square] != 0 || marked.has(square) {
                            true => pen.symbols.sign(digit),
                            false => pen.symbols.found_sign(digit),
                        };
                        known.push((key, pen.centred(sign, style, Point::default())));
                        known.len() - 1
                    });
                    let text = &known[at].1;
                    page.text(Text { origin: text.origin + centre, ..text.clone() });
                }
            }
        }
    }
}

/// What the rules draw, from the bottom up.
#[derive(Default)]
pub struct Layers {
    /// Squares that have the grid's one tint.
    pub tinted: Vec<Square>,
    /// Under the grid's lines.
    pub under: Page,
    /// Groups of squares with heavy lines round them, besides boxes and regions.
    pub walled: Vec<Vec<Square>>,
    /// Where those lines stop short of a clue.
    pub breaks: Vec<breaks::Break>,
    /// Over the lines, and under the digits.
    pub over: Page,
    labels: Vec<CageLabel>,
    /// Whether digits must leave room for the outlines of cages.
    has_cages: bool,
    /// That of the lines between squares, where they step back to let small cages be seen.
    line_tint: Option<u8>,
}

impl Layers {
    /// Whether a rule that is drawn already has a label in the top left corner of a square.
    pub fn has_label(&self, square: Square) -> bool {
        self.labels.iter().any(|label| label.square == square)
    }
}
