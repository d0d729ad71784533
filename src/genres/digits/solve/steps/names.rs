//! How sentences name squares, houses, digits and clues.

use crate::genres::digits::grid::{Digits, HouseKind};
use crate::genres::digits::solve::constraints::Constraints;
use crate::genres::digits::solve::constraints::fillings::Arithmetic;
use crate::genres::digits::solve::state::topology::HouseId;
use crate::names::list;
use crate::puzzle::{Square, symbol};

pub struct Names<'a>(pub &'a Constraints);

pub fn digits(digits: Digits, joint: &str) -> String {
    list(digits.iter().map(symbol), joint)
}

pub fn parity(digits: Digits) -> &'static str {
    if digits == Digits::ODD { "odd" } else { "even" }
}

/// What is drawn in a square of that parity.
pub fn mark(parity: Digits) -> &'static str {
    if parity == Digits::ODD { "ring" } else { "frame" }
}

impl Names<'_> {
    /// The mark of a square that holds these digits, and the word for them.
    pub fn parity_words(&self, digits: Digits) -> [&'static str; 2] {
        [mark(digits), parity(digits)]
    }

    pub fn square(&self, square: Square) -> String {
        self.0.topology.board.name(square)
    }

    pub fn squares(&self, squares: &[Square]) -> String {
        list(squares.iter().map(|&square| self.square(square)), "and")
    }

    pub fn either_square(&self, squares: &[Square]) -> String {
        list(squares.iter().map(|&square| self.square(square)), "or")
    }

    pub fn house(&self, id: HouseId) -> String {
        let house = &self.0.topology.board.houses()[id];
        let (noun, first) = (house.kind.noun(), self.square(house.squares[0]));
        self.lines(&[id]).unwrap_or_else(|| match house.kind {
            HouseKind::Line(_) => format!("the {noun} from {first}"),
            _ => format!("the {noun} at {first}"),
        })
    }

    /// `rows 1, 2 and 3`, or each by its name.
    pub fn houses(&self, ids: &[HouseId]) -> String {
        self.lines(ids).unwrap_or_else(|| list(ids.iter().map(|&id| self.house(id)), "and"))
    }

    fn lines(&self, ids: &[HouseId]) -> Option<String> {
        let board = &self.0.topology.board;
        let houses: Vec<_> = ids.iter().map(|&id| &board.houses()[id]).collect();
        let (numbers, frame) = board.line_numbers(&houses)?;
        let (noun, plural) = (houses[0].kind.noun(), if ids.len() > 1 { "s" } else { "" });
        let grid = frame.map_or(String::new(), |frame| format!(" of the {} grid", frame.name));
        Some(format!("{noun}{plural} {}{grid}", list(numbers, "and")))
    }

    pub fn tally(&self, id: usize) -> String {
        let tally = &self.0.tallies[id];
        let first = self.square(tally.squares[0]);
        let line = || self.0.line_of(tally).map_or(String::new(), |line| self.house(line));
        match tally.arithmetic() {
            Arithmetic::Cage(_, total) if tally.kind.is_run() => {
                format!("the {total} {} from {first}", tally.kind.noun())
            }
            Arithmetic::Sum(total) => format!("the {total} diagonal from {first}"),
            Arithmetic::Series => format!("the renban line from {first}"),
            Arithmetic::Sandwich(sum) => format!("the sandwich of {sum} in {}", line()),
            Arithmetic::View(clues) => {
                let row = |at: usize| self.0.board().position(tally.squares[at]).0;
                let sides = if row(0) == row(1) { ["left", "right"] } else { ["top", "bottom"] };
                let given = clues.into_iter().zip(sides).filter(|&(clue, _)| clue != 0);
                let views = given.map(|(clue, side)| format!("{clue} from the {side}"));
                format!("{} (showing {})", line(), list(views, "and"))
            }
            Arithmetic::Cage(operator, target) => {
                format!("the {target}{} cage at {first}", operator.sign())
            }
            Arithmetic::Arrow => format!("the arrow from {first}"),
            Arithmetic::Pair(relation) => {
                format!("the {} between {}", relation.name, self.squares(&tally.squares))
            }
        }
    }

    pub fn inequalities(&self, id: usize) -> String {
        let group = &self.0.inequalities[id];
        let first = self.square(group.squares[0]);
        let topology = &self.0.topology;
        match topology.room_holding(&group.squares) {
            _ if group.is_path => format!("the thermometer from {first}"),
            _ if group.pairs.len() == 1 => {
                format!("the sign between {}", self.squares(&group.squares))
            }
            Some(room) => format!("the signs of {}", self.house(room)),
            None => format!("the signs that run from {first}"),
        }
    }

    pub fn ship(&self, id: usize) -> String {
        let Some(ship) = self.0.fleet.as_ref().map(|fleet| &fleet.ships[id]) else {
            return String::new();
        };
        match &ship.digits {
            Some(digits) => {
                format!(
                    "the ship {}",
                    digits.iter().map(u8::to_string).collect::<Vec<_>>().join("-")
                )
            }
            None => format!("a blank ship of length {}", ship.length),
        }
    }

    /// A straight run of squares, by its ends.
    pub fn run(&self, squares: &[Square]) -> String {
        match *squares {
            [first, .., last] => format!("{}–{}", self.square(first), self.square(last)),
            _ => self.squares(squares),
        }
    }
}
