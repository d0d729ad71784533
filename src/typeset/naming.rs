//! Squares, digits, houses and ships in the book's wording, for hints and lessons alike.

use std::collections::BTreeSet;
use std::fmt::Display;

use crate::design::{Joint, Wording};
use crate::genres::Variant;
use crate::genres::digits::figure::Window;
use crate::genres::digits::grid::{Board, Digits, House, HouseKind};
use crate::puzzle::{Square, Symbols};

/// Names what is on one board.
#[derive(Clone, Copy)]
pub struct Namer<'a> {
    pub words: &'a Wording,
    pub board: &'a Board,
    pub symbols: &'a Symbols,
}

pub fn square_at(words: &Wording, (row, column): (usize, usize)) -> String {
    words.fill("hints.square", &[("row", &(row + 1)), ("column", &(column + 1))])
}

/// The keys of what a reader must be told about boards that have no rows and columns.
pub fn board_notes(rules: impl Iterator<Item = Variant>) -> BTreeSet<&'static str> {
    let loose = rules
        .filter_map(Variant::rules)
        .filter(|rules| rules.board(rules.default_size()).frames().is_empty());
    loose.map(|rules| if rules.has_runs() { "hints.runs" } else { "hints.regions" }).collect()
}

impl Namer<'_> {
    /// One of the phrases under `name`.
    pub fn phrase(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.words.fill(&format!("name.{key}"), values)
    }

    pub fn square(&self, square: Square) -> String {
        square_at(self.words, self.board.position(square))
    }

    pub fn squares(&self, squares: &[Square], joint: Joint) -> String {
        self.words.list(squares.iter().map(|&square| self.square(square)), joint)
    }

    pub fn digit(&self, digit: u8) -> String {
        self.symbols.sign(digit)
    }

    pub fn digits(&self, digits: Digits, joint: Joint) -> String {
        self.words.list(digits.iter().map(|digit| self.digit(digit)), joint)
    }

    /// A straight run of squares, by its ends.
    pub fn run(&self, squares: &[Square]) -> String {
        match *squares {
            [first, .., last] if first != last => {
                self.phrase("run", &[("first", &self.square(first)), ("last", &self.square(last))])
            }
            _ => self.squares(&squares[..squares.len().min(1)], Joint::And),
        }
    }

    pub fn ship(&self, length: usize, digits: Option<&[u8]>) -> String {
        match digits {
            Some(digits) => {
                let signs: Vec<String> = digits.iter().map(|&digit| self.digit(digit)).collect();
                self.phrase("ship", &[("digits", &signs.join("-"))])
            }
            None => self.phrase("blank-ship", &[("length", &length)]),
        }
    }

    /// Houses by their numbers, if they are all rows or all columns of one grid.
    pub fn lines(&self, houses: &[&House]) -> Option<String> {
        let (numbers, frame) = self.board.line_numbers(houses)?;
        let (noun, numbers) = (houses[0].kind.noun(), self.words.list(numbers, Joint::And));
        let place = match houses.len() {
            1 => self.words.fill(&format!("hints.{noun}"), &[(noun, &numbers)]),
            _ => self.phrase(&format!("{noun}s"), &[("numbers", &numbers)]),
        };
        let Some(frame) = frame else { return Some(place) };
        let (top, left, size) = (frame.top, frame.left, usize::from(self.board.size()));
        let position = self.position(Window { top, left, bottom: top + size, right: left + size });
        Some(self.phrase("in-grid", &[("place", &place), ("position", &position)]))
    }

    /// A house for a reader who has no figure: by its number, its position or one of its squares.
    pub fn house_at(&self, house: &House, square: Square) -> String {
        let span = Window::round(self.board, house.squares.iter().copied());
        let are_few =
            self.board.height() <= 3 * span.rows() && self.board.width() <= 3 * span.columns();
        self.lines(&[house]).unwrap_or_else(|| match house.kind {
            HouseKind::Box if are_few => {
                self.phrase("box.placed", &[("position", &self.position(span))])
            }
            kind => {
                self.phrase(&format!("{}.at", kind.noun()), &[("square", &self.square(square))])
            }
        })
    }

    fn position(&self, span: Window) -> &str {
        let third = |from, to, length| usize::from(from > 0) + usize::from(to == length);
        let down = ["top", "middle", "bottom"][third(span.top, span.bottom, self.board.height())];
        let across = ["left", "middle", "right"][third(span.left, span.right, self.board.width())];
        self.words.get(&format!("name.position.{down}-{across}"))
    }
}
