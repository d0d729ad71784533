//! The rules. A variant is a set of them on a board, and nothing outside this module knows one.
//!
//! Each rule is a folder with one [`Rule`], and a line in `registry`. `kit` has what they share.

mod anti_king;
mod anti_knight;
mod arrow;
mod battleship;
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
mod mystery_calcudoku;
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

mod kit;
pub mod model;
mod registry;

pub use kit::example::Example;
pub use kit::teaching::Aside;
pub use model::puzzle::Puzzle;
pub use model::recipe::{Attempt, Givens, Goal, Growth, Pieces, Recipe, Standards};
pub use model::rule::Rule;
pub(crate) use model::set::Rules;
pub use registry::Clues;

#[cfg(test)]
pub mod tests;
