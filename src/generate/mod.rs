//! Making puzzles: one recipe for each variant, over shared filling, digging and cage growing.

mod request;
mod seed;

pub use request::{NotOffered, Request, Symmetry};
pub use seed::{Dice, Seed};

use crate::puzzle::Graded;

/// A recipe ran out of attempts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("could not make a puzzle of this kind: {request}")]
pub struct GenerateError {
    request: Request,
}

/// The puzzle with this index among those of its kind. Two indexes may, rarely, give the same one.
pub fn generate(request: &Request, _seed: &Seed, _index: u64) -> Result<Graded, GenerateError> {
    Err(GenerateError { request: request.clone() })
}
