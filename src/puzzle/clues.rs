//! Everything printed on a board besides its givens.

use super::Square;

/// The clues of one puzzle. A variant uses one kind, but nothing relies on that.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clues {
    pub cages: Vec<Cage>,
    /// Paths along which digits rise, bulb first.
    pub thermos: Vec<Vec<Square>>,
    /// Paths whose first square, the circle, holds the sum of the others.
    pub arrows: Vec<Vec<Square>>,
    /// Neighbours, the one with the smaller digit first.
    pub less: Vec<[Square; 2]>,
    /// Where present, a border without a dot is a clue too.
    pub dots: Option<Dots>,
    pub odd: Vec<Square>,
    pub even: Vec<Square>,
    pub fleet: Option<Fleet>,
}

/// Connected squares whose digits make a target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    /// In reading order.
    pub squares: Vec<Square>,
    pub operator: Operator,
    pub target: u64,
    /// Whether its digits must all differ, as in a killer.
    pub distinct: bool,
}

impl Cage {
    /// The most squares that a cage, or an arrow with its circle, may have.
    pub const MAX_SQUARES: usize = 14;
}

/// How a cage's digits make its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Operator {
    /// The sum of any number of squares.
    Add,
    /// The difference of two squares, in either order.
    Subtract,
    /// The product of any number of squares.
    Multiply,
    /// The exact quotient of two squares, in either order.
    Divide,
    /// A single square that shows its digit.
    Equal,
}

impl Operator {
    /// The four that a calcudoku chooses among.
    pub(crate) const SIGNS: [Operator; 4] =
        [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide];

    /// The sign as printed after a target.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Operator::Add => "+",
            Operator::Subtract => "−",
            Operator::Multiply => "×",
            Operator::Divide => "÷",
            Operator::Equal => "",
        }
    }

    /// What these digits make, if the operator applies to them.
    pub(crate) fn apply(self, digits: &[u8]) -> Option<u64> {
        let values = digits.iter().map(|&digit| u64::from(digit));
        match (self, digits) {
            (Operator::Add, _) | (Operator::Equal, [_]) => Some(values.sum()),
            (Operator::Multiply, _) => Some(values.product()),
            (Operator::Subtract, &[a, b]) => Some(a.abs_diff(b).into()),
            (Operator::Divide, &[a, b]) if a.max(b).is_multiple_of(a.min(b)) => {
                Some((a.max(b) / a.min(b)).into())
            }
            _ => None,
        }
    }
}

/// Kropki dots, each on the border of two squares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dots {
    pub white: Vec<[Square; 2]>,
    pub black: Vec<[Square; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dot {
    /// The digits are consecutive.
    White,
    /// One digit is double the other.
    Black,
}

impl Dot {
    /// The dot between two digits. 1 and 2 take a black one.
    pub fn between(a: u8, b: u8) -> Option<Dot> {
        if a == 2 * b || b == 2 * a {
            Some(Dot::Black)
        } else {
            (a.abs_diff(b) == 1).then_some(Dot::White)
        }
    }
}

/// The lengths of the ships in a fleet.
pub const FLEET: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/// Hidden ships, which lie straight and never touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fleet {
    /// The number of ship squares in each row.
    pub rows: Vec<u8>,
    /// The number of ship squares in each column.
    pub columns: Vec<u8>,
    /// One for each length in [`FLEET`], in any order.
    pub ships: Vec<Ship>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    pub length: usize,
    /// The digits that it lies on, read across or down; `None` for a ship listed bare.
    pub digits: Option<Vec<u8>>,
}
