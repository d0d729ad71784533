//! Digit sets, sets of squares, and boards: houses of any length, and extra peers. It knows no rule.

mod blueprint;
mod board;
mod cage;
mod clue;
mod digits;
mod link;
mod orbits;
mod squares;

pub use blueprint::{Blueprint, Reach, Rooms, RowColumn, block};
pub use board::{Board, House, HouseKind};
pub use cage::Cage;
pub use clue::ClueKind;
pub use digits::Digits;
pub use link::{Candidate, Link, Tie};
pub use orbits::Orbit;
pub use squares::Squares;
