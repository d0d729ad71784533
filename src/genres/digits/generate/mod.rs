//! The rules' recipes, carried out by shared filling, tuning, growing, digging and thinning.

mod attempt;
mod dig;
mod fill;
mod grow;
mod standards;
mod stir;
#[cfg(test)]
pub mod tests;
mod thin;
mod tune;

use std::sync::Arc;

use super::rules::Goal;
use super::solve::{self, Count};
use crate::puzzle::{Made, Miss, Problem};
use crate::random::Random;

pub fn make(
    goal: &Goal,
    random: &mut Random,
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Made, Miss> {
    let (puzzle, solution) = attempt::begin(goal, random).ok_or(Miss::NoGrid)?;
    let (puzzle, rating) =
        attempt::finish(goal, puzzle, &solution, random).ok_or(Miss::Standard)?;
    if is_repeat(&puzzle) {
        return Err(Miss::Repeat);
    }
    // The ladder has proved it unique already. This second proof keeps a faulty rung off the page.
    let mut solver = puzzle.solver();
    let start = solver.constraints.start(&puzzle.givens);
    let Count::One(solution) =
        solve::count(&mut solver, &|found| puzzle.is_obeyed_by(found), start.clone())
    else {
        return Err(Miss::Unconfirmed);
    };
    let mut rate = || solve::rate(&mut solver, start.clone(), &solution.grid);
    debug_assert!(rating.as_ref().is_none_or(|known| *known == rate()));
    let rating = rating.unwrap_or_else(rate);
    if rating.level != Some(goal.ceiling()) {
        return Err(Miss::Standard);
    }
    Ok((Arc::new(puzzle), solution, rating))
}
