//! These tests run over the variant table, so a new variant is covered by being listed there.

mod fingerprints;
mod odd_even;
mod standards;

use std::sync::LazyLock;

use super::{Request, Seed, generate};
use crate::puzzle::{Graded, Variant};

const SAMPLES_OF_EACH: usize = 3;

/// Every variant, size and level on offer.
fn requests() -> impl Iterator<Item = Request> {
    let rows = Variant::all().flat_map(|variant| variant.sizes().map(move |size| (variant, size)));
    rows.flat_map(|(variant, size)| {
        variant.levels(size).iter().map(move |&level| Request::new(variant, size, level).unwrap())
    })
}

fn several(request: &Request, count: usize) -> Vec<Graded> {
    (0..count as u64)
        .map(|index| generate(request, &Seed::new("samples"), index).unwrap())
        .collect()
}

/// A few puzzles of every kind, made once for all tests.
pub fn samples() -> &'static [Graded] {
    static SAMPLES: LazyLock<Vec<Graded>> = LazyLock::new(|| {
        requests().flat_map(|request| several(&request, SAMPLES_OF_EACH)).collect()
    });
    &SAMPLES
}

fn samples_by_request() -> impl Iterator<Item = (Request, &'static [Graded])> {
    requests().zip(samples().chunks(SAMPLES_OF_EACH))
}
