//! Solving: a ladder of human techniques that grades, and a budgeted search that counts solutions.

mod bands;
mod check;
mod desk;
mod explain;
mod fillings;
mod fleet;
pub mod grade;
mod hint;
mod ladder;
mod lanes;
mod names;
mod position;
mod rules;
mod rungs;
pub mod score;
mod search;
mod slope;
mod solver;
mod step;
mod tally;
mod technique;
mod topology;

pub use fleet::halo;
pub use grade::{Verdict, explain, grade, rate};
pub use hint::hint;
pub use ladder::Rung;
pub use position::Position;
pub use rungs::parity::settled_by_census;
pub use search::{Count, count};
pub use solver::Solver;
pub use tally::{MOST_FILLINGS, Tally};
pub use technique::Technique;
pub use topology::Topology;

#[cfg(test)]
mod tests;
