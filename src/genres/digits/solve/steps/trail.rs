//! Tracing back from a step to just the earlier findings that it cannot do without.

use crate::genres::digits::solve::kit::*;

/// Steps that are wanted. Each earlier one is offered in turn, the latest first.
pub struct Trail<'a> {
    constraints: &'a Constraints,
    /// The latest first.
    kept: Vec<Dependant<'a>>,
}

struct Dependant<'a> {
    step: Deduction,
    /// Its position, less the findings that have proved spare.
    before: Position,
    premises: Premises<'a>,
}

impl<'a> Trail<'a> {
    pub fn new(constraints: &'a Constraints) -> Trail<'a> {
        Trail { constraints, kept: Vec::new() }
    }

    /// Adds a step before all that it has.
    pub fn keep(&mut self, mut step: Deduction, before: &Position) {
        let shorter = |step: &Deduction| {
            let reasons = step.reason.shorter().into_iter();
            let mut each = reasons.map(|reason| Deduction { reason, ..step.clone() });
            each.find(|shorter| shorter.follows(self.constraints, before))
        };
        while let Some(shorter) = shorter(&step) {
            step = shorter;
        }
        let mut premises = Premises::none(self.constraints);
        step.reason.premises(&mut premises);
        self.kept.push(Dependant { step, before: before.clone(), premises });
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
    pub fn needed_of(
        &mut self,
        step: &Deduction,
        is_wanted: impl Fn(Effect) -> bool,
    ) -> Option<Deduction> {
        if !step.effects.iter().any(|&effect| is_wanted(effect)) && self.spares(&step.effects) {
            return None;
        }
        // A piece is found whole or not at all.
        if step.effects.iter().any(|effect| matches!(effect, Effect::Place(..))) {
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
        Some(step.with(step.effects.iter().filter_map(needed).collect()))
    }

    /// Adds what is needed of each of some steps, which come with the positions before them.
    pub fn trace(&mut self, steps: &[(Deduction, Position)], is_wanted: impl Fn(Effect) -> bool) {
        for (step, before) in steps.iter().rev() {
            if let Some(step) = self.needed_of(step, &is_wanted) {
                self.keep(step, before);
            }
        }
    }

    /// Its steps, in the order of solving.
    pub fn steps(self) -> Vec<Deduction> {
        self.kept.into_iter().rev().map(|kept| kept.step).collect()
    }
}

impl Dependant<'_> {
    fn may_rest_on(&self, effect: Effect) -> bool {
        match effect {
            Effect::Strike(square, _) if self.before.is_written(square) => false,
            _ if self.step.reason.is_about_hidden() => true,
            Effect::Strike(square, digits) => self.premises.meet(square, digits),
            _ => false,
        }
    }
}

/// Each of some steps with the position before it.
pub fn walk(
    constraints: &Constraints,
    start: &Position,
    steps: impl IntoIterator<Item = Deduction>,
) -> Vec<(Deduction, Position)> {
    let mut position = start.clone();
    let take = |step: Deduction| {
        let before = position.clone();
        step.apply(constraints, &mut position);
        (step, before)
    };
    steps.into_iter().map(take).collect()
}
