//! Squares as f-puzzles names them, which may lie just outside the grid.

use serde::{Deserialize, Serialize};

/// Its row and column, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct RowCol(pub i32, pub i32);

/// The ways that a little killer's arrow can point, in rows and columns.
pub const DIRECTIONS: [(&str, i32, i32); 4] =
    [("DR", 1, 1), ("DL", 1, -1), ("UR", -1, 1), ("UL", -1, -1)];

pub const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

impl RowCol {
    /// The places along one side of a grid, in the order of a record's clues.
    pub fn along(side: &str, size: i32) -> impl Iterator<Item = RowCol> {
        (1..=size).map(move |at| match side {
            "top" => RowCol(0, at),
            "bottom" => RowCol(size + 1, at),
            "left" => RowCol(at, 0),
            _ => RowCol(at, size + 1),
        })
    }

    pub fn is_inside(self, size: i32) -> bool {
        (1..=size).contains(&self.0) && (1..=size).contains(&self.1)
    }

    /// The squares after it in some direction, up to the edge.
    pub fn ray(self, down: i32, right: i32, size: i32) -> Vec<RowCol> {
        let steps = (1..).map(|step| RowCol(self.0 + step * down, self.1 + step * right));
        steps.take_while(|cell| cell.is_inside(size)).collect()
    }
}

/// The four extra regions of a windoku.
pub fn windows() -> [Vec<RowCol>; 4] {
    let window = |(top, left)| (0..9).map(|at| RowCol(top + at / 3, left + at % 3)).collect();
    [(2, 2), (2, 6), (6, 2), (6, 6)].map(window)
}

impl TryFrom<String> for RowCol {
    type Error = String;

    fn try_from(name: String) -> Result<RowCol, String> {
        let cell = name.trim().strip_prefix(['R', 'r']).and_then(|rest| {
            let (row, column) = rest.split_once(['C', 'c'])?;
            Some(RowCol(row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
        });
        cell.ok_or_else(|| format!("{name} is not a square"))
    }
}

impl From<RowCol> for String {
    fn from(RowCol(row, column): RowCol) -> String {
        format!("R{row}C{column}")
    }
}
