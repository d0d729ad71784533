//! What a player writes in a square.

use serde::{Deserialize, Serialize};

/// What a player has put in one square.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Entry {
    /// From 1, or 0 for none; or else the yes or the no of a [`Marking`](super::Marking). A given stands whatever this is.
    pub digit: u8,
    /// Its pencil marks.
    pub notes: Vec<u8>,
    /// In a puzzle that hides ships, whether it is part of one.
    pub mark: Option<Mark>,
}

/// What a square is to the things that a puzzle hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mark {
    /// Part of one.
    Ship,
    /// No part of one.
    Water,
}
