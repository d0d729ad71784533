//! The way through a puzzle that a person would keep: for each digit, only the steps it rests on.

use crate::genres::digits::solve::kit::*;

/// The steps up to and with each written digit. A last stretch may lead to none.
///
/// The ladder's order tries every cage before it turns to a house, and most of what it notes on
/// the way is of no use yet. Such steps are left out, and found again if a later digit needs them.
pub fn stretches<'a>(
    solver: &'a mut Solver,
    givens: &Grid,
) -> impl Iterator<Item = Vec<Deduction>> + use<'a> {
    let mut position = solver.constraints.start(givens);
    std::iter::from_fn(move || {
        let mut ahead = position.clone();
        let mut steps: Vec<Deduction> = Vec::new();
        while steps.last().is_none_or(|step| step.written().is_none()) {
            let Some(step) = solver.step(&mut ahead) else {
                position = ahead;
                return (!steps.is_empty()).then_some(steps);
            };
            steps.push(step);
        }
        // Where a hidden piece can lie rests on every candidate, so no step is then spare.
        if steps.len() == 1 || position.cover.is_some() {
            position = ahead;
        } else {
            keep_needed(&solver.constraints, &mut steps);
            steps.iter().for_each(|step| step.apply(&solver.constraints, &mut position));
        }
        Some(steps)
    })
}

/// Drops the steps that the last does not rest on, at any remove.
fn keep_needed(constraints: &Constraints, steps: &mut Vec<Deduction>) {
    let mut relied_on = Premises::none(constraints);
    steps.reverse();
    steps.retain(|step| {
        let is_needed = step.effects.iter().any(|effect| match *effect {
            Effect::Strike(square, digits) => relied_on.meet(square, digits),
            _ => true,
        });
        if is_needed {
            step.reason.premises(&mut relied_on);
        }
        is_needed
    });
    steps.reverse();
}
