//! Chains: one supposition, and the few plain moves by which it breaks a rule.

use super::marks::{Cause, Conflict};
use super::technique::Way;
use super::{Claim, Marks, OPEN, Technique, telling};
use crate::genres::logic::LogicBoard;
use crate::puzzle::{Level, Step};

/// The wording gives their lengths too.
pub const SHORT_CHAIN: Technique =
    Technique { name: "short-chain", level: Level::Hard, way: Way::Chain(4) };
pub const LONG_CHAIN: Technique =
    Technique { name: "long-chain", level: Level::Expert, way: Way::Chain(10) };

/// The moves that are looked at for each that a chain may have. Most lead elsewhere.
const BREADTH: usize = 4;

/// Adds the opposite of the first supposition that fails within so many moves to `claims`.
pub(super) fn find(
    board: &dyn LogicBoard,
    marks: &mut Marks,
    (rung, most): (usize, usize),
    claims: &mut Vec<Claim>,
    is_told: bool,
) -> Option<Step> {
    let (places, start, first) =
        (marks.counts.places, marks.trail.len(), marks.cursors[rung].get());
    // What follows from a supposition that comes to rest cannot fail either.
    let mut is_harmless = vec![false; 2 * places];
    for place in (first..places).chain(0..first) {
        for claim in board.suppositions().iter().map(|&value| Claim::new(place, value)) {
            if marks[place] != OPEN || is_harmless[claim.index()] {
                continue;
            }
            marks.set(claim, Cause::SUPPOSED);
            match marks.follow(board, &mut start.clone(), BREADTH * most) {
                Ok(false) => {}
                Ok(true) => {
                    marks.trail[start..].iter().for_each(|it| is_harmless[it.index()] = true)
                }
                Err(conflict) => {
                    let links = links(marks, &conflict, start);
                    let source = |claim: &Claim| marks.history[claim.place()].1.source;
                    let moves = Vec::from_iter(links.chunk_by(|a, b| source(a) == source(b)));
                    if moves.len() <= most {
                        let step = is_told
                            .then(|| telling::chain(board, marks, rung, claim, &moves, &conflict));
                        marks.undo(start);
                        marks.cursors[rung].set(place);
                        claims.push(claim.opposite());
                        return step;
                    }
                }
            }
            marks.undo(start);
        }
    }
    None
}

/// The marks after the supposition that a conflict rests on, but for those that go without saying.
fn links(marks: &Marks, conflict: &Conflict, start: usize) -> Vec<Claim> {
    let (mut needed, mut links) = (marks.culprits(conflict), Vec::new());
    for &claim in marks.trail[start + 1..].iter().rev() {
        if needed.contains(&claim.place()) {
            let (order, cause) = marks.history[claim.place()];
            needed.extend(marks.grounds(cause, order));
            links.extend(marks.rung(cause).map(|_| claim));
        }
    }
    links.reverse();
    links
}
