//! Solving: a budgeted search that counts solutions, and a ladder of human techniques that grades.

mod technique;

pub use technique::Technique;

use crate::puzzle::{Hint, Puzzle, Rating, Solution, Square};

/// What solving a puzzle from anywhere shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    One(Solution, Rating),
    /// No solution. Where counting finds the contradiction, a sentence names it.
    None(Option<String>),
    /// Several solutions, and a square in which two of them differ.
    Many(Square),
    /// The search ran out of its budget.
    Unknown,
}

/// Solves and grades a well-formed puzzle, trusting nothing about it.
pub fn grade(_puzzle: &Puzzle) -> Verdict {
    Verdict::Unknown
}

/// The solution step by step, a paragraph of plain English for each, as far as the ladder goes.
pub fn explain(_puzzle: &Puzzle) -> Vec<String> {
    Vec::new()
}

/// The hint for a puzzle with one solution; `None` if the ladder fills no square.
pub fn hint(_puzzle: &Puzzle) -> Option<Hint> {
    None
}
