//! The rules. A variant is a set of them on a board, and nothing outside this module knows one.
//!
//! Each rule is a folder with one [`Rule`], and a line in `registry`.
//!
//! | Room | Its job |
//! |---|---|
//! | `definition` | What a rule tells: its profile, its recipe, its example, and the trait itself |
//! | `families` | What rules with the same sort of clue share, which leaves each only its own part |
//! | `variant` | A set of rules, and a puzzle that has them |

mod anti_king;
mod anti_knight;
mod arrow;
#[cfg(not(test))]
mod battleship;
#[cfg(test)]
pub mod battleship;
mod butterfly;
mod calcudoku;
mod classic;
mod consecutive;
mod diagonal;
mod futoshiki;
mod greater_than;
mod jigsaw;
mod kakuro;
mod killer;
mod kropki;
mod kropki_partial;
mod little_killer;
#[cfg(not(test))]
mod mystery_calcudoku;
#[cfg(test)]
pub mod mystery_calcudoku;
mod non_consecutive;
mod odd_even;
mod odd_even_full;
mod renban;
mod samurai;
mod sandwich;
mod skyscrapers;
mod sohei;
mod suguru;
mod thermo;
mod twin;
mod whispers;
mod windmill;
mod windoku;
mod xv;
mod xv_partial;

mod definition;
mod families;
mod prelude;
mod registry;
mod variant;

pub use definition::example::Example;
pub use definition::profile::{Ink, Profile, RuleKind};
pub use definition::recipe::{Attempt, Givens, Goal, Growth, Pieces, Recipe, Standards};
pub use definition::rule::Rule;
pub use registry::Clues;
pub use variant::puzzle::Puzzle;
pub(crate) use variant::set::Rules;

#[cfg(test)]
pub mod tests;
