//! Hiding a fleet in a solution.

use super::fleet::{Ship, halo};
use super::{Battleship, FLEET};
use crate::genres::digits::grid::{Board, Squares};
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::puzzle::{Grid, Square};
use crate::random::Random;
use crate::sorting::Sortable;

/// Lays the fleet at random and lists `bare` of its ships without their digits.
pub fn launch(
    board: &Board,
    solution: &Grid,
    bare: usize,
    random: &mut Random,
) -> Option<Battleship> {
    let lines = &board.houses()[..2 * board.width()];
    let (mut hulls, mut barred) = (Vec::new(), Squares::NONE);
    for length in FLEET {
        let runs = lines.iter().flat_map(|line| line.squares.windows(length));
        let free: Vec<&[Square]> =
            runs.filter(|run| run.iter().all(|&square| !barred.has(square))).collect();
        let hull = random.pick(&free)?;
        barred = barred | hull.into() | halo(board, hull);
        hulls.push(hull.to_vec());
    }
    let mut fleet = listed(board, solution, &hulls);
    // The longest ship keeps its digits: it is the usual way in.
    random.shuffle(&mut fleet.ships[1..]);
    fleet.ships[1..=bare].iter_mut().for_each(|ship| ship.digits = None);
    // Sorted, so that the list says nothing of where the ships are.
    fleet.ships.order_by_key(|ship| {
        (std::cmp::Reverse(ship.length), ship.digits.is_none(), ship.digits.clone())
    });
    Some(fleet)
}

/// The fleet that lies on these squares, with all its digits.
pub fn listed(board: &Board, solution: &Grid, hulls: &[Vec<Square>]) -> Battleship {
    let ship = |hull: &Vec<Square>| Ship {
        length: hull.len(),
        digits: Some(hull.iter().map(|&square| solution[square]).collect()),
    };
    let (rows, columns) = Battleship::counts(board, hulls);
    Battleship { rows, columns, ships: hulls.iter().map(ship).collect() }
}

/// Whether the counts alone allow several fleets, so that the ships' digits have work to do.
pub fn needs_digits(fleet: &Battleship) -> bool {
    let ships = fleet.ships.iter().map(|ship| Ship { digits: None, ..*ship }).collect();
    let bare = Battleship { ships, ..fleet.clone() };
    let mut puzzle = Puzzle::new(Rules::Battleship, 9, vec![bare.into()]);
    // Bare ships lie on any digits, so any full grid will do, whatever the board of the real one.
    puzzle.givens = Grid((0..81).map(|at| (at / 9 * 3 + at / 27 + at) % 9 + 1).collect());
    puzzle.is_ambiguous()
}
