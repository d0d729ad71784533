//! From a book to pages of positioned lines, shapes and text.
//!
//! A [`BookLayout`] lays a book out before its puzzles exist, so that one which cannot be printed is
//! refused at once. Given the puzzles it yields documents, whose pages any exporter can read.

mod book;
mod card;
mod context;
mod daily;
mod lessons;

mod packer;
mod page;
mod pictures;
#[cfg(test)]
pub(crate) mod tests;

pub use book::{BookLayout, BookSummary, Placing, Volume, with_remedies};
pub use card::Side;
pub use daily::{DailyLayout, Outlook};
pub use lessons::{Walkthrough, panels};
pub use page::resolution::Resolutions;
pub use pictures::{Label, PictureDesign, PictureSetter, screen::Screens};
