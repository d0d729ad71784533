//! The constraint that a rule brings itself, if it hides pieces in the grid. It brings their techniques too.

use std::any::Any;

use crate::genres::digits::grid::Squares;
use crate::genres::digits::solve::{Constraints, Coverage, Deduction, Judge, Scan};
use crate::puzzle::{Grid, Phrase, Square};

pub trait Hidden: Any {
    /// Before anything is known.
    fn cover(&self) -> Coverage;

    /// Those of a piece of some class at one of its spots.
    fn squares(&self, class: usize, spot: u8) -> &[Square];

    /// Lays such a piece on trial, for the search.
    fn place(&self, scan: &mut Scan, class: usize, spot: u8);

    /// The squares of each piece, if the covered squares make up just these pieces.
    fn identify(&self, digits: &Grid, covered: Squares) -> Option<Vec<Vec<Square>>>;

    fn names(&self) -> Vec<Phrase>;

    /// Its clues at a square, for a player who cannot see them.
    fn clues(&self, constraints: &Constraints, square: Square) -> Vec<Phrase>;

    /// What a step finds of them.
    fn result(&self, step: &Deduction) -> Vec<Phrase>;

    /// Reports what a player's marks break.
    fn judge(&self, judge: &mut Judge);
}
