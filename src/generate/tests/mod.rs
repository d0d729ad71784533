//! These tests run over the variant table, so a new variant is covered by being listed there.

mod controls;
mod fingerprints;
mod second_edition;
mod standards;

use std::sync::LazyLock;

use rayon::prelude::*;

use super::{Request, Seed, generate};
use crate::puzzle::Grid;
use crate::random::Random;
use crate::rules::{Edition, Graded, Puzzle, Rules, Variant};

/// Every variant, size and difficulty on offer, in each edition that has it.
fn requests() -> Vec<Request> {
    let mut requests = Vec::new();
    for rules in Variant::all().map(Rules::from) {
        for size in rules.sizes() {
            for difficulty in rules.difficulties(size) {
                let request = Request::of(rules, size, difficulty).unwrap();
                requests.extend([request.clone(), request.with_edition(Edition::Second)]);
            }
        }
    }
    requests.dedup();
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
            let puzzles = several(&request, request.edition().pick(3, 1));
            (request, puzzles)
        };
        requests().into_par_iter().map(make).collect()
    });
    SAMPLES.iter().map(|(request, puzzles)| (request, &puzzles[..]))
}

pub fn samples() -> impl Iterator<Item = &'static Graded> {
    samples_by_request().flat_map(|(_, puzzles)| puzzles)
}

/// Full grids of a classic 9×9.
pub fn grids(random: &mut Random) -> impl Iterator<Item = Grid> {
    let blank = Puzzle::new(Rules::default(), 9, Rules::default().blank_clues());
    std::iter::repeat_with(move || super::fill::fill(&blank, random)).flatten()
}
