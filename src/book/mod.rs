//! From a spec to its puzzles: made in parallel, freed of repeats, and put in order.

pub mod daily;
mod dated;
mod file_cache;
pub mod kept;
pub mod lessons;
pub mod manuscript;
mod printed;
pub mod reprint;
pub mod seen;
mod stock;
pub mod supply;
mod variety;
pub mod wanted;
mod word_doubts;
