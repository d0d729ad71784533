//! What the solver works on: the tables of a board, and a position on it.

pub mod bands;
pub mod census;
pub mod cover;
pub mod forks;
pub mod position;
pub mod topology;
