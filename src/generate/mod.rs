//! Making puzzles: one recipe for each variant, over shared filling, digging and cage growing.

mod cages;
mod dig;
mod errors;
mod fill;
mod fleet;
mod parity;
mod paths;
mod recipes;
mod regions;
mod request;
mod seed;

pub use request::{NotOffered, Request, Symmetry};
pub use seed::{Dice, Seed};

use crate::puzzle::Graded;
use crate::solve::{Count, Solver, count, rate};

/// Far more solutions than any kind on offer needs to be tried on.
const ATTEMPTS: usize = 20_000;

/// A puzzle could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("could not make a puzzle of this kind: {request} ({cause})")]
pub struct GenerateError {
    request: Request,
    cause: &'static str,
}

/// The puzzle with this index among those of its kind. Two indexes may, rarely, give the same one.
pub fn generate(request: &Request, seed: &Seed, index: u64) -> Result<Graded, GenerateError> {
    let failure = |cause| GenerateError { request: request.clone(), cause };
    let mut dice = Dice::for_puzzle(seed, request, index);
    for _ in 0..ATTEMPTS {
        let Some(puzzle) = recipes::attempt(request, &mut dice) else { continue };
        let mut solver = Solver::new(&puzzle.board, &puzzle.clues);
        let start = solver.rules.start(&puzzle.givens);
        // The ladder has proved it unique already. This second proof keeps a faulty rung off the page.
        let Count::One(solution) = count(&mut solver, &puzzle.clues, start.clone()) else {
            return Err(failure("the search did not confirm its one solution"));
        };
        let rating = rate(&mut solver, start, &solution);
        if rating.level == Some(request.level()) {
            return Ok(Graded { puzzle, solution, rating });
        }
    }
    Err(failure("every attempt missed the level"))
}

#[cfg(test)]
pub mod tests;
