//! What is known of the pieces that a rule hides in the grid.

use crate::genres::digits::grid::Squares;

#[derive(Clone, Default)]
pub struct Coverage {
    /// The squares that are part of a piece, those that are of none, and the rest.
    pub covered: Squares,
    pub bare: Squares,
    pub unknown: Squares,
    /// The squares of the pieces that are found.
    pub placed: Squares,
    pub classes: Vec<Class>,
}

/// Hidden that are alike, so that no argument tells one from another.
#[derive(Clone)]
pub struct Class {
    /// How many are still to be found.
    pub left: usize,
    /// Where they could lie, in order, as their rule counts such places.
    pub spots: Vec<u8>,
}
