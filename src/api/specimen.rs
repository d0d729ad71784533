//! A glimpse of a book whose puzzles are not yet made.

use super::{Pages, Picture};

/// A book's cover and a page of it, from [`Plan::specimen`](super::Plan::specimen).
///
/// Its puzzles are stand-ins of the right kinds, so no more of it can be had.
#[derive(Debug)]
pub struct Specimen(pub(super) Pages);

impl Specimen {
    /// The cover, if the spec asks for one.
    pub fn cover(&self) -> Option<Picture<'_>> {
        self.0.cover()
    }

    /// The first page that has puzzles.
    pub fn page(&self) -> Option<Picture<'_>> {
        self.0.page(self.0.first_puzzle_page())
    }
}
