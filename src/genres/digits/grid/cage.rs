//! Groups of squares with a target.

use crate::puzzle::{Grid, Operator, Square};

/// Connected squares whose digits make a target.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    /// In reading order.
    pub squares: Vec<Square>,
    pub operator: Operator,
    pub target: u64,
    /// Whether its digits must all differ, as in a killer.
    pub distinct: bool,
}

impl Cage {
    /// Whether the digits of a full grid make its target.
    pub fn holds(&self, grid: &Grid) -> bool {
        let digits: Vec<u8> = self.squares.iter().map(|&square| grid[square]).collect();
        self.operator.makes(&digits, self.target)
            && (!self.distinct || grid.all_differ(&self.squares))
    }
}
