//! Puzzle files, and text as people save it.

pub mod code;
mod cursor;
mod forms;
mod found;
pub mod fpuzzles;
pub mod grid;
mod likeness;
pub mod record;
mod rule_words;
mod symbols;
pub mod text;

use std::io::Read;
use std::path::Path;

pub use forms::play_link::codes as linked_codes;
pub use grid::check_typeable;

use crate::date::Date;
use crate::error::{Error, Fault};
use crate::genres::Variant;
use crate::limits;
use crate::puzzle::Puzzle;
use crate::storage::{Loader, read_stream};
use cursor::Cursor;
use found::Found;

/// What a puzzle file holds.
#[derive(Clone, Debug)]
pub struct Contents {
    /// At least one.
    pub puzzles: Vec<Listed>,
    /// What its lines carry that the puzzles do not.
    pub warnings: Vec<Fault>,
}

/// A well-formed puzzle from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
    pub section: Section,
    /// Of its daily sheet or its page.
    pub date: Option<Date>,
    pub stated: record::Stated,
    /// Whether the file left its variant unsaid.
    pub is_bare: bool,
}

/// The section of the book that a puzzle was printed in, as far as its record tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    pub number: Option<u64>,
    pub title: Option<String>,
}

/// Reads a puzzle file. Grids that do not name their variant are taken to be `bare`.
pub fn open(loader: &Loader, path: &Path, bare: Variant) -> Result<Contents, Error> {
    let bytes = loader.read(path, limits::PUZZLE_FILE_BYTES)?;
    decode(&path.display().to_string(), &bytes, Found::new(bare))
}

/// Reads a file whose puzzles are only to be kept out of a book. Nothing names their variant, so
/// one that could be of two is listed as both.
pub fn open_excluded(loader: &Loader, path: &Path) -> Result<Contents, Error> {
    let bytes = loader.read(path, limits::PUZZLE_FILE_BYTES)?;
    decode(&path.display().to_string(), &bytes, Found::of_any_variant())
}

/// Reads a puzzle file from a stream.
pub fn read(name: &str, stream: impl Read, bare: Variant) -> Result<Contents, Error> {
    decode(name, &read_stream(name, stream, limits::PUZZLE_FILE_BYTES)?, Found::new(bare))
}

fn decode(name: &str, bytes: &[u8], mut found: Found) -> Result<Contents, Error> {
    grid::check_typeable(found.bare())?;
    // An old encoding does no harm to comments and names, and a puzzle that it garbles is refused.
    let text = text::decode_loosely(bytes).map_err(|fault| fault.in_file(name))?;
    if text.lines().nth(limits::LINES).is_some() {
        let cause = format!("this file has more than the limit of {} lines", limits::LINES);
        return Err(Fault::new(cause, "split it into several files").in_file(name).into());
    }
    forms::read(Cursor::new(&symbols::without_quoted_gaps(&text), 1), &mut found);
    found.finish(name)
}
