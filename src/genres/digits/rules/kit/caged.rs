//! Rules whose clues are cages.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

use super::cages::{self, Signs};
use super::prelude::*;
use crate::genres::digits::figure;
use crate::genres::digits::grid::{Cage, Rooms};
use crate::genres::digits::rules::Clues;

/// What a rule of cages has of its own. [`Caged`] makes a [`Rule`] of it, and [`Rule`] tells what
/// each method is for.
pub trait Caging: Clone + Debug + Default + Eq + Hash {
    const PROFILE: Profile;
    const TEACHING: Teaching;
    const SIGNS: Signs;

    /// Cages that overlap have been looked for already.
    fn contradiction(cages: &[Cage], board: &Board) -> Option<String>;

    /// None are laid if they are grown later.
    fn lay(attempt: &mut Attempt) -> Option<Vec<Cage>>;

    fn recipe(cages: &[Cage], attempt: &mut Attempt) -> Recipe;

    fn suits(cages: &[Cage], goal: &Goal) -> bool;

    fn example(operators: &[Operator]) -> Example;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Caged<C>(pub Vec<Cage>, PhantomData<C>);

impl<C> From<Vec<Cage>> for Caged<C> {
    fn from(cages: Vec<Cage>) -> Self {
        Caged(cages, PhantomData)
    }
}

impl<C: Caging> Rule for Caged<C>
where
    Self: Into<Clues>,
{
    const PROFILE: Profile = C::PROFILE;
    const TEACHING: Teaching = C::TEACHING;

    /// Cages with signs stand in place of boxes.
    fn shape(&self, blueprint: &mut Blueprint) {
        if C::SIGNS != Signs::Distinct {
            blueprint.rooms = Rooms::None;
        }
    }

    fn read(record: Node, board: &Board) -> Result<Self, Fault> {
        cages::read(record, board, C::SIGNS).map(Self::from)
    }

    fn write(&self, board: &Board, _: &Solution, record: &mut Fields) {
        cages::write(&self.0, board, record);
    }

    fn canonical(&self) -> Self {
        sorted(&self.0).into()
    }

    fn holds(&self, _: &Board, solution: &Solution) -> bool {
        self.0.iter().all(|cage| cage.holds(&solution.grid))
    }

    fn contradiction(&self, board: &Board, names: &Names) -> Option<String> {
        cages::overlap(&self.0, names).or_else(|| C::contradiction(&self.0, board))
    }

    fn constrain(&self, constraints: &mut Constraints) {
        constraints.tallies.reserve(self.0.len());
        self.0.iter().for_each(|cage| constraints.add_cage(cage));
    }

    fn lay(attempt: &mut Attempt) -> Option<Self> {
        C::lay(attempt).map(Self::from)
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        C::recipe(&self.0, attempt)
    }

    fn suits(&self, goal: &Goal, _: &Board) -> bool {
        C::suits(&self.0, goal)
    }

    fn pieces(&self) -> Vec<Vec<Square>> {
        self.0.iter().map(|cage| cage.squares.clone()).collect()
    }

    fn keeping(&self, is_kept: &dyn Fn(usize) -> bool) -> Self {
        kept(&self.0, is_kept).into()
    }

    fn margins(&self, _: usize) -> Margins {
        Margins::default()
    }

    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        figure::cages::draw(pen, &self.0, layers);
    }

    fn example(operators: &[Operator]) -> Example {
        C::example(operators)
    }
}
