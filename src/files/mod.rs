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
mod unread;

use std::io::Read;
use std::path::Path;

pub use forms::play_link::codes as linked_codes;
pub use found::{Contents, FilePuzzle};
pub use grid::check_typeable;

use crate::error::{Error, Fault};
use crate::genres::Variant;
use crate::limits;
use crate::storage::{Loader, read_stream};
use cursor::Cursor;
use found::Found;

/// Reads a puzzle file. Grids that do not name their variant are taken to be `bare`.
///
/// Nothing names the variant of puzzles that are only to be kept out of a book. Without `bare`, one
/// that could be of two is listed as both.
pub fn open(loader: &Loader, path: &Path, bare: Option<Variant>) -> Result<Contents, Error> {
    let bytes = loader.read(path, limits::PUZZLE_FILE_BYTES)?;
    decode(&path.display().to_string(), &bytes, Found::new(bare))
}

/// Reads a puzzle file from a stream.
pub fn read(name: &str, stream: impl Read, bare: Variant) -> Result<Contents, Error> {
    decode(name, &read_stream(name, stream, limits::PUZZLE_FILE_BYTES)?, Found::new(Some(bare)))
}

fn decode(name: &str, bytes: &[u8], mut found: Found) -> Result<Contents, Error> {
    grid::check_typeable(found.bare)?;
    // An old encoding does no harm to comments and names, and a puzzle that it garbles is refused.
    let text = text::decode_loosely(bytes).map_err(|fault| fault.in_file(name))?;
    if text.lines().nth(limits::LINES).is_some() {
        let cause = format!("this file has more than the limit of {} lines", limits::LINES);
        return Err(Fault::new(cause, "split it into several files").in_file(name).into());
    }
    forms::read(Cursor::new(&symbols::without_quoted_gaps(&text), 1), &mut found);
    found.finish(name)
}
