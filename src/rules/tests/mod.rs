//! These tests run over the registry, so a new rule is covered by being listed there.

mod examples;
mod flat;
mod odd_even;

pub use flat::Flat;
