//! Making puzzles from seeds, by asking a genre for tries until one succeeds.

mod givens;
mod request;
mod seed;
mod size;
mod trial;

pub use givens::GivenCount;
pub use request::{NotOffered, Request};
pub use seed::Seed;
pub use size::GridSize;

use crate::error::{Error, Fault};
use crate::puzzle::{Graded, Miss, Problem};
use crate::random::Random;

/// The puzzle with this index among those of its kind. Two indexes may, rarely, give the same one.
pub fn generate(request: &Request, seed: &Seed, index: u64) -> Result<Graded, Error> {
    Ok(generate_new(request, seed, index, &mut |_| false)?.expect("none was called a repeat"))
}

/// The same, but `None` if `is_repeat` knows the puzzle as an earlier one of this kind, which
/// spares proving and scoring it again.
pub fn generate_new(
    request: &Request,
    seed: &Seed,
    index: u64,
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Option<Graded>, Error> {
    request.check()?;
    let mut random = Random::from_text(&format!("{} {index} {seed}", request.key()));
    // A kind that has passed its trial is all but certain to come within forty times as much.
    let cause = match trial::make(request, &mut random, 40 * trial::WORK, is_repeat) {
        Ok(graded) => return Ok(Some(graded)),
        Err(Miss::Repeat) => return Ok(None),
        Err(Miss::Unconfirmed) => "the search did not confirm its one solution",
        Err(_) => "every attempt missed the level",
    };
    let cause = format!("could not make a puzzle of this kind: {request} ({cause})");
    Err(Error::work(Fault::new(cause, "try another seed, level or option")))
}
