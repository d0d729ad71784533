//! Digging clues: a rule's pieces are taken away while the level's rungs still finish.

use super::standards::{Judge, earns};
use crate::random::Random;
use crate::rules::{Pieces, Puzzle};
use crate::solve::Solver;

/// How often a miss is mended, by putting some pieces back and taking others away.
const ROUNDS: usize = 12;
const PUT_BACK: usize = 5;

/// The puzzle with so many pieces of its rule at place `at`, none of them wholly on givens.
pub fn pieces(
    mut puzzle: Puzzle,
    at: usize,
    count: &Pieces,
    judge: &Judge,
    random: &mut Random,
) -> Option<Puzzle> {
    let (all, level) = (puzzle.clues[at].clone(), judge.brief.level());
    let pieces = all.pieces();
    let is_useful = |&piece: &usize| pieces[piece].iter().any(|&square| puzzle.givens[square] == 0);
    let mut kept: Vec<usize> = (0..pieces.len()).filter(is_useful).collect();
    let mut spare: Vec<usize> = Vec::new();
    let least = random.between(*count.floor.start(), *count.floor.end());
    let ladder = puzzle.solver().ladder().clone();
    let solver_with = |puzzle: &mut Puzzle, kept: &[usize]| {
        let mut is_kept = vec![false; pieces.len()];
        kept.iter().for_each(|&piece| is_kept[piece] = true);
        puzzle.set_clues(at, all.keeping(&|piece| is_kept[piece]));
        Solver::new(puzzle.constraints(), ladder.clone())
    };

    random.shuffle(&mut kept);
    for _ in 0..=ROUNDS {
        for piece in kept.clone() {
            if kept.len() <= least {
                break;
            }
            let fewer: Vec<usize> = kept.iter().copied().filter(|&other| other != piece).collect();
            let mut solver = solver_with(&mut puzzle, &fewer);
            let mut position = solver.constraints.start(&puzzle.givens);
            // Once its squares are written, a piece has nothing more to tell but about a fleet.
            let is_spare = match position.sea {
                None => solver.climb_to(&mut position, level, &pieces[piece]),
                Some(_) => solver.climb(&mut position, level),
            };
            if is_spare {
                kept = fewer;
                spare.push(piece);
            }
        }
        let mut solver = solver_with(&mut puzzle, &kept);
        if (*count.floor.start()..=count.most).contains(&kept.len())
            && earns(&mut solver, &puzzle.givens, level)
            && judge.accepts(&puzzle)
        {
            return Some(puzzle);
        }
        // The old pieces are tried first, so that the new ones take their place.
        random.shuffle(&mut kept);
        for _ in 0..PUT_BACK.min(spare.len()) {
            kept.push(spare.swap_remove(random.below(spare.len())));
        }
    }
    None
}
