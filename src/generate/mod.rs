//! Making puzzles: the rules' recipes, carried out by shared filling, tuning, growing, digging
//! and thinning.

mod attempt;
mod dig;
mod fill;
mod givens;
mod grow;
mod request;
mod seed;
mod standards;
mod thin;
mod trial;
mod tune;

pub use givens::GivenCount;
pub use request::{NotOffered, Request};
pub use seed::Seed;

use crate::error::{Error, Fault};
use crate::random::Random;
use crate::rules::{Brief, Graded, Puzzle};
use crate::solve::{self, Count};

/// What an attempt counts as besides its solving, so that those which solve nothing end too.
const WORK_OF_AN_ATTEMPT: u64 = 10_000;

/// Why a search for a puzzle ended without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Miss {
    /// No attempt so much as filled its grid.
    NoGrid,
    /// Every attempt missed the level or a standard.
    Standard,
    Unconfirmed,
    /// The caller has the puzzle already.
    Repeat,
}

/// The puzzle with this index among those of its kind. Two indexes may, rarely, give the same one.
pub fn generate(request: &Request, seed: &Seed, index: u64) -> Result<Graded, Error> {
    request.check()?;
    draw(request, seed, index, &mut |_| false).map_err(|miss| unmade(request, miss))
}

/// The same for a request that has been checked, but `None` if `is_repeat` knows the puzzle as an
/// earlier one of this kind, which spares proving and scoring it again.
pub fn generate_new(
    request: &Request,
    seed: &Seed,
    index: u64,
    is_repeat: &mut dyn FnMut(&Puzzle) -> bool,
) -> Result<Option<Graded>, Error> {
    match draw(request, seed, index, is_repeat) {
        Err(Miss::Repeat) => Ok(None),
        made => made.map(Some).map_err(|miss| unmade(request, miss)),
    }
}

fn draw(
    request: &Request,
    seed: &Seed,
    index: u64,
    is_repeat: &mut dyn FnMut(&Puzzle) -> bool,
) -> Result<Graded, Miss> {
    let mut random = Random::from_text(&format!("{} {index} {seed}", request.key()));
    // A kind that has passed its trial is all but certain to come within forty times as much.
    make(request.brief(), &mut random, 40 * trial::WORK, is_repeat)
}

fn unmade(request: &Request, miss: Miss) -> Error {
    let cause = match miss {
        Miss::Unconfirmed => "the search did not confirm its one solution",
        _ => "every attempt missed the level",
    };
    let cause = format!("could not make a puzzle of this kind: {request} ({cause})");
    Error::work(Fault::new(cause, "try another seed, level or option"))
}

/// The first attempt that succeeds. The budget decides only when to give up, never which puzzle.
fn make(
    brief: &Brief,
    random: &mut Random,
    work: u64,
    is_repeat: &mut dyn FnMut(&Puzzle) -> bool,
) -> Result<Graded, Miss> {
    let (start, mut miss) = (solve::work_done(), Miss::NoGrid);
    let has_budget = |&attempts: &usize| {
        solve::work_done() - start + attempts as u64 * WORK_OF_AN_ATTEMPT < work
    };
    for _ in (0..).take_while(has_budget) {
        let Some((puzzle, solution)) = attempt::begin(brief, random) else { continue };
        miss = Miss::Standard;
        let Some((puzzle, rating)) = attempt::finish(brief, puzzle, &solution, random) else {
            continue;
        };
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
        let mut rate = || solve::rate(&mut solver, start.clone(), &solution.digits);
        debug_assert!(rating.as_ref().is_none_or(|known| *known == rate()));
        let rating = rating.unwrap_or_else(rate);
        if rating.level == Some(brief.ceiling()) {
            return Ok(Graded { puzzle, solution, rating });
        }
    }
    Err(miss)
}

#[cfg(test)]
pub mod tests;
