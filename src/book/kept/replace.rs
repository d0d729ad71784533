//! New puzzles in place of some of a book's, each of like score.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow::{Break, Continue};

use crate::book::seen::{Seen, Traces};
use crate::book::supply::supply;
use crate::error::{Error, ErrorKind};
use crate::generate::{Request, Seed};
use crate::puzzle::{Graded, Grid};
use crate::sorting::set_of;
use crate::spec::Order;
use crate::workers::Workers;

/// A score within one part in so many is as good as the same.
const NEAR: u32 = 30;

/// The puzzles that are looked at, besides a few for each that is wanted.
const DRAWS: usize = 200;

/// A puzzle of one kind for each of these scores, none of which is in `seen`. As far as it can, it
/// passes over those that have one of the `shunned` solutions.
pub fn like(
    request: &Request,
    scores: &[u32],
    shunned: &HashSet<&Grid>,
    (seed, seen): (&Seed, &mut Seen),
    workers: &Workers,
) -> Result<Vec<Graded>, Error> {
    let mut wanted: BTreeSet<(u32, usize)> = set_of(scores.iter().copied().zip(0..));
    let (mut chosen, mut spare) = (vec![None; scores.len()], Vec::new());
    let draws = [Order { request: request.clone(), count: DRAWS + 4 * scores.len() }];
    let drawn = supply(&draws, seed, &mut seen.clone(), Some(workers), |_, graded| {
        let is_shunned =
            shunned.contains(&graded.solution.grid) || seen.answer_uses(Traces::of(&graded)) > 0;
        let score = graded.rating.score;
        let is_near = |it: &(u32, usize)| !is_shunned && it.0.abs_diff(score) <= it.0 / NEAR;
        match nearest(&wanted, score).filter(is_near) {
            Some(met) => {
                wanted.remove(&met);
                chosen[met.1] = Some(graded);
            }
            None => spare.push((is_shunned, Some(graded))),
        }
        if wanted.is_empty() { Break(()) } else { Continue(()) }
    });
    // A small grid may run out, and still have given enough.
    if let Err(error) = drawn
        && (error.kind() == ErrorKind::Cancelled || spare.len() < wanted.len())
    {
        return Err(error);
    }
    let mut pools = [BTreeSet::new(), BTreeSet::new()];
    for (at, (is_shunned, graded)) in spare.iter().enumerate() {
        pools[usize::from(*is_shunned)].extend(graded.iter().map(|it| (it.rating.score, at)));
    }
    for (score, place) in wanted {
        let best = pools.iter_mut().find_map(|pool| pool.take(&nearest(pool, score)?));
        chosen[place] = best.and_then(|(_, at)| spare[at].1.take());
    }
    let chosen = Vec::from_iter(chosen.into_iter().flatten());
    chosen.iter().for_each(|graded| seen.note(Traces::of(graded)));
    Ok(chosen)
}

fn nearest(scores: &BTreeSet<(u32, usize)>, score: u32) -> Option<(u32, usize)> {
    let around = [scores.range(..(score, 0)).next_back(), scores.range((score, 0)..).next()];
    around.into_iter().flatten().copied().min_by_key(|it| it.0.abs_diff(score))
}
