//! How a caption names the houses, clues and sums of its figure, in the book's wording.

use std::fmt::Display;
use std::ops::Deref;

use crate::design::{Joint, Wording};
use crate::genres::digits::solve::Constraints;
use crate::genres::digits::solve::constraints::Arithmetic;
use crate::puzzle::{Operator, Square, Symbols};
use crate::typeset::naming::Namer;

pub struct Phrases<'a> {
    namer: Namer<'a>,
    pub constraints: &'a Constraints,
}

impl<'a> Deref for Phrases<'a> {
    type Target = Namer<'a>;

    fn deref(&self) -> &Namer<'a> {
        &self.namer
    }
}

/// Terms with a sign between them. A line never ends in the sign.
pub fn arithmetic(terms: impl IntoIterator<Item = impl Display>, sign: &str) -> String {
    terms
        .into_iter()
        .map(|term| term.to_string())
        .collect::<Vec<_>>()
        .join(&format!(" {sign}\u{A0}"))
}

impl<'a> Phrases<'a> {
    pub fn new(
        words: &'a Wording,
        constraints: &'a Constraints,
        symbols: &'a Symbols,
    ) -> Phrases<'a> {
        Phrases { namer: Namer { words, board: constraints.board(), symbols }, constraints }
    }

    /// One of the lessons' texts.
    pub fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.words.fill(&format!("lessons.{key}"), values)
    }

    pub fn list(&self, items: impl IntoIterator<Item = impl Display>, joint: Joint) -> String {
        self.words.list(items, joint)
    }

    /// That a square `is`, or `is-not`, a digit. It stays on one line.
    pub fn claim(&self, key: &str, square: Square, digit: u8) -> String {
        self.say(key, &[("square", &self.square(square)), ("digit", &self.digit(digit))])
            .replace(' ', "\u{A0}")
    }

    /// Lines by their numbers. Any other house is `shaded`, `one` of its kind, or `its` own.
    pub fn houses(&self, ids: &[usize], how: &str) -> String {
        let houses: Vec<_> = ids.iter().map(|&id| &self.board.houses()[id]).collect();
        self.lines(&houses).unwrap_or_else(|| match houses[..] {
            [house] => self.phrase(&format!("{}.{how}", house.kind.noun()), &[]),
            _ => self.phrase("shaded-houses", &[("count", &houses.len())]),
        })
    }

    pub fn shaded(&self, house: usize) -> String {
        self.houses(&[house], "shaded")
    }

    /// The word for a tally in the keys of the wording.
    pub fn kind_of(&self, tally: usize) -> &'static str {
        self.constraints.tallies[tally].kind.noun()
    }

    /// One way to fill a tally, whose digits rise.
    pub fn way(&self, tally: usize, digits: &[u8]) -> String {
        let fixed = |text: String| text.replace(' ', "\u{A0}");
        match (self.constraints.tallies[tally].arithmetic(), digits) {
            (Arithmetic::Sandwich(_), []) => "0".into(),
            (Arithmetic::Sum(_) | Arithmetic::Sandwich(_), _) => fixed(arithmetic(digits, "+")),
            (
                Arithmetic::View(_) | Arithmetic::Series | Arithmetic::Cage(Operator::Hidden, _),
                _,
            ) => self.row(digits),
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

    /// `2-1-4`, which stays on one line.
    pub fn row(&self, digits: &[u8]) -> String {
        digits.iter().map(u8::to_string).collect::<Vec<_>>().join("-\u{2060}")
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
        ship.map_or(String::new(), |ship| self.namer.ship(ship.length, ship.digits.as_deref()))
    }
}
