//! Making puzzles from seeds, by asking a genre for tries until one succeeds.

mod fit;
mod givens;
mod pictures;
mod request;
mod seed;
mod size;
mod trial;
mod turns;
mod words;

pub use givens::GivenCount;
pub use request::{NotOffered, Request};
pub use seed::Seed;
pub use size::GridSize;

use crate::error::{Error, Fault};
use crate::puzzle::{Graded, Miss, Problem};
use crate::random::Random;

/// The puzzle with this index among those of its kind. Two indexes may, rarely, give the same one.
pub fn generate(request: &Request, seed: &Seed, index: u64) -> Result<Graded, Error> {
    let mut turns = (0..request.round() as u64).map(|later| index.wrapping_add(later));
    let made =
        turns.find_map(|index| generate_new(request, seed, index, &mut |_| false).transpose());
    made.unwrap_or_else(|| Err(failure(request, "no picture has that level")))
}

/// The same, but `None` if `is_repeat` knows the puzzle as an earlier one of this kind, which
/// spares proving and scoring it again, or if it is the turn of a picture that lacks the level.
pub fn generate_new(
    request: &Request,
    seed: &Seed,
    index: u64,
    is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
) -> Result<Option<Graded>, Error> {
    request.check()?;
    let mut random = Random::from_text(&format!("{} {index} {seed}", request.key()));
    // A kind that has passed its trial is all but certain to come within forty times as much.
    let (turns, work) = (request.in_turn(seed, index), 40 * trial::WORK);
    let made = match turns.clone().next() {
        None => trial::make(request, &mut random, work, is_repeat),
        Some(own) if request.variant.has_pictures() => trial::attempt(&own, &mut random, is_repeat)
            .map_err(|it| if it == Miss::Standard { Miss::Repeat } else { it }),
        Some(_) => {
            let tries = turns.cycle().take((work / fit::PATIENCE) as usize);
            let mut tries =
                tries.map(|own| trial::make(&own, &mut random, fit::PATIENCE, is_repeat));
            let is_over = |made: &Result<_, _>| !matches!(made, Err(Miss::NoGrid | Miss::Standard));
            tries.find(is_over).unwrap_or(Err(Miss::Standard))
        }
    };
    match made {
        Ok(graded) => Ok(Some(graded)),
        Err(Miss::Repeat) => Ok(None),
        Err(Miss::Unconfirmed) => {
            Err(failure(request, "the search did not confirm its one solution"))
        }
        Err(_) => Err(failure(request, "every attempt missed the level")),
    }
}

fn failure(request: &Request, cause: &str) -> Error {
    let cause = format!("could not make a puzzle of this kind: {request} ({cause})");
    Error::work(Fault::new(cause, "try another seed, level or option"))
}
