//! A step as the seam has it, with what it tells the solver to write, strike or mark.

use super::hint::name_places;
use super::markup::Markup;
use super::{Effect, Moment};
use crate::genres::digits::grid::{Digits, Squares};
use crate::puzzle::{Change, Joint, Mark, Phrase, Square, Step, say};

/// More groups of crossed-out candidates than this are left to the figure.
const MOST_GROUPS: usize = 3;
/// The most squares in one list, and the length of the longest sentence of several lists.
const MOST_SQUARES: usize = 16;
const LONGEST: usize = 26;

impl Moment<'_> {
    pub fn told(&self) -> Step {
        let (step, sight) = (self.step, self.step.reason.sight(self));
        let change = |effect: &Effect| match *effect {
            Effect::Write(square, digit) => Some((square, Change::Write(digit))),
            Effect::Strike(square, struck) => {
                let [struck, left] = [struck, self.left(square)].map(|it| it.iter().collect());
                Some((square, Change::Narrow { struck, left }))
            }
            Effect::Cover(square) => Some((square, Change::Mark(Mark::Ship))),
            Effect::Bare(square) => Some((square, Change::Mark(Mark::Water))),
            Effect::Place(..) | Effect::Bar(..) => None,
        };
        let Markup { shaded, pencilled, only, .. } = step.reason.draw(self);
        let spoken_of = pencilled | step.struck() | only.map_or(Squares::NONE, |_| shaded);
        let is_shown = |&it: &Square| step.written().is_none() && !self.before.is_written(it);
        let candidates = |square| (square, self.before.pencil(square).iter().collect());
        Step {
            candidates: spoken_of.iter().filter(is_shown).map(candidates).collect(),
            technique: step.technique.name,
            level: step.level,
            place: match sight.places.is_empty() {
                true => say!("advice.marked"),
                false => name_places(self, &sight.places),
            },
            look: sight.look.iter().collect(),
            why: step.reason.why(self),
            result: self.result(),
            changes: step.effects.iter().filter_map(change).collect(),
        }
    }

    pub fn result(&self) -> Vec<Phrase> {
        if let [Effect::Write(square, digit)] = self.step.effects[..] {
            return vec![Phrase::writing(square, digit)];
        }
        let mut said = Vec::from_iter(self.hidden.iter().flat_map(|it| it.result(self.step)));
        if !self.step.struck().is_empty() {
            said.extend(self.crossed_out().map(|shown| shown.or_listed(Phrase::NOTHING)));
            let alone =
                self.step.reason.summary().map_or_else(|| self.kept_or_struck(), |it| vec![it]);
            said.extend(alone.into_iter().map(|alone| Phrase::NOTHING.or_listed(alone)));
        }
        said
    }

    /// For a reader who sees the strokes.
    fn crossed_out(&self) -> impl Iterator<Item = Phrase> {
        let (groups, settled) = (self.groups(|at| self.step.struck_from(at)), self.settled());
        let strikes = match groups.len() {
            0..=MOST_GROUPS => say!("lessons.strike", candidates = Joint::Semicolon.of(groups)),
            _ => say!("lessons.strike-all"),
        };
        let results = Joint::And.of(settled.iter().map(|&it| Phrase::claim(true, it)));
        let are_few = (1..=MOST_GROUPS).contains(&settled.len());
        [strikes].into_iter().chain(are_few.then(|| say!("lessons.leaves", results)))
    }

    /// Says what goes or what stays, whichever is less to read.
    fn kept_or_struck(&self) -> Vec<Phrase> {
        let length = |groups: &[Phrase]| groups.iter().map(Phrase::length).sum::<usize>();
        let choices = [
            ("steps.keep", self.groups(|square| self.left(square))),
            ("lessons.strike", self.groups(|square| self.step.struck_from(square))),
        ];
        let (key, groups) = choices.iter().min_by_key(|it| length(&it.1)).expect("there are two");
        let together = if length(groups) <= LONGEST { groups.len() } else { 1 };
        let sentence =
            |some: &[Phrase]| say!(*key, candidates = Joint::Semicolon.of(some.to_vec()));
        groups.chunks(together).map(sentence).collect()
    }

    /// `1 and 2 in r1c1 and r1c2`, `3 in r1c3`.
    fn groups(&self, digits_of: impl Fn(Square) -> Digits) -> Vec<Phrase> {
        let (mut left, mut groups) = (self.step.struck(), Vec::new());
        while let Some(digits) = left.iter().next().map(&digits_of) {
            let alike = left.iter().filter(|&square| digits_of(square) == digits);
            let squares: Squares = alike.take(MOST_SQUARES).collect();
            let digits = Phrase::from(digits).or_alone(spans(digits));
            groups.push(say!("lessons.struck", digits, squares));
            left = left - squares;
        }
        groups
    }
}

/// `1–4, 6 and 7`.
fn spans(digits: Digits) -> Phrase {
    let digits = Vec::from_iter(digits.iter());
    Joint::And.of(digits.chunk_by(|a, b| a + 1 == *b).flat_map(|span| match *span {
        [first, _, .., last] => vec![say!("name.run", first, last)],
        _ => span.iter().copied().map(Phrase::Digit).collect(),
    }))
}
