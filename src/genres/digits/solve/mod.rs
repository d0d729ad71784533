//! Solving: constraints that know no variant, the techniques over them, and what comes of those.
//!
//! | Part | Its job |
//! |---|---|
//! | `state` | The tables of a board, and a position on it |
//! | `constraints` | The few forms that every clue is compiled to |
//! | `techniques` | The deductions, each written once |
//! | `kit` | The names that techniques and steps are written with |
//! | `ladder`, `solver` | The rungs that a solver is handed, and climbing them |
//! | `steps` | What a technique must tell of a step, and the routes and hints made of steps |
//! | `search` | Counting solutions by trial and error |
//! | `grade` | The level, the score, mistakes and plain contradictions |

pub mod constraints;
mod grade;
pub mod kit;
mod ladder;
mod search;
mod solver;
mod state;
pub mod steps;
pub mod techniques;

pub use constraints::Constraints;
pub use grade::{Judge, contradiction, grade, pace, rate};
pub use ladder::{Ladder, Ranking, Rung};
pub use search::{Count, count};
pub use solver::Solver;
pub use state::cover::{Class, Coverage};
pub use state::forks::Forks;
pub use state::position::Position;
pub use state::topology::Topology;
pub use steps::plain::stays_plain;
pub use steps::route::stretches;
pub use steps::scan::Scan;
pub use steps::{Deduction, Effect, Technique};
pub use techniques::settled_by_census;

#[cfg(test)]
pub mod tests;
