//! Telling a puzzle from the other grids that are kept with one: its solution, a game in progress,
//! a map of regions.

use super::symbols::{self, digit, is_blank, is_given};
use crate::error::Fault;

/// Whether a grid has all the givens of another.
pub fn extends(grid: &[char], puzzle: &[char]) -> bool {
    grid.len() == puzzle.len()
        && puzzle.iter().any(|&c| is_given(c))
        && grid.iter().zip(puzzle).all(|(&a, &b)| !is_given(b) || digit(a) == digit(b))
}

pub fn is_open(grid: &[char]) -> bool {
    grid.iter().any(|&c| is_blank(c))
}

/// Whether it labels regions, cages or marked squares, so that most rows have some label twice.
pub fn is_map(grid: &[char]) -> bool {
    let side = grid.len().isqrt();
    let repeats =
        |row: &&[char]| (1..side).any(|at| !is_blank(row[at]) && row[..at].contains(&row[at]));
    // The rows of joined grids repeat digits too.
    let may_be_joined = side > 9 && symbols::highest(grid) <= 9;
    !may_be_joined && grid.chunks(side.max(1)).filter(repeats).count() * 2 > side
}

/// Whether it is a player's digits for a puzzle, with its givens or without.
pub fn is_progress(grid: &[char], puzzle: &[char]) -> bool {
    let side = grid.len().isqrt();
    let pairs = || grid.iter().copied().zip(puzzle.iter().copied());
    // Small puzzles often fit into each other's gaps by chance.
    let fills_gaps = || side >= 8 && pairs().all(|(a, b)| !is_given(a) || !is_given(b));
    let has_no_clash = || {
        let both = Vec::from_iter(pairs().map(|(a, b)| if is_given(a) { a } else { b }));
        let column = |at| both.iter().copied().skip(at).step_by(side);
        !both.chunks(side).any(|row| symbols::repeats(row.iter().copied()))
            && !(0..side).any(|at| symbols::repeats(column(at)))
    };
    grid.len() == puzzle.len()
        && is_open(grid)
        && puzzle.iter().any(|&c| is_given(c))
        && pairs().any(|(a, b)| is_given(a) && !is_given(b))
        && (extends(grid, puzzle) || fills_gaps())
        && has_no_clash()
}

/// Whether it is a smaller grid with clues round it, so that it lacks its corners and two digits.
pub fn has_rim(grid: &[char]) -> bool {
    let side = grid.len().isqrt();
    let is_rim = |at: &usize| [at / side, at % side].iter().any(|&it| it == 0 || it == side - 1);
    let clues = (0..grid.len()).filter(is_rim).filter(|&at| is_given(grid[at])).count();
    let may_be_joined = side > 9 && symbols::highest(grid) == 9;
    [0, side - 1, grid.len() - side, grid.len() - 1].iter().all(|&at| is_blank(grid[at]))
        && symbols::highest(grid) + 2 <= side
        && clues >= side - 2
        && !may_be_joined
}

pub fn progress() -> Fault {
    let cause = "this grid seems to be a player's digits for the puzzle before it";
    Fault::new(cause, "take it out; if it is a puzzle of its own, move it away from that one")
}

pub fn map() -> Fault {
    Fault::new(
        "this grid seems to be a map of regions, cages or marks, and no puzzle",
        "a jigsaw is its givens, and then a map with as many regions as rows; other clues, and logic \
         puzzles, need a JSON record",
    )
}

pub fn rim() -> Fault {
    let cause = "this seems to be a smaller grid with clues round it, as in skyscrapers";
    Fault::new(cause, "write the puzzle as a JSON record")
}

pub fn empty() -> Fault {
    let cause = "this grid has no digits, so its clues must be in some other form";
    Fault::new(cause, "write the puzzle as a JSON record, or take the grid out")
}
