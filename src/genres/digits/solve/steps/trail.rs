//! Tracing back from a step to just the earlier findings that it cannot do without.

use super::premises::premises;
use super::{Effect, Reason, Step};
use crate::genres::digits::grid::Digits;
use crate::genres::digits::solve::{Constraints, Position};

/// Steps that are wanted. Each earlier one is offered in turn, the latest first.
pub struct Trail<'a> {
    constraints: &'a Constraints,
    /// The latest first.
    kept: Vec<Kept>,
}

struct Kept {
    step: Step,
    /// Its position, less the findings that have proved spare.
    before: Position,
    /// For each square, the candidates whose absence it may rest on.
    premises: Vec<Digits>,
}

impl<'a> Trail<'a> {
    pub fn new(constraints: &'a Constraints) -> Trail<'a> {
        Trail { constraints, kept: Vec::new() }
    }

    /// Adds a step before all that it has.
    pub fn keep(&mut self, mut step: Step, before: &Position) {
        drop_spare_objections(self.constraints, &mut step, before);
        let mut relied_on = vec![Digits::NONE; self.constraints.topology.square_count];
        premises(self.constraints, &step, &mut |squares, digits| {
            squares.iter().for_each(|square| relied_on[square.index()] |= digits)
        });
        self.kept.push(Kept { step, before: before.clone(), premises: relied_on });
    }

    /// Whether its steps all follow without these findings, which they must then do without.
    pub fn spares(&mut self, effects: &[Effect]) -> bool {
        let mut changed = Vec::new();
        for (at, kept) in self.kept.iter().enumerate().rev() {
            let mut relevant =
                effects.iter().filter(|&&effect| kept.may_rest_on(effect)).peekable();
            if relevant.peek().is_some() {
                let mut before = kept.before.clone();
                relevant.for_each(|effect| effect.undo(self.constraints, &mut before));
                if !kept.step.follows(self.constraints, &before) {
                    return false;
                }
                changed.push((at, before));
            }
        }
        changed.into_iter().for_each(|(at, before)| self.kept[at].before = before);
        true
    }

    /// A step with only the effects that are wanted for themselves or that its steps rest on.
    pub fn needed_of(&mut self, step: &Step, is_wanted: impl Fn(Effect) -> bool) -> Option<Step> {
        if !step.effects.iter().any(|&effect| is_wanted(effect)) && self.spares(&step.effects) {
            return None;
        }
        // A ship is found whole or not at all.
        if step.effects.iter().any(|effect| matches!(effect, Effect::Moor(..))) {
            return Some(step.clone());
        }
        let needed = |&effect: &Effect| match effect {
            _ if is_wanted(effect) => Some(effect),
            _ if self.spares(&[effect]) => None,
            Effect::Strike(square, digits) if digits.is_open() => {
                let is_needed =
                    |&digit: &u8| !self.spares(&[Effect::Strike(square, Digits::only(digit))]);
                Some(Effect::Strike(square, digits.iter().filter(is_needed).collect()))
            }
            _ => Some(effect),
        };
        let effects = step.effects.iter().filter_map(needed).collect();
        Some(Step { effects, reason: step.reason.clone(), ..*step })
    }

    /// Adds what is needed of each of some steps, which come with the positions before them.
    pub fn trace(&mut self, steps: &[(Step, Position)], is_wanted: impl Fn(Effect) -> bool) {
        for (step, before) in steps.iter().rev() {
            if let Some(step) = self.needed_of(step, &is_wanted) {
                self.keep(step, before);
            }
        }
    }

    /// Its steps, in the order of solving.
    pub fn steps(self) -> Vec<Step> {
        self.kept.into_iter().rev().map(|kept| kept.step).collect()
    }
}

impl Kept {
    fn may_rest_on(&self, effect: Effect) -> bool {
        match effect {
            Effect::Strike(square, _) if self.before.is_written(square) => false,
            // Where a ship can lie rests on any candidate.
            _ if self.step.is_about_ships() => true,
            Effect::Strike(square, digits) => self.premises[square.index()].meets(digits),
            _ => false,
        }
    }
}

/// A clash lists every objection that there is, and its effects may need only some.
fn drop_spare_objections(constraints: &Constraints, step: &mut Step, before: &Position) {
    let Reason::Clash { objections, .. } = &step.reason else { return };
    for at in (0..objections.len()).rev() {
        let mut shorter = step.clone();
        if let Reason::Clash { objections, .. } = &mut shorter.reason
            && objections.len() > 1
        {
            objections.remove(at);
            if shorter.follows(constraints, before) {
                *step = shorter;
            }
        }
    }
}

/// Each of some steps with the position before it.
pub fn walk(
    constraints: &Constraints,
    start: &Position,
    steps: impl IntoIterator<Item = Step>,
) -> Vec<(Step, Position)> {
    let mut position = start.clone();
    let take = |step: Step| {
        let before = position.clone();
        step.apply(constraints, &mut position);
        (step, before)
    };
    steps.into_iter().map(take).collect()
}
