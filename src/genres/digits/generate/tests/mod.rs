//! These tests run over the variant table, so a new variant is covered by being listed there.

mod controls;
mod craft;
mod fingerprints;
mod standards;

use std::sync::{Arc, LazyLock};

use rayon::prelude::*;

use crate::error::Error;
use crate::generate::{Request, Seed};
use crate::genres::Variant;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::puzzle::{Rating, Solution};

/// A proved puzzle, as the engine holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Graded {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub rating: Rating,
    /// The same, as it crosses the seam.
    pub whole: crate::puzzle::Graded,
}

pub fn generate(request: &Request, seed: &Seed, index: u64) -> Result<Graded, Error> {
    let whole = crate::generate::generate(request, seed, index)?;
    let (solution, rating) = (whole.solution.clone(), whole.rating.clone());
    Ok(Graded { puzzle: whole.puzzle.engine().clone(), solution, rating, whole })
}

pub fn named(name: &str) -> Rules {
    Variant::read(name).unwrap().rules().unwrap()
}

/// Every variant, size and level on offer.
fn requests() -> Vec<Request> {
    let mut requests = Vec::new();
    for rules in Rules::all() {
        for size in rules.sizes() {
            requests.extend(
                rules.levels(size).iter().map(|&it| Request::new(rules.into(), size, it).unwrap()),
            );
        }
    }
    requests
}

pub fn several(request: &Request, count: usize) -> Vec<Graded> {
    (0..count as u64)
        .map(|index| generate(request, &Seed::new("samples"), index).unwrap())
        .collect()
}

/// A few puzzles of every kind, made once for all tests.
fn samples_by_request() -> impl Iterator<Item = (&'static Request, &'static [Graded])> {
    static SAMPLES: LazyLock<Vec<(Request, Vec<Graded>)>> = LazyLock::new(|| {
        let make = |request: Request| {
            let puzzles = several(&request, 1);
            (request, puzzles)
        };
        requests().into_par_iter().map(make).collect()
    });
    SAMPLES.iter().map(|(request, puzzles)| (request, &puzzles[..]))
}

pub fn samples() -> impl Iterator<Item = &'static Graded> {
    samples_by_request().flat_map(|(_, puzzles)| puzzles)
}

/// A copy of a puzzle, with a change to its givens or clues.
pub fn edited(
    whole: &crate::puzzle::Puzzle,
    edit: impl FnOnce(&mut Puzzle),
) -> crate::puzzle::Puzzle {
    let mut puzzle = whole.engine().clone();
    edit(&mut puzzle);
    crate::puzzle::Puzzle::new(Arc::new(puzzle))
}
