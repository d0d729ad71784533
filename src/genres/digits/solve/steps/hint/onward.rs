//! The way on from wherever a player has got to.

use super::moves::look;
use super::trails;
use crate::genres::digits::grid::Squares;
use crate::genres::digits::solve::steps::explain::{Told, retell};
use crate::genres::digits::solve::{Constraints, Position, Solver, Technique};
use crate::puzzle::Level;

/// The shortest way to one more digit or square of a ship, by the easiest rungs that find one.
/// It has no steps where the ladder has run out.
pub fn onward(solver: &mut Solver, position: &Position) -> Vec<Told> {
    let free =
        solver.step_with(&mut position.clone(), |rung| rung.technique == Technique::FreeSquare);
    let steps = free.map(|step| vec![step]).or_else(|| {
        Level::LADDER
            .into_iter()
            .find_map(|level| Some(trails::shortest(solver, position, level)?.0))
    });
    retell(&solver.constraints, position, steps.unwrap_or_default())
}

impl Told {
    /// The squares to look at, which do not show what it finds.
    pub fn look(&self, constraints: &Constraints) -> Squares {
        look(constraints, &self.before, &self.step)
    }
}
