//! The one trait that a rule implements. Every part is required, so none can be forgotten.

use std::fmt::Debug;
use std::hash::Hash;

use super::profile::Profile;
use super::recipe::{Attempt, Goal, Recipe};
use crate::error::Fault;
use crate::genres::digits::figure::{Layers, Pen};
use crate::genres::digits::grid::{Blueprint, Board};
use crate::genres::digits::rules::kit::example::Example;
use crate::genres::digits::rules::kit::teaching::Teaching;
use crate::genres::digits::solve::{Constraints, Names};
use crate::puzzle::{Fields, Margins, Node, Operator, Solution, Square};

/// A rule, whose type holds its clues in one puzzle. The default has none.
pub trait Rule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    const TEACHING: Teaching;

    /// Adds its grids, houses or peers to the board.
    fn shape(&self, blueprint: &mut Blueprint);

    /// Reads its keys of a record. Clues must be well formed, but may contradict each other.
    fn read(record: Node, board: &Board) -> Result<Self, Fault>;

    fn write(&self, board: &Board, solution: &Solution, record: &mut Fields);

    /// The one form that all ways of listing the same clues share.
    fn canonical(&self) -> Self;

    /// Whether a full grid obeys the clues. It shares no code with the constraints, which it checks.
    fn holds(&self, board: &Board, solution: &Solution) -> bool;

    /// A plain contradiction among its clues that their constraints do not show.
    fn contradiction(&self, board: &Board, names: &Names) -> Option<String>;

    /// Compiles its clues for the solver.
    fn constrain(&self, constraints: &mut Constraints);

    /// Lays its clues for a new puzzle. `None` is a miss, and the puzzle is begun again.
    fn lay(attempt: &mut Attempt) -> Option<Self>;

    /// How a puzzle with these clues is finished, and what it must then be like.
    fn recipe(&self, attempt: &mut Attempt) -> Recipe;

    /// Whether the finished clues are as a setter would have them.
    fn suits(&self, goal: &Goal, board: &Board) -> bool;

    /// The squares of each clue that can be taken away alone. Other rules keep clear of them.
    fn pieces(&self) -> Vec<Vec<Square>>;

    /// These clues with only some of their pieces, by place in that list.
    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self;

    /// The room that it takes round a grid with so many squares a side.
    fn margins(&self, side: usize) -> Margins;

    fn draw(&self, pen: &Pen, layers: &mut Layers);

    /// A small solved figure that shows the rule, using no operators but these.
    fn example(operators: &[Operator]) -> Example;
}

/// A rule that has no clues, being all in the board. That makes it a [`Rule`].
pub trait BoardRule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    const TEACHING: Teaching;

    fn shape(blueprint: &mut Blueprint);

    fn recipe(attempt: &mut Attempt) -> Recipe;

    fn draw(pen: &Pen, layers: &mut Layers);

    fn example() -> Example;
}

impl<R: BoardRule> Rule for R {
    const PROFILE: Profile = <R as BoardRule>::PROFILE;
    const TEACHING: Teaching = <R as BoardRule>::TEACHING;

    fn shape(&self, blueprint: &mut Blueprint) {
        <R as BoardRule>::shape(blueprint);
    }

    fn read(_: Node, _: &Board) -> Result<Self, Fault> {
        Ok(R::default())
    }

    fn write(&self, _: &Board, _: &Solution, _: &mut Fields) {}

    fn canonical(&self) -> Self {
        R::default()
    }

    /// The board checks its own houses and peers.
    fn holds(&self, _: &Board, _: &Solution) -> bool {
        true
    }

    fn contradiction(&self, _: &Board, _: &Names) -> Option<String> {
        None
    }

    fn constrain(&self, _: &mut Constraints) {}

    fn lay(_: &mut Attempt) -> Option<Self> {
        Some(R::default())
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        <R as BoardRule>::recipe(attempt)
    }

    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        Vec::new()
    }

    fn keeping(&self, _: &dyn Fn(usize) -> bool) -> Self {
        self.clone()
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        <R as BoardRule>::draw(pen, layers);
    }

    fn example(_: &[Operator]) -> Example {
        <R as BoardRule>::example()
    }
}
