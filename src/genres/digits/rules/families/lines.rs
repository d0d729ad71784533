//! Rules that are lines through squares.

use super::paths;
use crate::genres::digits::rules::prelude::*;

/// How many lines a new puzzle has, and the lengths that each is drawn from.
pub type LineCounts = (RangeInclusive<usize>, &'static [usize]);

/// What a rule of lines has of its own. [`Lined`] makes a [`Rule`] of it.
pub trait LineRule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    /// What a fault calls one.
    const NOUN: &str;
    const MOST_SQUARES: usize = usize::MAX;
    /// Whether it matters which end of a line comes first.
    const IS_DIRECTED: bool = false;
    /// Whether it is drawn so wide that a slanted step needs the squares on both sides of it.
    const IS_WIDE: bool = false;
    /// From easy to expert, on a 9×9.
    const GIVENS: [RangeInclusive<usize>; 4] = [15..=22, 10..=18, 6..=17, 0..=17];
    /// The hundredths of the board that a beginner is given.
    const BEGINNER_PERCENT: usize = 42;
    /// The size, digits and lines of its example.
    const EXAMPLE: (u8, &str, &[&[u8]]);

    fn holds(digits: &[u8]) -> bool;

    fn constrain(line: &[Square], constraints: &mut Constraints);

    /// Beside another rule, few grids suit many lines.
    fn counts(goal: &Goal) -> LineCounts;

    /// The squares of a line in which a given would be hard to read.
    fn shunned(_line: &[Square]) -> &[Square] {
        &[]
    }

    fn draw(lines: &[Vec<Square>], pen: &Pen, layers: &mut Layers);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lined<L>(pub Vec<Vec<Square>>, PhantomData<L>);

impl<L> FromIterator<Vec<Square>> for Lined<L> {
    fn from_iter<I: IntoIterator<Item = Vec<Square>>>(lines: I) -> Self {
        Lined(Vec::from_iter(lines), PhantomData)
    }
}

impl<L: LineRule> Rule for Lined<L>
where
    Self: Into<Clues>,
{
    const PROFILE: Profile = L::PROFILE;

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let line = |node| {
            let line = record::path(node, board, L::NOUN)?;
            record::check_length(board, &line, L::NOUN, L::MOST_SQUARES).map(|()| line)
        };
        record.need(L::PROFILE.keys[0])?.list(line).map(Self::from_iter)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put(L::PROFILE.keys[0], record::lists(board, &self.0));
    }

    fn canonical(&self) -> Self {
        let mut lines = self.0.clone();
        let is_backwards = |line: &&mut Vec<Square>| !L::IS_DIRECTED && line.last() < line.first();
        lines.iter_mut().filter(is_backwards).for_each(|line| line.reverse());
        Self::from_iter(sorted(&lines))
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        let digits = |line: &[Square]| Vec::from_iter(line.iter().map(|&at| solution.grid[at]));
        self.0.iter().all(|line| L::holds(&digits(line)))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.iter().for_each(|line| L::constrain(line, constraints));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        let (counts, lengths) = L::counts(attempt.goal);
        let count = attempt.random.between(*counts.start(), *counts.end());
        paths::design(attempt, count, lengths, L::IS_WIDE).map(Self::from_iter)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::dig(attempt.scaled(attempt.goal.pick(L::GIVENS)), 20)
            .with(Standards { needs_most_pieces: true, ..Standards::USUAL })
            .or_generous(attempt, L::BEGINNER_PERCENT)
            .shunning(self.0.iter().flat_map(|line| L::shunned(line)).copied())
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.clone()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        Self::from_iter(kept(&self.0, is_kept))
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        L::draw(&self.0, pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        let (size, digits, lines) = L::EXAMPLE;
        Example::new::<Self>(size, digits)
            .clued(|example| Self::from_iter(lines.iter().map(|line| example.squares(line))))
    }
}
