//! Making puzzles from seeds, by asking a genre for tries until one succeeds.

mod givens;
mod request;
mod seed;
mod trial;

pub use givens::GivenCount;
pub use request::{NotOffered, Request};
pub use seed::Seed;

use crate::error::{Error, Fault};
use crate::puzzle::{Graded, Miss, Problem, Puzzle, work_done};
use crate::random::Random;

/// What an attempt counts as besides its solving, so that those which solve nothing end too.
const WORK_OF_AN_ATTEMPT: u64 = 10_000;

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
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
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
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Graded, Miss> {
    let mut random = Random::from_text(&format!("{} {index} {seed}", request.key()));
    // A kind that has passed its trial is all but certain to come within forty times as much.
    make(request, &mut random, 40 * trial::WORK, is_repeat)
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
    request: &Request,
    random: &mut Random,
    work: u64,
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Graded, Miss> {
    let (start, mut miss) = (work_done(), Miss::NoGrid);
    let has_budget =
        |&attempts: &usize| work_done() - start + attempts as u64 * WORK_OF_AN_ATTEMPT < work;
    for _ in (0..).take_while(has_budget) {
        match request.variant.genre().make(&request.options, random, is_repeat) {
            Ok((problem, solution, rating)) => {
                let puzzle = Puzzle { making: request.making(), ..Puzzle::new(problem) };
                return Ok(Graded { puzzle, solution, rating });
            }
            Err(Miss::NoGrid) => {}
            Err(Miss::Standard) => miss = Miss::Standard,
            Err(end) => return Err(end),
        }
    }
    Err(miss)
}
