//! The words of each language, and the one narrator that tells steps, hints and mistakes in them.

mod grammar;
mod language;
mod lexicon;
mod narrator;
mod symbols;

pub use grammar::{Swaps, blanked, capital, placeholders};
pub use language::{Language, tag};
pub use lexicon::{Lexicon, plural_of, techniques};
pub use narrator::Narrator;
pub use symbols::in_example;
