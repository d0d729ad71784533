//! A position that has served another board is as good as a new one.

use super::*;
use crate::genres::digits::solve::Forks;

#[test]
fn what_another_board_left_behind_changes_nothing() {
    let largest = samples().max_by_key(|graded| graded.puzzle.board.square_count()).unwrap();
    let solver = largest.puzzle.solver();
    // One leaves candidates everywhere, and the other ink in every square and house.
    let used = [solver.constraints.blank(), solver.constraints.start(&largest.solution.grid)];
    for graded in samples() {
        let mut solver = graded.puzzle.solver();
        let start = solver.constraints.start(&graded.puzzle.givens);
        let mut outcome = |position: &mut Position| {
            let is_solved = solver.climb(position, Level::Medium);
            (is_solved, position.broken, options(&graded.puzzle, position))
        };
        let expected = outcome(&mut start.clone());
        for used in &used {
            let mut forks = Forks::new(used);
            forks.fork();
            forks.restart(&start);
            assert_eq!(outcome(forks.fork().1), expected, "{}", graded.puzzle.rules);
            forks.pop();
            assert_eq!(outcome(forks.top()), expected, "{}", graded.puzzle.rules);
        }
    }
}
