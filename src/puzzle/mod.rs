//! Squares, digit sets and boards, and what solving a puzzle yields. It knows no variant.

mod blueprint;
mod board;
mod cage;
mod clue;
mod digits;
mod hint;
mod level;
mod names;
mod square;
mod symmetry;

pub use blueprint::{Blueprint, Reach, Rooms, block, box_shape};
pub use board::{Board, House, HouseKind};
pub use cage::{Cage, Operator};
pub use clue::ClueKind;
pub use digits::{Digits, symbol};
pub use hint::{Groundwork, Hint, Mark, Move, Nudge, Place};
pub use level::Level;
pub use square::{Grid, Square, Squares};
pub use symmetry::{Orbit, Symmetry};

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub digits: Grid,
    /// The squares of each ship in reading order, in the order that the fleet lists them.
    pub ships: Vec<Vec<Square>>,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// `None` where the ladder of techniques does not finish the puzzle.
    pub level: Option<Level>,
    /// Rises with the time that a person needs.
    pub score: u32,
    /// How often each technique was used, by name, the simplest first.
    pub techniques: Vec<(&'static str, u32)>,
}
