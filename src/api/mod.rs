//! The public types, which show the inner modules' work and hide their layout.

mod puzzle;
mod puzzle_file;
mod seed;

pub use puzzle::{GradedPuzzle, Puzzle, Verdict, generate, generate_distinct};
pub use puzzle_file::PuzzleFile;
