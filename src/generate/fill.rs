//! Filling a board at random.

use std::sync::Arc;

use super::Dice;
use crate::puzzle::{Board, Clues, Digits, Grid, Level, Square};
use crate::solve::{Position, Solver};

/// Dead ends come in clusters, so a fresh start beats a long search.
const DEAD_ENDS: usize = 40;

/// A full grid that obeys the board's houses, unless this start runs into too many dead ends.
pub fn fill(board: &Arc<Board>, dice: &mut Dice) -> Option<Grid> {
    let mut solver = Solver::new(board, &Clues::default());
    let topology = solver.rules.topology.clone();
    let mut position = solver.rules.blank();
    let mut digits: Vec<u8> = topology.digits.iter().collect();
    dice.shuffle(&mut digits);
    // Any order suits one house. The middle row meets the most houses that are not lines.
    for (&square, digit) in topology.house(topology.size / 2).iter().zip(digits) {
        position.write(&topology, square, Digits::only(digit));
    }

    let at_random =
        |_, candidates: Digits| candidates.iter().nth(dice.below(candidates.len())).unwrap_or(1);
    complete(&mut solver, position, DEAD_ENDS, at_random).map(|full| full.grid(&topology))
}

/// Fills the rest of a board that has no clues, trying the digits that `choose` picks.
pub fn complete(
    solver: &mut Solver,
    mut position: Position,
    mut dead_ends: usize,
    mut choose: impl FnMut(Square, Digits) -> u8,
) -> Option<Position> {
    let mut forks: Vec<Position> = Vec::with_capacity(16);
    while !solver.climb(&mut position, Level::Easy) {
        if position.broken {
            dead_ends = dead_ends.checked_sub(1)?;
            position = forks.pop()?;
            continue;
        }
        let topology = &solver.rules.topology;
        let square = position.tightest(topology)?;
        let digit = Digits::only(choose(square, position.pencil(square)));
        forks.push(position.clone());
        forks.last_mut()?.strike(square, digit);
        position.write(topology, square, digit);
    }
    Some(position)
}
