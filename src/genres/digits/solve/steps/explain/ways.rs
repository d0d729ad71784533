//! Listing the ways to fill some squares, as briefly as will show a step's result.

use super::Teller;
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::constraints::{Arithmetic, Tally};
use crate::genres::digits::solve::steps::Reason;
use crate::names::list;
use crate::puzzle::{Operator, Square};

/// The most sets of digits that a sentence lists, and the most ways with their order.
const MOST_SETS: usize = 24;
const MOST_ORDERS: usize = 10;

pub(super) struct Ways {
    pub squares: Vec<Square>,
    /// A lane for each square. One that is a combination may have several digits in a lane.
    pub ways: Vec<Lanes>,
    pub spelling: Spelling,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// `1+2+4`.
    Joined(&'static str),
    /// `5−3`: two digits in either order.
    Apart(&'static str),
    /// `(3,5)`.
    Pair,
    /// `21435`: the order is all that matters.
    Order,
    /// `7=3+4`.
    Arrow,
    /// `3+4−2`, with so many squares added.
    Difference(usize),
}

impl Ways {
    /// Those of a whole tally or, in a sum or product, of its empty squares.
    pub fn of(teller: &Teller, tally: &Tally, ways: &[Lanes]) -> Ways {
        let spelling = match tally.arithmetic() {
            Arithmetic::Cage(operator @ (Operator::Subtract | Operator::Divide), _) => {
                Spelling::Apart(operator.sign())
            }
            Arithmetic::Cage(Operator::Hidden, _) => Spelling::Pair,
            Arithmetic::Cage(operator, _) => Spelling::Joined(operator.sign()),
            Arithmetic::Sum(_) => Spelling::Joined("+"),
            Arithmetic::View(_) => Spelling::Order,
            Arithmetic::Arrow => Spelling::Arrow,
            Arithmetic::Pair(_) | Arithmetic::Series | Arithmetic::Sandwich(_) => Spelling::Pair,
        };
        let is_whole = !matches!(spelling, Spelling::Joined(_));
        Ways::within(tally, ways, spelling, |square| is_whole || !teller.before.is_written(square))
    }

    /// Those of some squares of a tally.
    pub fn within(
        tally: &Tally,
        ways: &[Lanes],
        spelling: Spelling,
        is_listed: impl Fn(Square) -> bool,
    ) -> Ways {
        let lanes: Vec<usize> =
            (0..tally.squares.len()).filter(|&lane| is_listed(tally.squares[lane])).collect();
        let pick = |way: &Lanes| Lanes::pack(lanes.iter().map(|&lane| way.get(lane)));
        let squares = lanes.iter().map(|&lane| tally.squares[lane]).collect();
        Ways { squares, ways: ways.iter().map(pick).collect(), spelling }
    }

    /// How many squares come before the sign that parts a way, if one does.
    fn split(&self) -> usize {
        match self.spelling {
            Spelling::Arrow => 1,
            Spelling::Difference(added) => added,
            _ => self.squares.len(),
        }
    }

    fn is_ordered(&self, way: Lanes) -> bool {
        way.iter().take(self.squares.len()).all(|digits| !digits.is_open())
    }

    /// The digits of each way, in the order of the squares or else of size.
    fn rows(&self, in_order: bool) -> Vec<Vec<u8>> {
        let row = |&way: &Lanes| {
            let mut digits: Vec<u8> = match self.is_ordered(way) {
                true => way.digits().collect(),
                false => way.union().iter().collect(),
            };
            if !in_order && self.spelling != Spelling::Order {
                let (first, second) = digits.split_at_mut(self.split());
                first.sort_unstable();
                second.sort_unstable();
            }
            digits
        };
        let rows: std::collections::BTreeSet<Vec<u8>> = self.ways.iter().map(row).collect();
        rows.into_iter().collect()
    }

    fn spell(&self, in_order: bool) -> String {
        let join = |digits: &[u8], sign: &str| {
            digits.iter().map(u8::to_string).collect::<Vec<_>>().join(sign)
        };
        let spell = |digits: &Vec<u8>| match self.spelling {
            Spelling::Joined(sign) => join(digits, sign),
            Spelling::Apart(sign) if !in_order => format!("{}{sign}{}", digits[1], digits[0]),
            Spelling::Apart(_) | Spelling::Pair => format!("({})", join(digits, ",")),
            Spelling::Order => join(digits, ""),
            Spelling::Arrow => format!("{}={}", digits[0], join(&digits[1..], "+")),
            Spelling::Difference(added) => {
                format!("{}−{}", join(&digits[..added], "+"), join(&digits[added..], "−"))
            }
        };
        list(self.rows(in_order).iter().map(spell), "or")
    }

    /// `only 1+4 or 2+3`.
    pub fn sets(&self) -> String {
        match self.rows(false).len() {
            count if count > MOST_SETS && self.spelling == Spelling::Order => {
                format!("{count} orders")
            }
            count if count > MOST_SETS => format!("{count} sets of digits"),
            _ => format!("only {}", self.spell(false)),
        }
    }

    /// Whether the sets alone show that a square has none of some digits.
    pub fn rule_out(&self, square: Square, digits: Digits) -> bool {
        let (rows, split) = (self.rows(false), self.split());
        if self.spelling == Spelling::Order {
            return rows.len() <= MOST_SETS;
        }
        let is_first = self.squares[..split].contains(&square);
        let lacks = |row: &Vec<u8>| {
            let side = if is_first { &row[..split] } else { &row[split..] };
            side.iter().all(|&digit| !digits.has(digit))
        };
        rows.len() <= MOST_SETS && rows.iter().all(lacks)
    }
}

impl Teller<'_> {
    /// `opening`, the ways, and whatever else shows which digits the step strikes from their squares.
    pub(super) fn narrowing(&self, opening: &str, ways: &Ways) -> Vec<String> {
        let is_plain = self.step.strikes().all(|(square, digits)| ways.rule_out(square, digits));
        self.listing(opening, ways, is_plain)
    }

    /// `opening` and the ways: just their sets of digits, if those make the point.
    pub(super) fn listing(&self, opening: &str, ways: &Ways, is_plain: bool) -> Vec<String> {
        let sets = format!("{opening} {}", ways.sets());
        if is_plain {
            return vec![sets];
        }
        if ways.ways.iter().all(|&way| ways.is_ordered(way)) && ways.rows(true).len() <= MOST_ORDERS
        {
            // A clue of more than two squares is named by its first alone.
            let is_a_line = ways.squares.len() > 2
                && !matches!(
                    self.step.reason,
                    Reason::Balance { .. } | Reason::Area { .. } | Reason::Corners(_)
                );
            let order = match ways.spelling {
                Spelling::Arrow => "read from the circle",
                _ if ways.squares.is_sorted() => "in reading order",
                _ if is_a_line => "in order along it",
                _ => "in the order named",
            };
            return vec![format!("{opening} only {}, {order}", ways.spell(true))];
        }
        vec![sets, format!("fit them to {}", self.each_with_options(&ways.squares))]
    }
}
