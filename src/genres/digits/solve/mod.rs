//! Solving: constraints that know no variant, the techniques over them, and what comes of those.
//!
//! | Part | Its job |
//! |---|---|
//! | `state` | The tables of a board, and a position on it |
//! | `constraints` | The few forms that every clue is compiled to |
//! | `techniques` | The deductions, each written once |
//! | `ladder`, `solver` | The rungs that a solver is handed, and climbing them |
//! | `steps` | Deductions as data, what each rests on, and the explanations and hints made of them |
//! | `search` | Counting solutions by trial and error |
//! | `grade` | The level, the score and plain contradictions |

pub mod constraints;
mod grade;
mod ladder;
mod search;
mod solver;
mod state;
mod steps;
mod techniques;

pub use constraints::Constraints;
pub use grade::{Verdict, contradiction, grade, rate};
pub use ladder::{Ladder, Ranking, Rung};
pub use search::{Count, count};
pub use solver::Solver;
pub use state::forks::Forks;
pub use state::position::Position;
pub use state::topology::Topology;
pub use steps::explain::{Told, capital, explain, tell};
pub use steps::hint::{hint, onward};
pub use steps::names::Names;
pub use steps::plain::stays_plain;
pub use steps::route::stretches;
pub use steps::{Effect, Known, Link, Objection, Reason, Step};
pub use techniques::Technique;
pub use techniques::areas::remainder;
pub use techniques::corners;
pub use techniques::parity::settled_by_census;
pub use techniques::ways::lists;

#[cfg(test)]
pub mod tests;
