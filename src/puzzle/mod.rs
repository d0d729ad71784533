//! What a puzzle is: a board, its givens and its clues.

mod board;
mod clues;
mod digits;
mod hint;
mod level;
pub mod marks;
mod square;
mod variant;

use std::sync::Arc;

pub use board::{Board, Frame, HouseKind, Layout, box_shape};
pub use clues::{Cage, Clues, Dot, Dots, FLEET, Fleet, Operator, Ship};
pub use digits::{Digits, symbol};
pub use hint::{Hint, Nudge};
pub use level::Level;
pub use square::{Grid, Square, Squares};
pub use variant::{ClueKind, Variant};

/// A board with givens and clues. Nothing here says that it can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The name it goes by. Solving and drawing use the board and clues alone.
    pub variant: Variant,
    pub board: Arc<Board>,
    pub givens: Grid,
    pub clues: Clues,
}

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

/// A puzzle that is known to have one solution, with that solution and its rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graded {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub rating: Rating,
}
