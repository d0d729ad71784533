//! Hiding a fleet in a solution.

use std::sync::Arc;

use super::Dice;
use crate::puzzle::{Board, Clues, FLEET, Fleet, Grid, Ship, Square, Squares};
use crate::solve::{Count, Solver, count, halo};

/// Lays the fleet at random and lists `bare` of its ships without their digits.
pub fn launch(board: &Board, solution: &Grid, bare: usize, dice: &mut Dice) -> Option<Fleet> {
    let size = usize::from(board.size());
    let lines = &board.houses()[..2 * size];
    let (mut afloat, mut barred) = (Squares::NONE, Squares::NONE);
    let mut ships = Vec::new();
    for length in FLEET {
        let runs = lines.iter().flat_map(|line| line.squares.windows(length));
        let free: Vec<&[Square]> =
            runs.filter(|run| run.iter().all(|&square| !barred.has(square))).collect();
        let hull = dice.pick(&free)?;
        afloat = afloat | hull.into();
        barred = barred | afloat | halo(board, hull);
        ships.push(Ship {
            length,
            digits: Some(hull.iter().map(|&square| solution[square]).collect()),
        });
    }
    // The longest ship keeps its digits: it is the usual way in.
    dice.shuffle(&mut ships[1..]);
    ships[1..=bare].iter_mut().for_each(|ship| ship.digits = None);
    // Sorted, so that the list says nothing of where the ships are.
    ships.sort_by_key(|ship| {
        (std::cmp::Reverse(ship.length), ship.digits.is_none(), ship.digits.clone())
    });
    let mut counts = lines.iter().map(|line| (afloat & line.squares[..].into()).len() as u8);
    Some(Fleet { rows: counts.by_ref().take(size).collect(), columns: counts.collect(), ships })
}

/// Whether the counts alone allow several fleets, so that the ships' digits have work to do.
pub fn needs_digits(board: &Arc<Board>, solution: &Grid, fleet: &Fleet) -> bool {
    let ships = fleet.ships.iter().map(|ship| Ship { digits: None, ..*ship }).collect();
    let clues = Clues { fleet: Some(Fleet { ships, ..fleet.clone() }), ..Clues::default() };
    let mut solver = Solver::new(board, &clues);
    let start = solver.rules.start(solution);
    matches!(count(&mut solver, &clues, start), Count::Many(_))
}
