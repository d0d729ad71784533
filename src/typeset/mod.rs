//! From a book to pages of positioned lines, shapes and text.
//!
//! A [`BookLayout`] lays a book out before its puzzles exist, so that one which cannot be printed is
//! refused at once. Given the puzzles it yields documents, whose pages any exporter can read.

mod book;
mod caption;
mod card;
mod context;
mod credit;
mod daily;
mod display;
mod headings;
mod lessons;
mod master;
mod naming;
mod ornament;
mod passage;
mod picture;
mod play;
mod repertoire;
mod resolution;
mod screen;
mod sidebar;
#[cfg(test)]
pub(crate) mod tests;
mod tiling;

pub(crate) use book::with_remedies;
pub use book::{BookLayout, Placing, Summary, Volume};
pub use daily::DailyLayout;
pub use lessons::Walkthrough;
pub use picture::{PictureDesign, Pictures, Side, no_date};
pub use resolution::Resolutions;
pub use screen::Screens;
