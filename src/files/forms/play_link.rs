//! Links to the play page of any copy of the studio, as books print them.

use super::linked::first_cell;
use crate::error::Fault;
use crate::files::code;
use crate::rules::Puzzle;

/// Some hosts serve a page without its ending.
const PAGES: [&str; 2] = ["/play.html#", "/play#"];

fn code_in(link: &str) -> Option<&str> {
    PAGES.iter().find_map(|page| Some(link.split_once(page)?.1))
}

/// A code starts with its version, which tells it from the name of a place on some other page.
pub fn length(word: &str) -> Option<usize> {
    let link = first_cell(word);
    code_in(link)?.starts_with(|c: char| c.is_ascii_digit()).then_some(link.len())
}

pub fn read(link: &str) -> Result<Puzzle, Fault> {
    code::read(code_in(link).unwrap_or_default())
}
