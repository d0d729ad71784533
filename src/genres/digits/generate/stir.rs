//! Stirring a grid without boxes: lines or digits change places until its clues alone fix it.

use crate::genres::digits::grid::Board;
use crate::genres::digits::rules::{Clues, Puzzle};
use crate::puzzle::{Grid, Level};
use crate::random::Random;

/// The swaps that are tried before a fresh grid is the better hope.
const SWAPS: usize = 150;

/// Keeps each swap that leaves the level's rungs no worse off, until they need no given. The puzzle
/// ends with the clues of that grid.
pub fn grid(
    puzzle: &mut Puzzle,
    clues: fn(&Board, &Grid) -> Clues,
    level: Level,
    grid: &mut Grid,
    random: &mut Random,
) -> Option<()> {
    let (board, mut solver) = (puzzle.board.clone(), puzzle.empty_solver());
    let (mut trial, mut least) = (grid.clone(), usize::MAX);
    for _ in 0..SWAPS {
        puzzle.set_clues(0, clues(&board, &trial));
        solver.reload(puzzle.constraints());
        let mut position = solver.constraints.blank();
        let is_fixed = solver.climb(&mut position, level);
        let doubt = board.squares().map(|square| position.pencil(square).len()).sum();
        if doubt <= least {
            (*grid, least) = (trial, doubt);
        }
        if is_fixed {
            return Some(());
        }
        trial = swapped(&board, grid, random);
    }
    None
}

/// The grid with two rows, two columns or two digits in each other's place.
fn swapped(board: &Board, grid: &Grid, random: &mut Random) -> Grid {
    let size = board.width();
    let (kind, one) = (random.below(3), random.below(size));
    let other = (one + 1 + random.below(size - 1)) % size;
    let swap = |of_kind: usize, at: usize| match at {
        _ if of_kind != kind => at,
        _ if at == one => other,
        _ if at == other => one,
        _ => at,
    };
    let digit = |at: usize| {
        let digit = grid.0[swap(0, at / size) * size + swap(1, at % size)];
        swap(2, usize::from(digit - 1)) as u8 + 1
    };
    Grid((0..size * size).map(digit).collect())
}
