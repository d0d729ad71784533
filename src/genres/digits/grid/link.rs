//! What ties one candidate to another.

use crate::puzzle::Square;

/// A digit that a square may hold.
pub type Candidate = (Square, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub ends: [Candidate; 2],
    pub tie: Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// One of the two is true: a strong link.
    EitherOr,
    /// At most one is: a weak link.
    NotBoth,
}
