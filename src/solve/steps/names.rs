//! How sentences name squares, houses, digits and clues.

use crate::names::list;
use crate::puzzle::{Digits, HouseKind, Square, symbol};
use crate::solve::constraints::Constraints;
use crate::solve::constraints::fillings::Arithmetic;
use crate::solve::state::topology::HouseId;

pub struct Names<'a>(pub &'a Constraints);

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
        let frame = board.frames().iter().rfind(|frame| frame.first_row <= id);
        let grid = frame
            .filter(|_| board.frames().len() > 1)
            .map_or(String::new(), |frame| format!(" of the {} grid", frame.name));
        match house.kind {
            HouseKind::Row => format!("row {}{grid}", row + 1),
            HouseKind::Column => format!("column {}{grid}", column + 1),
            HouseKind::Box => format!("the box at {first}"),
            HouseKind::Region => format!("the region at {first}"),
            HouseKind::Area(name) => format!("the {name} at {first}"),
            HouseKind::Line(name) => format!("the {name} from {first}"),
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
            Arithmetic::Pair(relation) => {
                format!("the {} between {}", relation.name, self.squares(&tally.squares))
            }
        }
    }

    pub fn inequalities(&self, id: usize) -> String {
        let group = &self.0.inequalities[id];
        let first = self.square(group.squares[0]);
        let topology = &self.0.topology;
        let holds_all = |&room: &HouseId| {
            group.squares.iter().all(|&square| topology.house_set(room).has(square))
        };
        match topology.boxes.clone().find(holds_all) {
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
