//! The one trait that a rule implements.

use std::fmt::Debug;
use std::hash::Hash;

use super::example::Example;
use super::profile::Profile;
use super::recipe::{Attempt, Goal, Recipe};
use crate::error::Fault;
use crate::genres::digits::figure::{Layers, Pen};
use crate::genres::digits::grid::{Blueprint, Board, Rooms};
use crate::genres::digits::solve::Constraints;
use crate::puzzle::{Fields, Margins, Node, Operator, Phrase, Solution, Square};

/// A rule, whose type holds its clues in one puzzle. The default has none.
///
/// The bodies here are those of a rule without clues, whose houses and peers the board checks.
pub trait Rule: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;

    /// Adds its grids, houses or peers to the board. A puzzle that is no sudoku has no boxes.
    fn shape(&self, blueprint: &mut Blueprint) {
        if Self::PROFILE.is_whole() {
            blueprint.rooms = Rooms::None;
        }
    }

    /// Reads its keys of a record. Clues must be well formed, but may contradict each other.
    fn read(_record: Node, _: &Board) -> Result<Self, Fault> {
        Ok(Self::default())
    }

    fn write(&self, _: &Board, _: &Solution, _record: &mut Fields) {}

    /// The one form that all ways of listing the same clues share.
    fn canonical(&self) -> Self {
        self.clone()
    }

    /// Whether a full grid obeys the clues. It shares no code with the constraints, which it checks.
    fn holds(&self, _: &Board, _: &Solution) -> bool {
        true
    }

    /// A plain contradiction among its clues that their constraints do not show.
    fn contradiction(&self, _: &Board) -> Option<Phrase> {
        None
    }

    /// Compiles its clues for the solver.
    fn constrain(&self, _: &mut Constraints) {}

    /// Lays its clues for a new puzzle. `None` is a miss, and the puzzle is begun again.
    fn lay(_: &mut Attempt) -> Option<Self> {
        Some(Self::default())
    }

    /// How a puzzle with these clues is finished, and what it must then be like.
    fn recipe(&self, attempt: &mut Attempt) -> Recipe;

    /// Whether the finished clues are as a setter would have them.
    fn suits(&self, _: &Goal, _: &Board) -> bool {
        true
    }

    /// The squares of each clue that can be taken away alone. Other rules keep clear of them.
    fn pieces(&self) -> Vec<Vec<Square>> {
        Vec::new()
    }

    /// These clues with only some of their pieces, by place in that list.
    fn keeping(&self, _is_kept: &dyn Fn(usize) -> bool) -> Self {
        self.clone()
    }

    /// The room that it takes round a grid with so many squares a side.
    fn margins(&self, _side: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, _: &Pen, _: &mut Layers) {}

    /// A small solved figure that shows the rule, using no operators but these.
    fn example(operators: &[Operator]) -> Example;
}
