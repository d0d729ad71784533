//! These tests run over the registry, so a new rule is covered by being listed there.

mod examples;
mod flat;
mod lessons;
mod manual;
mod odd_even;
mod teachers;

pub use flat::Flat;
