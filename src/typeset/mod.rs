//! From a book to pages of positioned lines, shapes and text.
//!
//! A [`Plan`] lays a book out before its puzzles exist, so that one which cannot be printed is
//! refused at once. Given the puzzles it yields [`Document`]s, whose pages any exporter can read.

mod block;
mod book;
mod card;
mod daily;
mod fault;
mod figure;
mod font;
mod geometry;
mod kdp;
mod kerning;
mod master;
mod page;
mod passage;
mod picture;
mod press;
mod style;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod tiling;
mod wording;

pub use book::{Plan, Summary};
pub use daily::DailyPlan;
pub(crate) use fault::Fault;
pub use font::{Face, Font, Fonts};
pub use geometry::{Path, Point, Rect, Segment};
pub use page::{Bookmark, Document, Ends, Item, Link, Page, Paint, Properties, Stroke, Text};
pub use picture::Pictures;
pub use wording::WORDING;
