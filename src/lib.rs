//! Print-ready books of graded sudoku variants and calcudoku.

mod api;
pub mod book;
mod error;
pub mod export;
mod files;
pub mod generate;
mod limits;
mod names;
pub mod puzzle;
pub mod solve;
pub mod spec;
pub mod typeset;
mod workers;

pub use api::{GradedPuzzle, Puzzle, PuzzleFile, Verdict, generate, generate_distinct};
pub use error::{Error, ErrorKind, Fault};
pub use generate::{NotOffered, Request, Seed, Symmetry};
pub use puzzle::{Level, Operator, Variant};
pub use workers::Workers;
