//! Where on a board a rule or a step looks, and what that is called.

use crate::genres::board::{Rectangle, squares};
use crate::puzzle::{Joint, Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    /// From one to another that runs the same way.
    Lines(usize, usize),
    Square(usize),
    /// By one of its squares. A step must add the others.
    Region(usize),
    /// A corner between squares, by its row and column.
    Point(usize, usize),
}

impl Place {
    pub fn name(self, grid: Rectangle) -> Phrase {
        match self {
            Place::Line(line) if line < grid.rows => say!("hints.row", row = line + 1),
            Place::Line(line) => say!("hints.column", column = line + 1 - grid.rows),
            Place::Lines(first, last) if first == last => Place::Line(first).name(grid),
            Place::Lines(first, last) => {
                let start = grid.parallel(first).start;
                let numbers = Joint::And.of((first..=last).map(|line| line + 1 - start));
                say!(if start == 0 { "name.rows" } else { "name.columns" }, numbers)
            }
            Place::Square(square) => Phrase::at(square),
            Place::Region(square) => say!("name.region.at", square = Phrase::at(square)),
            Place::Point(row, column) => {
                let square =
                    Phrase::at(grid.at(row.min(grid.rows - 1), column.min(grid.columns - 1)));
                let down = if row < grid.rows { "top" } else { "bottom" };
                let across = if column < grid.columns { "left" } else { "right" };
                say!(format!("name.corner.{down}-{across}"), square)
            }
        }
    }

    pub fn squares(self, grid: Rectangle) -> Vec<usize> {
        match self {
            Place::Line(line) => grid.line(line).collect(),
            Place::Lines(first, last) => (first..=last).flat_map(|line| grid.line(line)).collect(),
            Place::Square(square) | Place::Region(square) => vec![square],
            Place::Point(row, column) => {
                let round = [(-1, -1), (-1, 0), (0, -1), (0, 0)].into_iter();
                round.filter_map(|offset| grid.shifted((row, column), offset)).collect()
            }
        }
    }
}

impl Rectangle {
    /// The squares of a line that a mask has.
    pub fn picked(self, line: usize, mask: u64) -> impl Iterator<Item = usize> + Clone {
        super::bits(mask).map(move |at| self.along(line, at))
    }
}

impl Phrase {
    /// All of some places.
    pub fn each(places: impl IntoIterator<Item = usize>) -> Phrase {
        Joint::And.of(squares(places))
    }

    /// Any of them.
    pub fn any(places: impl IntoIterator<Item = usize>) -> Phrase {
        Joint::Or.of(squares(places))
    }
}
