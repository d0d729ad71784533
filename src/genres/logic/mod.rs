//! All that the logic puzzles share. Each is solved by saying yes or no to every place of a board:
//! is this square shaded, is that line drawn?
//!
//! A genre is a [`Logic`], which is a table of what it offers, and a [`LogicBoard`], which is one
//! puzzle's clues. It states its rules as [`Counts`], and gets its easy steps, its chains, its search
//! and a player's mistakes from those.
//!
//! | Part | Its job |
//! |---|---|
//! | `definition` | What a genre must give |
//! | `genre`, `problem`, `tutor` | The seam's three traits, for any such genre |
//! | `solve` | Counts, marks, the ladder, chains and the search |
//! | `shared` | What only some genres need: connected groups, loops, and counts of lines |
//! | `setting` | The standard of each level, and altering a puzzle until it meets that |
//! | `place` | What a step looks at, and its name |

mod definition;
mod genre;
mod place;
mod problem;
mod setting;
mod shared;
mod solve;
#[cfg(test)]
mod tests;
mod tutor;

pub use crate::bits::{bits, mask_of, sifted};
pub use definition::{Clash, Extras, Logic, LogicBoard, boxed};

pub use super::board::{AROUND, CORNERS, EARLIER, Pen, Rectangle, SIDES};
pub use place::Place;
pub use setting::{Draft, Tuned, fewest_clues, lacking_steps, tune};
pub use shared::{Groups, Mesh, Totals};
pub use solve::{
    Claim, Counts, LONG_CHAIN, Law, Marks, NO, OPEN, Reason, Rungs, SHORT_CHAIN, Seeker, Technique,
    YES, climb, finishes, random_solution,
};
