//! Rules that are lines through squares, and read the same from both ends.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

use super::paths;
use super::prelude::*;
use crate::canvas::Point;
use crate::genres::digits::rules::Clues;

/// What a rule of lines has of its own. [`Lines`] makes a [`Rule`] of it.
pub trait Line: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    const TEACHING: Teaching;
    /// What a fault calls one.
    const NOUN: &str;
    const MOST_SQUARES: usize;
    /// The fewest and the most lines of a new puzzle, and the lengths that each is drawn from.
    const LAYOUT: (usize, usize, &[usize]);
    /// The size, digits and lines of its example.
    const EXAMPLE: (u8, &str, &[&[u8]]);

    fn holds(digits: &[u8]) -> bool;

    fn constrain(line: &[Square], constraints: &mut Constraints);

    /// Each line comes as the centres of its squares.
    fn draw(lines: &[Vec<Point>], pen: &Pen, layers: &mut Layers);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lines<L>(pub Vec<Vec<Square>>, PhantomData<L>);

impl<L> From<Vec<Vec<Square>>> for Lines<L> {
    fn from(lines: Vec<Vec<Square>>) -> Self {
        Lines(lines, PhantomData)
    }
}

impl<L: Line> Rule for Lines<L>
where
    Self: Into<Clues>,
{
    const PROFILE: Profile = L::PROFILE;
    const TEACHING: Teaching = L::TEACHING;

    fn shape(&self, _: &mut Blueprint) {}

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        let line = |node| match record::path(node, board, L::NOUN)? {
            line if line.len() > L::MOST_SQUARES => {
                let (flaw, hint) = (
                    format!("has {} squares", line.len()),
                    format!("the most is {}", L::MOST_SQUARES),
                );
                Err(record::flaw(board, &line, L::NOUN, &flaw, &hint))
            }
            line => Ok(line),
        };
        record.need(L::PROFILE.keys[0])?.list(line).map(Self::from)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        record.put(L::PROFILE.keys[0], record::lists(board, &self.0));
    }

    fn canonical(&self) -> Self {
        let forwards = |line: &Vec<Square>| line.clone().min(line.iter().rev().copied().collect());
        sorted(&self.0.iter().map(forwards).collect::<Vec<_>>()).into()
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0
            .iter()
            .all(|line| L::holds(&line.iter().map(|&at| solution.grid[at]).collect::<Vec<_>>()))
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, constraints: &mut Constraints) {
        self.0.iter().for_each(|line| L::constrain(line, constraints));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        // Beside another rule, few grids suit many lines.
        let (fewest, most, lengths) = L::LAYOUT;
        let count = match attempt.goal.rules.is_combination() {
            true => attempt.random.between(3, 5),
            false => attempt.random.between(fewest, most),
        };
        paths::design(attempt, count, lengths).map(Self::from)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        if attempt.goal.is_for_beginners() {
            return Recipe::generous(attempt, 42);
        }
        Recipe::dig(attempt.goal.pick([15..=22, 10..=18, 6..=17, 0..=17]), 20)
            .with(Standards { needs_most_pieces: true, ..Standards::default() })
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.clone()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        kept(&self.0, is_kept).into()
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let centres = |line: &Vec<Square>| line.iter().map(|&square| pen.centre(square)).collect();
        L::draw(&self.0.iter().map(centres).collect::<Vec<_>>(), pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        let (size, digits, lines) = L::EXAMPLE;
        Example::new::<Self>(size, digits).clued(|example| {
            Self::from(lines.iter().map(|line| example.squares(line)).collect::<Vec<_>>())
        })
    }
}
