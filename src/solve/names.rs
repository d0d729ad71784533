//! How sentences name squares, houses, digits and clues.

use super::fillings::Arithmetic;
use super::rules::Rules;
use super::topology::HouseId;
use crate::puzzle::{Digits, Dot, HouseKind, Square, symbol};

pub struct Names<'a>(pub &'a Rules);

/// `a, b and c`, or with another last word.
pub fn list(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {joint} {last}", words.join(", ")) }
}

pub fn digits(digits: Digits, joint: &str) -> String {
    list(digits.iter().map(symbol), joint)
}

pub fn parity(digits: Digits) -> &'static str {
    if digits == Digits::ODD { "odd" } else { "even" }
}

impl Names<'_> {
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
        let board = &self.0.topology.board;
        let house = &board.houses()[id];
        let (row, column) = board.position(house.squares[0]);
        let first = self.square(house.squares[0]);
        let grid = match board.frames().len() {
            1 => "",
            _ => {
                let frame =
                    board.frames().iter().rposition(|frame| frame.first_row <= id).unwrap_or(0);
                [
                    " of the top left grid",
                    " of the top right grid",
                    " of the middle grid",
                    " of the bottom left grid",
                    " of the bottom right grid",
                ][frame]
            }
        };
        match house.kind {
            HouseKind::Row => format!("row {}{grid}", row + 1),
            HouseKind::Column => format!("column {}{grid}", column + 1),
            HouseKind::Box => format!("the box at {first}"),
            HouseKind::Region => format!("the region at {first}"),
            HouseKind::Window => format!("the window at {first}"),
            HouseKind::Diagonal => format!("the diagonal from {first}"),
        }
    }

    /// Houses of one kind: `rows 1, 2 and 3`, or each by its name.
    pub fn houses(&self, houses: &[HouseId]) -> String {
        let names: Vec<String> = houses.iter().map(|&house| self.house(house)).collect();
        for kind in ["row", "column"] {
            let numbers: Option<Vec<&str>> = names
                .iter()
                .map(|name| name.strip_prefix(kind)?.split_whitespace().next())
                .collect();
            if let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) {
                let grid = names[0].find(" of ").map_or("", |at| &names[0][at..]);
                return format!("{kind}s {}{grid}", list(numbers, "and"));
            }
        }
        list(names, "and")
    }

    pub fn tally(&self, id: usize) -> String {
        let tally = &self.0.tallies[id];
        let first = self.square(tally.squares[0]);
        match tally.arithmetic() {
            Arithmetic::Cage(operator, target) => {
                format!("the {target}{} cage at {first}", operator.sign())
            }
            Arithmetic::Arrow => format!("the arrow from {first}"),
            Arithmetic::Dot(dot) => {
                format!(
                    "the {} dot between {}",
                    if dot == Dot::White { "white" } else { "black" },
                    self.squares(&tally.squares)
                )
            }
        }
    }

    pub fn slope(&self, id: usize) -> String {
        let slope = &self.0.slopes[id];
        let first = self.square(slope.squares[0]);
        if slope.is_thermometer {
            format!("the thermometer from {first}")
        } else {
            format!("the signs of the box at {first}")
        }
    }

    pub fn ship(&self, id: usize) -> String {
        let Some(ship) = self.0.fleet.as_ref().map(|fleet| &fleet.ships[id]) else {
            return String::new();
        };
        match &ship.digits {
            Some(digits) => {
                format!("ship {}", digits.iter().copied().map(symbol).collect::<String>())
            }
            None => format!("a bare ship of length {}", ship.length),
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
