//! The seam: what every puzzle has, whatever its genre, and the two traits that a genre implements.
//!
//! A [`Genre`] answers for a variant before any puzzle exists, and a [`Problem`] for one puzzle.
//! All above them hold a [`Puzzle`], and never ask which genre it is of.

mod edition;
mod figure;
mod genre;
mod graded;
mod grid;
mod level;
mod names;
mod operator;
mod options;
mod problem;
mod record;
mod shape;
mod symbols;
mod symmetry;
mod work;

pub use edition::Edition;
pub use figure::{Example, Figure};
pub use genre::{Genre, Made, Miss};
pub use graded::{Credit, Graded, Making, Puzzle};
pub use grid::{Grid, OFF_BOARD, Square, box_shape, digit, symbol};
pub use level::Level;
pub use operator::Operator;
pub use options::Options;
pub use problem::{Look, Problem, Rating, Screen, Solution, Unsound, View};
pub use record::{Fields, Json, Node};
pub use shape::{Margins, Shape, square_for};
pub use symbols::{SYMBOL_SETS, Symbols};
pub use symmetry::Symmetry;
pub use work::{add_work, work_done};
