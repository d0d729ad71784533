//! Solving any logic puzzle.
//!
//! | File | Its job |
//! |---|---|
//! | `counts` | Rules of the form "so many of these places are a yes" |
//! | `marks` | What is known so far, and what each count makes of that |
//! | `technique`, `ladder` | A person's deductions; taking them in turn, and the score |
//! | `chain` | Following one supposition for a few moves |
//! | `search` | Counting solutions, with no help from the techniques |
//! | `telling` | Steps and mistakes as phrases |

mod chain;
mod counts;
mod ladder;
mod marks;
mod search;
mod tally;
mod technique;
mod telling;

pub use chain::{LONG_CHAIN, SHORT_CHAIN};
pub use counts::{Claim, Counts, Law, NO, OPEN, YES};
pub use ladder::{Rungs, Uses, climb, finishes, reaches, steps};
pub use marks::Marks;
pub use search::{random_solution, solutions, solutions_again};
pub use technique::{Reason, Seeker, Technique};
pub use telling::breaches;
