//! What rules with the same sort of clue share. Most have a small trait, and make a whole rule of it.

pub mod arithmetic;
pub mod borders;
pub mod cages;
pub mod joined;
pub mod lines;
pub mod outside;
pub mod paths;
pub mod regions;
pub mod signs;
pub mod sums;
