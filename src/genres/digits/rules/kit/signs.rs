//! What the rules with signs between squares share.

use super::prelude::*;
use crate::puzzle::Grid;

/// The signs that a solution has on some borders, the square of the smaller digit first.
pub fn on(borders: impl Iterator<Item = [Square; 2]>, solution: &Grid) -> Vec<[Square; 2]> {
    borders.map(|[a, b]| if solution[a] < solution[b] { [a, b] } else { [b, a] }).collect()
}

pub fn hold(signs: &[[Square; 2]], solution: &Solution) -> bool {
    signs.iter().all(|&[small, large]| solution.grid[small] < solution.grid[large])
}
