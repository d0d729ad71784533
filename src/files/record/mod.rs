//! The JSON record of a puzzle, which `docs/puzzle-format.md` describes.

mod draft;
mod read;
mod stated;
mod write;

pub use draft::{Draft, Lattice, box_of};
pub use read::{SectionRef, date, read, section};
pub use stated::Stated;
pub use write::{Place, value, write};

/// The version that is written, and the latest that is read.
const FORMAT: u64 = 1;
