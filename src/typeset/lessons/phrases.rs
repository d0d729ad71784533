//! How a caption names squares, houses, clues and sums, in the book's wording.

use std::fmt::Display;

use crate::design::Wording;
use crate::puzzle::{Digits, HouseKind, Operator, Square, symbol};
use crate::solve::Constraints;
use crate::solve::constraints::Arithmetic;
use crate::typeset::naming::{listed, square_at};

pub struct Phrases<'a> {
    pub words: &'a Wording,
    pub constraints: &'a Constraints,
}

/// Terms with a sign between them. A line never ends in the sign.
pub fn arithmetic(terms: impl IntoIterator<Item = impl Display>, sign: &str) -> String {
    terms
        .into_iter()
        .map(|term| term.to_string())
        .collect::<Vec<_>>()
        .join(&format!(" {sign}\u{A0}"))
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Phrases<'_> {
    /// One of the lessons' texts.
    pub fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.words.fill(&format!("lessons.{key}"), values)
    }

    /// `joint` is `and` or `or`.
    pub fn list(&self, items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
        let items = items.into_iter().map(|item| item.to_string());
        listed(self.words, items, "lessons.comma", &format!("lessons.{joint}"))
    }

    pub fn digits(&self, digits: Digits, joint: &str) -> String {
        self.list(digits.iter().map(symbol), joint)
    }

    pub fn square(&self, square: Square) -> String {
        square_at(self.words, self.constraints.board().position(square))
    }

    pub fn squares(&self, squares: &[Square], joint: &str) -> String {
        self.list(squares.iter().map(|&square| self.square(square)), joint)
    }

    /// That a square `is`, or `is-not`, a digit. It stays on one line.
    pub fn claim(&self, key: &str, square: Square, digit: u8) -> String {
        self.say(key, &[("square", &self.square(square)), ("digit", &symbol(digit))])
            .replace(' ', "\u{A0}")
    }

    /// A straight run of squares, by its ends.
    pub fn run(&self, squares: &[Square]) -> String {
        match *squares {
            [first, .., last] if first != last => {
                self.say("run", &[("first", &self.square(first)), ("last", &self.square(last))])
            }
            _ => self.squares(&squares[..squares.len().min(1)], "and"),
        }
    }

    /// Lines by their numbers. Any other house is `shaded`, or else `one` of its kind.
    pub fn houses(&self, ids: &[usize], how: &str) -> String {
        let board = self.constraints.board();
        let place = |&id: &usize| board.position(board.houses()[id].squares[0]);
        let (name, numbers): (&str, Vec<usize>) = match board.houses()[ids[0]].kind {
            HouseKind::Row => ("row", ids.iter().map(|id| place(id).0 + 1).collect()),
            HouseKind::Column => ("column", ids.iter().map(|id| place(id).1 + 1).collect()),
            _ if ids.len() > 1 => return self.say("houses", &[("count", &ids.len())]),
            HouseKind::Box => return self.say(&format!("{how}.box"), &[]),
            HouseKind::Region => return self.say(&format!("{how}.region"), &[]),
            HouseKind::Line(name) | HouseKind::Area(name) => {
                return self.say(&format!("{how}.{name}"), &[]);
            }
        };
        let key = if ids.len() > 1 { format!("{name}s") } else { name.into() };
        self.say(&key, &[("number", &self.list(numbers, "and"))])
    }

    pub fn shaded(&self, house: usize) -> String {
        self.houses(&[house], "shaded")
    }

    /// The word for a tally in the keys of the wording.
    pub fn kind_of(&self, tally: usize) -> &'static str {
        match self.constraints.tallies[tally].arithmetic() {
            Arithmetic::Cage(..) => "cage",
            Arithmetic::Arrow => "arrow",
            Arithmetic::Pair(_) => "dot",
        }
    }

    /// One way to fill a tally, whose digits rise.
    pub fn way(&self, tally: usize, digits: &[u8]) -> String {
        let fixed = |text: String| text.replace(' ', "\u{A0}");
        match (self.constraints.tallies[tally].arithmetic(), digits) {
            (Arithmetic::Cage(operator @ (Operator::Add | Operator::Multiply), _), _) => {
                fixed(arithmetic(digits, &self.sign(operator)))
            }
            (Arithmetic::Cage(operator, _), _) => {
                fixed(arithmetic(digits.iter().rev(), &self.sign(operator)))
            }
            (Arithmetic::Arrow, [shaft @ .., circle]) => {
                fixed(arithmetic([arithmetic(shaft, "+"), circle.to_string()], "="))
            }
            _ => fixed(
                self.say("pair", &[("first", &digits[0]), ("last", &digits[digits.len() - 1])]),
            ),
        }
    }

    pub fn sign(&self, operator: Operator) -> String {
        match operator {
            Operator::Subtract => self.say("minus", &[]),
            Operator::Multiply => self.say("times", &[]),
            Operator::Divide => self.say("over", &[]),
            _ => "+".into(),
        }
    }

    pub fn ship(&self, id: usize) -> String {
        let ship = self.constraints.fleet.as_ref().map(|fleet| &fleet.ships[id]);
        ship.map_or(String::new(), |ship| match &ship.digits {
            Some(digits) => self.say(
                "ship",
                &[("digits", &digits.iter().map(u8::to_string).collect::<Vec<_>>().join("-"))],
            ),
            None => self.say("blank-ship", &[("length", &ship.length)]),
        })
    }
}
