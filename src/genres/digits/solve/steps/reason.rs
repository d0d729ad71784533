//! What a technique must tell of each of its steps.

use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;

use super::scan::Notes;
use crate::genres::digits::solve::kit::*;

#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    /// The technique's level on this puzzle's ladder.
    pub level: Level,
    pub reason: Arc<dyn Reason>,
    /// Never empty, and each one is news.
    pub effects: Vec<Effect>,
}

/// What a solver has to see. Clues go by their place in the lists of constraints.
pub trait Reason: Debug + Send + Sync {
    /// Names the candidates that it may rely on being struck out already.
    fn premises(&self, on: &mut Premises);

    /// Concludes all that it shows in a position with the same ink, if it holds there.
    fn redo(&self, step: &Deduction, scan: &mut Scan) -> Option<()>;

    /// Where to look.
    fn sight(&self, at: &Moment) -> Sight;

    /// Its argument, in sentences.
    fn why(&self, at: &Moment) -> Vec<Phrase>;

    /// What its figure picks out.
    fn draw(&self, at: &Moment) -> Markup;

    /// What makes it a worse example of its technique than another.
    fn drawbacks(&self, _: &Moment) -> usize {
        0
    }

    /// The key of its lesson's text, under its technique's name.
    fn lesson(&self, _: &Moment) -> &'static str {
        "text"
    }

    /// About how much it asks of the reader of a hint.
    fn weight(&self) -> usize {
        10
    }

    /// Its whole result in a sentence, where a list of candidates would be too long.
    fn summary(&self) -> Option<Phrase> {
        None
    }

    /// Itself less one of its parts, which its effects may not need.
    fn shorter(&self) -> Vec<Arc<dyn Reason>> {
        Vec::new()
    }

    /// Whether each effect has an argument of its own, so that a long step is several short ones.
    fn is_piecemeal(&self) -> bool {
        false
    }

    /// Whether it is about hidden pieces, whose places may rest on any earlier finding.
    fn is_about_hidden(&self) -> bool {
        false
    }
}

/// For each square, the candidates whose absence some steps may rest on.
pub struct Premises<'a> {
    pub constraints: &'a Constraints,
    relied_on: Vec<Digits>,
}

impl<'a> Premises<'a> {
    pub fn none(constraints: &'a Constraints) -> Premises<'a> {
        Premises { constraints, relied_on: vec![Digits::NONE; constraints.topology.square_count] }
    }

    pub fn meet(&self, square: Square, digits: Digits) -> bool {
        self.relied_on[square.index()].meets(digits)
    }

    pub fn digits(&mut self, squares: Squares, digits: Digits) {
        squares.iter().for_each(|square| self.relied_on[square.index()] |= digits);
    }

    pub fn squares(&mut self, squares: &[Square]) {
        squares.iter().for_each(|square| self.relied_on[square.index()] = Digits::ANY);
    }

    pub fn places(&mut self, house: HouseId, digit: u8) {
        self.digits(self.constraints.topology.house_set(house), Digits::only(digit));
    }

    pub fn tally(&mut self, id: usize) {
        self.squares(&self.constraints.tallies[id].squares);
    }
}

/// A step, with the position before it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub constraints: &'a Constraints,
    pub before: &'a Position,
    pub step: &'a Deduction,
}

impl Deref for Moment<'_> {
    type Target = Constraints;

    fn deref(&self) -> &Constraints {
        self.constraints
    }
}

impl Moment<'_> {
    /// The squares of a house that can take a digit.
    pub fn places(&self, house: HouseId, digit: u8) -> Squares {
        self.before.places(&self.topology, house, digit)
    }

    pub fn written(&self, squares: Squares) -> usize {
        squares.iter().filter(|&square| self.before.is_written(square)).count()
    }

    /// The squares that the step leaves with one candidate, and that digit.
    pub fn settled(&self) -> Vec<(Square, u8)> {
        let left = self.step.struck().iter().map(|square| (square, self.left(square)));
        left.filter(|it| it.1.len() == 1).map(|(square, left)| (square, left.lowest())).collect()
    }

    /// A square's candidates after the step.
    pub fn left(&self, square: Square) -> Digits {
        self.before.pencil(square) - self.step.struck_from(square)
    }
}

impl Deduction {
    pub fn at<'a>(&'a self, constraints: &'a Constraints, before: &'a Position) -> Moment<'a> {
        Moment { constraints, before, step: self }
    }

    /// The squares that it writes in, strikes from or marks.
    pub fn changed(&self) -> Squares {
        self.effects.iter().filter_map(|effect| effect.square()).collect()
    }

    pub fn struck(&self) -> Squares {
        self.strikes().map(|(square, _)| square).collect()
    }

    pub fn struck_from(&self, square: Square) -> Digits {
        self.strikes().filter(|strike| strike.0 == square).fold(Digits::NONE, |all, s| all | s.1)
    }

    pub fn strikes(&self) -> impl Iterator<Item = (Square, Digits)> + '_ {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Strike(square, digits) => Some((square, digits)),
            _ => None,
        })
    }

    /// The square that it fills, if it fills one.
    pub fn written(&self) -> Option<Square> {
        match self.effects[..] {
            [Effect::Write(square, _)] => Some(square),
            _ => None,
        }
    }

    pub fn with(&self, effects: Vec<Effect>) -> Deduction {
        Deduction { effects, reason: self.reason.clone(), ..*self }
    }

    pub fn apply(&self, constraints: &Constraints, position: &mut Position) {
        self.effects.iter().for_each(|effect| effect.apply(constraints, position));
    }

    /// All that its reason shows in another position with the same ink, if it holds there.
    pub fn redo(&self, constraints: &Constraints, position: &Position) -> Option<Deduction> {
        let (mut position, mut notes) = (position.clone(), Notes::default());
        let mut scan = Scan::new(constraints, &mut position);
        scan.notes = Some(&mut notes);
        self.reason.redo(self, &mut scan)?;
        Some(self.with(notes.effects))
    }

    /// Whether its reason shows all its effects in such a position.
    pub fn follows(&self, constraints: &Constraints, position: &Position) -> bool {
        let Some(again) = self.redo(constraints, position) else { return false };
        self.effects.iter().all(|effect| match *effect {
            Effect::Strike(square, digits) => digits.is_within(again.struck_from(square)),
            _ => again.effects.contains(effect),
        })
    }
}
