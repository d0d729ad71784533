//! Grids of digits: sudoku and its variants, calcudoku, kakuro and their kin.
//!
//! | Room | Its job |
//! |---|---|
//! | `grid` | Digit sets, sets of squares, and boards |
//! | `solve` | Constraints, techniques, the search and the score. It knows no rule, and is handed its ladder |
//! | `rules` | A folder for each rule, and their registry. Nothing outside it switches on a rule or a clue |
//! | `record`, `figure` | What the rules are read, written and drawn with, and whole puzzles from those |
//! | `generate` | Filling, tuning, growing, digging and thinning, as a rule's recipe says |
//! | `tutor` | The solver's steps, hints and mistakes as the seam has them, and the puzzles that teach |
//! | `seam` | All that as a genre |

pub mod figure;
pub mod generate;
pub mod grid;
pub mod record;
pub mod rules;
mod seam;
pub mod solve;
pub mod tutor;

pub(crate) use rules::Rules;
