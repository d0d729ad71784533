//! Print-ready books of graded sudoku variants and calcudoku.

mod api;
pub mod book;
mod date;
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

pub use api::{
    Book, GradedPuzzle, Picture, PictureStyle, Pictures, Plan, Puzzle, PuzzleFile, Verdict,
    generate, generate_distinct,
};
pub use date::Date;
pub use error::{Error, ErrorKind, Fault};
pub use generate::{NotOffered, Request, Seed, Symmetry};
pub use puzzle::{Level, Operator, Variant};
pub use spec::Spec;
pub use workers::Workers;
