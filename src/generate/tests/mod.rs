//! These tests run over the variant table, so a new variant is covered by being listed there.

mod controls;
mod craft;
mod fingerprints;
mod standards;

use std::sync::LazyLock;

use rayon::prelude::*;

use super::{Request, Seed, generate};

use crate::rules::{Graded, Variant};

/// Every variant, size and level on offer.
fn requests() -> Vec<Request> {
    let mut requests = Vec::new();
    for rules in Variant::all() {
        for size in rules.sizes() {
            requests.extend(
                rules.levels(size).iter().map(|&it| Request::new(rules, size, it).unwrap()),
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
