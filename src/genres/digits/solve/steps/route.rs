//! The way through a puzzle that a person would keep: for each digit, only the steps it rests on.

use super::premises::premises;
use super::{Effect, Step};
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::{Constraints, Solver};
use crate::puzzle::Grid;

/// The steps up to and with each written digit. A last stretch may lead to none.
///
/// The ladder's order tries every cage before it turns to a house, and most of what it notes on
/// the way is of no use yet. Such steps are left out, and found again if a later digit needs them.
pub fn stretches<'a>(
    solver: &'a mut Solver,
    givens: &Grid,
) -> impl Iterator<Item = Vec<Step>> + use<'a> {
    let mut position = solver.constraints.start(givens);
    std::iter::from_fn(move || {
        let mut ahead = position.clone();
        let mut steps: Vec<Step> = Vec::new();
        while steps.last().is_none_or(|step| step.written().is_none()) {
            let Some(step) = solver.step(&mut ahead) else {
                position = ahead;
                return (!steps.is_empty()).then_some(steps);
            };
            steps.push(step);
        }
        // Where a ship can lie rests on every candidate, so with a fleet no step is spare.
        if steps.len() == 1 || position.sea.is_some() {
            position = ahead;
        } else {
            keep_needed(&solver.constraints, &mut steps);
            steps.iter().for_each(|step| step.apply(&solver.constraints, &mut position));
        }
        Some(steps)
    })
}

/// Drops the steps that the last does not rest on, at any remove.
fn keep_needed(constraints: &Constraints, steps: &mut Vec<Step>) {
    let mut relied_on = vec![Digits::NONE; constraints.topology.square_count];
    steps.reverse();
    steps.retain(|step| {
        let is_needed = step.effects.iter().any(|effect| match *effect {
            Effect::Strike(square, digits) => relied_on[square.index()].meets(digits),
            _ => true,
        });
        if is_needed {
            premises(constraints, step, &mut |squares, digits| {
                squares.iter().for_each(|square| relied_on[square.index()] |= digits)
            });
        }
        is_needed
    });
    steps.reverse();
}
