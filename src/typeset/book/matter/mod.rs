//! The pages that hold no puzzles: the front matter and the openers.

mod borders;
pub mod contents;
pub mod display;
pub mod emblems;
pub mod front;
pub mod how_to_play;
pub mod index;
pub mod month;
pub mod openers;
mod primer;
