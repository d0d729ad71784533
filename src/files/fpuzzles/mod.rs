//! The JSON of f-puzzles, which SudokuPad plays too, and the links that hold it.
//!
//! It is translated to and from records, by the names in `table`, so no rule knows of it.

mod cell;
mod clues;
mod payload;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod write;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

pub use read::{is_one, read};
pub use table::{check, longest_link};

use super::record::{self, Draft};
use crate::error::Fault;
use crate::puzzle::Graded;

pub const F_PUZZLES: &str = "f-puzzles.com/";
/// The sites that play these links.
pub const SITES: [&str; 4] =
    [F_PUZZLES, "sudokupad.app/", "crackingthecryptic.com/", "cracking-the-cryptic.web.app/"];

/// The puzzle in a link's payload.
pub fn unpack(payload: &str) -> Result<Draft, Fault> {
    let text = payload::expand(payload)?;
    let value = serde_json::from_str::<Value>(&text).ok().filter(is_one);
    let mut draft = read(&value.ok_or_else(payload::damaged)?)?;
    draft.expanded = text.len();
    Ok(draft)
}

/// Refuses a grid that could not be finished in SudokuPad, where a square takes one character.
pub fn check_playable(size: u8) -> Result<(), Fault> {
    if size > 9 {
        return Err(Fault::new("SudokuPad takes no number above 9", table::USE_A_STUDIO));
    }
    Ok(())
}

/// A link to SudokuPad or, for a grid that is too large for it, to f-puzzles.
pub fn link(graded: &Graded) -> Result<String, Fault> {
    let rows = table::rows(graded.puzzle.variant())?;

    let payload = payload::compress(&write::write(&record::value(graded), &rows).to_string());
    if check_playable(graded.puzzle.digits()).is_err() {
        return Ok(format!("https://www.{F_PUZZLES}?load={payload}"));
    }
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}
