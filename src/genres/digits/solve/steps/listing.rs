//! Listing the ways to fill some squares, as briefly as will show a step's result.

use std::collections::BTreeSet;

use crate::genres::digits::solve::kit::*;
use crate::sorting::{Sortable, set_of};

/// The most sets of digits that are listed beside a figure, and without one; and the most orders.
pub const MOST_SHOWN: usize = 8;
const MOST_SETS: usize = 24;
const MOST_ORDERS: usize = 10;

pub struct Ways {
    pub squares: Vec<Square>,
    spelling: Spelling,
    /// The digits of each, in order of size unless their order is all that matters.
    pub sets: BTreeSet<Vec<u8>>,
    /// The same in the order of the squares, unless some way leaves that open.
    orders: Option<BTreeSet<Vec<u8>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// `1+2+4`.
    Joined(&'static str),
    /// `5−3`: two digits in either order.
    Apart(&'static str),
    /// `(3,5)`.
    Pair,
    /// `2-1-4`: the order is all that matters.
    Order,
    /// `7=3+4`.
    Arrow,
    /// `3+4−2`, with so many squares added.
    Difference(usize),
    /// `2+5`, somewhere in the line.
    Filling,
}

impl Spelling {
    /// How many of so many squares come before the sign that parts a way.
    fn split(self, squares: usize) -> usize {
        match self {
            Spelling::Arrow => 1,
            Spelling::Difference(added) => added,
            _ => squares,
        }
    }
}

impl Ways {
    /// Each way has a lane for each square. One that is a combination may have several digits in a lane.
    pub fn new(squares: &[Square], ways: &[Lanes], spelling: Spelling) -> Ways {
        let is_ordered = |way: &Lanes| way.iter().take(squares.len()).all(|it| !it.is_open());
        let set = |way: &Lanes| {
            let mut digits: Vec<u8> =
                if is_ordered(way) { way.digits().collect() } else { way.union().iter().collect() };
            if spelling != Spelling::Order {
                let split = spelling.split(digits.len());
                digits[..split].order();
                digits[split..].order();
            }
            digits
        };
        let orders = ways.iter().map(|way| is_ordered(way).then(|| way.digits().collect()));
        let sets = set_of(ways.iter().map(set));
        Ways {
            squares: squares.into(),
            spelling,
            sets,
            orders: orders.collect::<Option<Vec<_>>>().map(set_of),
        }
    }

    pub fn of(tally: &Tally, ways: &[Lanes]) -> Ways {
        let spelling = match tally.arithmetic() {
            Arithmetic::Cage(operator @ (Operator::Subtract | Operator::Divide), _) => {
                Spelling::Apart(operator.sign())
            }
            Arithmetic::Cage(Operator::Hidden, _) | Arithmetic::Series => Spelling::Joined("-"),
            Arithmetic::Cage(operator, _) => Spelling::Joined(operator.sign()),
            Arithmetic::Sum(_) => Spelling::Joined("+"),
            Arithmetic::View(_) => Spelling::Order,
            Arithmetic::Arrow => Spelling::Arrow,
            Arithmetic::Pair(_) => Spelling::Pair,
            Arithmetic::Sandwich(_) => {
                let sets = set_of(ways.iter().map(|&way| tally.sandwich(way).1.iter().collect()));
                let squares = tally.squares.to_vec();
                return Ways { squares, spelling: Spelling::Filling, sets, orders: None };
            }
        };
        Ways::new(&tally.squares, ways, spelling)
    }

    pub fn spell(&self, in_order: bool) -> Phrase {
        let join = |sign, digits: &[u8]| Phrase::terms(sign, digits.iter().copied());
        let spell = |digits: &Vec<u8>| match (self.spelling, &digits[..]) {
            (Spelling::Filling, []) => Phrase::Number(0),
            (Spelling::Filling, _) => join("+", digits),
            (Spelling::Joined(sign), _) => join(sign, digits),
            (Spelling::Apart(sign), &[small, large]) if !in_order => join(sign, &[large, small]),
            (Spelling::Apart(_) | Spelling::Pair, &[first, last]) => {
                say!("lessons.pair", first, last)
            }
            (Spelling::Arrow, [circle, shaft @ ..]) => {
                Phrase::terms("=", [Phrase::Digit(*circle), join("+", shaft)])
            }
            (Spelling::Difference(added), _) => {
                Phrase::terms("−", [join("+", &digits[..added]), join("−", &digits[added..])])
            }
            _ => join("-", digits),
        };
        let rows = self.orders.as_ref().filter(|_| in_order).unwrap_or(&self.sets);
        Joint::Or.of(rows.iter().map(|digits| spell(digits).unbroken()))
    }

    /// Whether the sets alone show that a square has none of some digits.
    fn rule_out(&self, (square, digits): (Square, Digits)) -> bool {
        let split = self.spelling.split(self.squares.len());
        let lacks = |row: &Vec<u8>| {
            let is_first = self.squares[..split].contains(&square);
            let side = if is_first { &row[..split] } else { &row[split..] };
            side.iter().all(|&digit| !digits.has(digit))
        };
        self.sets.len() <= MOST_SETS
            && self.spelling != Spelling::Filling
            && (self.spelling == Spelling::Order || self.sets.iter().all(lacks))
    }

    /// Them, and whatever else shows which digits the step strikes from their squares.
    pub fn narrowing(&self, at: &Moment, clue: Option<usize>) -> Vec<Phrase> {
        self.listing(at, clue, at.step.strikes().all(|strike| self.rule_out(strike)))
    }

    /// Those of a clue, or else those that the sentences before have left. `is_plain` if their sets
    /// of digits make the point.
    pub fn listing(&self, at: &Moment, clue: Option<usize>, is_plain: bool) -> Vec<Phrase> {
        let sentence = |table: &str, form: &str, in_order: bool| {
            let (squares, count, ways) = (&self.squares[..], self.sets.len(), self.spell(in_order));
            match clue {
                Some(id) => {
                    say!(format!("{table}.{form}"), clue = at.name_tally(id), ways, squares)
                }
                None => say!(format!("steps.left.{form}"), ways, squares, count),
            }
        };
        let sets = |most: usize| {
            let are_few = (1..=most).contains(&self.sets.len());
            sentence("lessons", if are_few { "ways" } else { "many-ways" }, false)
        };
        let has_few_orders = self.orders.as_ref().is_some_and(|it| it.len() <= MOST_ORDERS);
        let alone = match !is_plain && has_few_orders {
            true => sentence("steps", "orders", true),
            false => sets(MOST_SETS),
        };
        let more = (!is_plain && !has_few_orders).then(|| at.candidates(self.squares.clone()));
        [sets(MOST_SHOWN).or_listed(alone)].into_iter().chain(more).collect()
    }
}

impl Moment<'_> {
    /// The ways to fill a tally before the step.
    pub fn ways(&self, id: usize) -> Ways {
        let tally = &self.tallies[id];
        Ways::of(tally, &tally.ways_in(self.before).unwrap_or_default())
    }

    /// What makes a tally a poor one to list: two ways show that all must be tried.
    pub fn listing_drawbacks(&self, id: usize) -> usize {
        let is_begun = self.written(self.tallies[id].squares[..].into()) > 0;
        5 * self.ways(id).sets.len().abs_diff(2) + 8 * usize::from(is_begun)
    }
}
