//! Cages that share a board with other clues, and keep clear of them.

use crate::genres::digits::grid::{Cage, Squares};
use crate::genres::digits::rules::Attempt;
use crate::puzzle::{Operator, Square};
use crate::sorting::Sortable;

/// Cages in the goal's symmetry on about two fifths of the board, unless there is too little room.
pub fn cages(attempt: &mut Attempt) -> Option<Vec<Cage>> {
    let (goal, board, solution) = (attempt.goal, attempt.board, attempt.solution);
    let largest =
        goal.cage_limit(if goal.is_for_beginners() { 2 } else { goal.pick([3, 3, 4, 4]) });
    let wanted = attempt.random.between(attempt.share(32), attempt.share(46));
    let mut starts: Vec<Square> = board.squares().collect();
    attempt.random.shuffle(&mut starts);
    let (mut cages, mut caged) = (Vec::new(), Squares::NONE);
    for start in starts {
        let used = attempt.taken | caged;
        let mut group = vec![start];
        for _ in 1..attempt.random.between(2, largest) {
            let fringe = group.iter().flat_map(|&square| board.beside(square));
            let free: Vec<Square> =
                fringe.filter(|next| !used.has(*next) && !group.contains(next)).collect();
            group.extend(attempt.random.pick(&free));
        }
        let images: Vec<Vec<Square>> = goal.symmetry.images(board, &group).collect();
        let covered: Squares = images.iter().flatten().copied().collect();
        if group.len() < 2
            || covered.len() < group.len() * images.len()
            || !(covered & used).is_empty()
            || !images.iter().all(|image| solution.all_differ(image))
        {
            continue;
        }
        cages.extend(images.into_iter().map(|mut squares| {
            squares.order();
            let target = solution.sum(&squares);
            Cage { squares, operator: Operator::Add, target, distinct: true }
        }));
        caged = caged | covered;
        if caged.len() >= wanted {
            break;
        }
    }
    cages.order();
    (caged.len() >= attempt.share(20)).then_some(cages)
}
