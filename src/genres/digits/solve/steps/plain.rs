//! Plain moves: those that the written digits give at once, or with one kind of clue.

use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::{HIDDEN_SINGLE, singles};

/// The moves that a beginner has to choose from, until the grid is nearly full.
const CHOICES: usize = 3;

/// Whether several plain moves are on offer all the way, working from the top or from the bottom.
pub fn stays_plain(solver: &Solver, givens: &Grid, solution: &Grid) -> bool {
    [true, false].into_iter().all(|from_top| {
        let mut position = solver.constraints.start(givens);
        while position.empty > 0 {
            let moves = plain_moves(solver, &position);
            let next = if from_top { moves.iter().next() } else { moves.iter().last() };
            let Some(square) =
                next.filter(|_| moves.len() >= CHOICES.min(position.empty.div_ceil(4)))
            else {
                return false;
            };
            position.write(&solver.constraints.topology, square, Digits::only(solution[square]));
        }
        true
    })
}

/// The squares that can be filled from a position without pencil marks.
fn plain_moves(solver: &Solver, position: &Position) -> Squares {
    let topology = &solver.constraints.topology;
    let singles = singles(topology, position, solver.starts_with_hidden_singles());
    let mut moves: Squares = singles.iter().map(|single| single.square).collect();
    for rung in solver.ladder().rungs() {
        if rung.level == Level::Easy && rung.technique != HIDDEN_SINGLE {
            let mut after = position.clone();
            let _ =
                (rung.find)(&mut Scan::new(&solver.constraints, &mut after), &mut Views::default());
            let is_found =
                |square| !position.is_written(square) && !after.options(square).is_open();
            moves = moves | topology.board.squares_where(is_found);
        }
    }
    moves
}
