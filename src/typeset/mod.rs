//! From a book to pages of positioned lines, shapes and text.
//!
//! A [`Plan`] lays a book out before its puzzles exist, so that one which cannot be printed is
//! refused at once. Given the puzzles it yields documents, whose pages any exporter can read.

mod book;
mod card;
mod daily;
mod figure;
mod kdp;
mod master;
mod passage;
mod picture;
mod press;
#[cfg(test)]
pub(crate) mod tests;
mod tiling;

pub use book::{Plan, Summary};
pub use daily::DailyPlan;
pub use picture::Pictures;
