//! Filling a board at random.

use crate::genres::digits::grid::Digits;
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::techniques::HIDDEN_SINGLE;
use crate::genres::digits::solve::{Constraints, Forks, Ladder, Position, Solver};
use crate::puzzle::{Grid, Level, Solution, Square};
use crate::random::Random;

/// Dead ends come in clusters, so a fresh start beats a long search.
const DEAD_ENDS: usize = 40;

/// A full grid that obeys the board and the clues that are laid first, unless this start runs into
/// too many dead ends.
pub fn fill(puzzle: &Puzzle, random: &mut Random) -> Option<Grid> {
    let laid = puzzle.clues.iter().filter(|clues| clues.profile().is_laid_first);
    let mut constraints = Constraints::new(&puzzle.board);
    laid.clone().for_each(|clues| clues.constrain(&mut constraints));
    let profiles = laid.clone().map(|clues| clues.profile());
    let rungs = profiles.flat_map(|it| it.rungs[..=it.fills_up_to.rank()].concat());
    let rungs = std::iter::once(HIDDEN_SINGLE).chain(rungs);
    let mut solver =
        Solver::new(constraints, Ladder::new(rungs.map(|technique| (technique, Level::Easy))));

    let topology = solver.constraints.topology.clone();
    let mut position = solver.constraints.blank();
    if solver.constraints.are_plain() && !puzzle.board.frames().is_empty() {
        let mut digits: Vec<u8> = topology.digits.iter().collect();
        random.shuffle(&mut digits);
        // Any order suits one house. The middle row meets the most houses that are not lines.
        for (&square, digit) in topology.house(topology.size / 2).iter().zip(digits) {
            position.write(&topology, square, Digits::only(digit));
        }
    }
    let dead_ends = if puzzle.rules.is_named() { DEAD_ENDS } else { 10 * DEAD_ENDS };
    let at_random =
        |_, candidates: Digits| candidates.iter().nth(random.below(candidates.len())).unwrap_or(1);
    let mut forks = Forks::new(&position);
    // The last squares are written as singles, with no look at the clues. If that were not a dead
    // end like any other, a seed's grid would depend on the order of deductions.
    let holds = |full: &Position| {
        let solution = Solution::from(full.grid(&topology));
        laid.clone().all(|clues| clues.holds(&puzzle.board, &solution))
    };
    Some(complete(&mut solver, &mut forks, dead_ends, at_random, holds)?.grid(&topology))
}

/// Fills the rest of a board by the easy rungs, trying the digits that `choose` picks. It starts
/// from the top of `forks`, which ends with the full position on top.
pub fn complete<'a>(
    solver: &mut Solver,
    forks: &'a mut Forks,
    mut dead_ends: usize,
    mut choose: impl FnMut(Square, Digits) -> u8,
    holds: impl Fn(&Position) -> bool,
) -> Option<&'a Position> {
    let start = forks.depth();
    while !(solver.climb(forks.top(), Level::Easy) && holds(forks.top())) {
        let (topology, top) = (&solver.constraints.topology, forks.top());
        if top.broken || top.is_solved() {
            dead_ends = dead_ends.checked_sub(1).filter(|_| forks.depth() > start)?;
            forks.pop();
            continue;
        }
        let square = top.tightest(topology)?;
        let digit = Digits::only(choose(square, top.pencil(square)));
        let (refused, taken) = forks.fork();
        refused.strike(square, digit);
        taken.write(topology, square, digit);
    }
    Some(forks.top())
}
