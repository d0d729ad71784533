//! Choosing the steps to tell: none that is spare, and each as a person would pencil it in.

use super::hint::shortest;
use super::route::stretches;
use super::trail::{Trail, walk};
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::FREE_SQUARE;
use crate::sorting::Sortable;

/// About the length of the phrases that fill a paragraph.
const PARAGRAPH: usize = 30;

/// Steps, each with the position before it.
pub type Told = Vec<(Deduction, Position)>;

/// The solution as far as the ladder goes, in only the steps that some part of the answer rests on.
pub fn tell(solver: &mut Solver, givens: &Grid) -> Told {
    let route: Vec<Deduction> = stretches(solver, givens).flatten().collect();
    let (constraints, start) = (&solver.constraints, solver.constraints.start(givens));
    let mut trail = Trail::new(constraints);
    trail.trace(&walk(constraints, &start, route), Effect::is_found);
    retell(constraints, &start, trail.steps())
}

/// The shortest way from a player's position to one more part of the answer, by the easiest rungs
/// that find one. It has no steps where the ladder has run out.
pub fn onward(solver: &mut Solver, position: &Position) -> Told {
    let free = solver.step_with(&mut position.clone(), |rung| rung.technique == FREE_SQUARE);
    let steps = free.map(|step| vec![step]).or_else(|| Some(shortest(solver, position)?.0));
    retell(&solver.constraints, position, steps.unwrap_or_default())
}

/// Steps from a position, of which none is spare, each rounded off.
fn retell(constraints: &Constraints, start: &Position, needed: Vec<Deduction>) -> Told {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    for step in needed {
        for step in rounded(constraints, &position, step) {
            steps.push((step.clone(), position.clone()));
            step.apply(constraints, &mut position);
        }
    }
    // What rounding a step off has added may leave another with nothing to do.
    let mut trail = Trail::new(constraints);
    for (step, before) in steps.into_iter().rev() {
        if step.effects.iter().any(|effect| effect.is_found()) || !trail.spares(&step.effects) {
            trail.keep(step, &before);
        }
    }
    walk(constraints, start, trail.steps())
}

/// A step with all that it shows, unless that takes longer to tell.
fn rounded(constraints: &Constraints, before: &Position, mut needed: Deduction) -> Vec<Deduction> {
    // An earlier step that was rounded off may have done some of this one's work, or all.
    needed.effects.retain_mut(|effect| match effect {
        Effect::Strike(square, digits) => {
            *digits &= before.pencil(*square);
            !digits.is_empty()
        }
        Effect::Cover(square) | Effect::Bare(square) => {
            before.cover.as_ref().is_some_and(|cover| cover.unknown.has(*square))
        }
        _ => true,
    });
    if needed.effects.is_empty() {
        return Vec::new();
    }
    let whole = needed.redo(constraints, before).filter(|_| needed.written().is_none());
    let Some(whole) = whole else { return vec![needed] };
    let paragraphs = |step: &Deduction| {
        let at = step.at(constraints, before);
        let said = [step.reason.why(&at), at.result()].concat();
        said.iter().map(Phrase::length).sum::<usize>().div_ceil(PARAGRAPH)
    };
    let is_needed = |effect: &Effect| {
        needed.effects.contains(effect)
            || effect.square().is_some_and(|at| needed.changed().has(at))
    };
    let same_squares = whole.with(whole.effects.iter().copied().filter(is_needed).collect());
    let choices = [whole, same_squares, needed.clone()].into_iter();
    let mut step =
        choices.filter(|it| !it.effects.is_empty()).min_by_key(paragraphs).unwrap_or(needed);
    if !step.reason.is_piecemeal() {
        return vec![step];
    }
    step.effects.order_by_key(|effect| effect.square());
    let (mut steps, mut rest) = (Vec::new(), &step.effects[..]);
    while !rest.is_empty() {
        let count = (2..=rest.len()).rfind(|&it| paragraphs(&step.with(rest[..it].into())) == 1);
        let (first, later) = rest.split_at(count.unwrap_or(1));
        steps.push(step.with(first.into()));
        rest = later;
    }
    steps
}
