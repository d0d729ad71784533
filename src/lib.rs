//! Print-ready books of graded sudoku variants and calcudoku.

pub mod book;
pub mod export;
pub mod generate;
pub mod puzzle;
pub mod solve;
pub mod spec;
pub mod typeset;
