//! Cages that share a board with other clues, and keep clear of them.

use crate::puzzle::{Cage, Operator, Square, Squares};
use crate::rules::Site;

/// Cages in the brief's symmetry on about two fifths of the board, unless there is too little room.
pub fn cages(site: &mut Site) -> Option<Vec<Cage>> {
    let (brief, board, solution) = (site.brief, site.board, site.solution);
    let largest =
        brief.cage_limit(if brief.is_for_beginners() { 2 } else { brief.pick([3, 3, 4, 4]) });
    let wanted = site.random.between(site.share(32), site.share(46));
    let mut starts: Vec<Square> = board.squares().collect();
    site.random.shuffle(&mut starts);
    let (mut cages, mut caged) = (Vec::new(), Squares::NONE);
    for start in starts {
        let used = site.taken | caged;
        let mut group = vec![start];
        for _ in 1..site.random.between(2, largest) {
            let fringe = group.iter().flat_map(|&square| board.beside(square));
            let free: Vec<Square> =
                fringe.filter(|next| !used.has(*next) && !group.contains(next)).collect();
            group.extend(site.random.pick(&free));
        }
        let images: Vec<Vec<Square>> = brief.symmetry.images(board, &group).collect();
        let covered: Squares = images.iter().flatten().copied().collect();
        if group.len() < 2
            || covered.len() < group.len() * images.len()
            || !(covered & used).is_empty()
            || !images.iter().all(|image| solution.all_differ(image))
        {
            continue;
        }
        cages.extend(images.into_iter().map(|mut squares| {
            squares.sort();
            let target = solution.sum(&squares);
            Cage { squares, operator: Operator::Add, target, distinct: true }
        }));
        caged = caged | covered;
        if caged.len() >= wanted {
            break;
        }
    }
    cages.sort();
    (caged.len() >= site.share(20)).then_some(cages)
}
