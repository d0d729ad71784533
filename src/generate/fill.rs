//! Filling a board at random.

use std::sync::Arc;

use super::Dice;
use crate::puzzle::{Board, Clues, Digits, Grid, Level};
use crate::solve::{Position, Solver};

/// Dead ends come in clusters, so a fresh start beats a long search.
const DEAD_ENDS: usize = 40;

/// A full grid that obeys the board's houses, unless this start runs into too many dead ends.
pub fn fill(board: &Arc<Board>, dice: &mut Dice) -> Option<Grid> {
    // No clue is in play yet, so any board gets the plain ladder's singles.
    let mut solver = Solver::new(board, &Clues::default());
    let topology = solver.rules.topology.clone();
    let mut position = solver.rules.blank();
    let mut digits: Vec<u8> = topology.digits.iter().collect();
    dice.shuffle(&mut digits);
    // Any order suits one house. The middle row meets the most houses that are not lines.
    for (&square, digit) in topology.house(topology.size / 2).iter().zip(digits) {
        position.write(&topology, square, Digits::only(digit));
    }

    let mut forks: Vec<Position> = Vec::new();
    let mut dead_ends = 0;
    while !solver.climb(&mut position, Level::Easy) {
        if position.broken {
            dead_ends += 1;
            position = forks.pop().filter(|_| dead_ends <= DEAD_ENDS)?;
            continue;
        }
        let square =
            board.squares().min_by_key(|&square| position.pencil(square).len().wrapping_sub(1))?;
        let candidates = position.pencil(square);
        let digit = Digits::only(candidates.iter().nth(dice.below(candidates.len()))?);
        forks.push(position.clone());
        forks.last_mut()?.strike(square, digit);
        position.write(&topology, square, digit);
    }
    Some(position.grid(&topology))
}
