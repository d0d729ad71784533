//! Links to f-puzzles and SudokuPad.

use crate::error::Fault;
use crate::files::fpuzzles::{self, F_PUZZLES, SITES};
use crate::files::record::Draft;
use crate::files::symbols::first_cell;
use crate::files::unread::short_link;

/// What stands before a payload in SudokuPad's name for a puzzle.
const PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];

pub fn length(word: &str) -> Option<usize> {
    let word = first_cell(word);
    // Every payload starts so, as the JSON in it starts with `{"`.
    let is_bare = word.len() > 60 && unprefixed(word).unwrap_or(word).starts_with("N4I");
    let is_link = site(word).is_some_and(|(_, path)| path.contains(char::is_alphanumeric));
    (is_bare || is_link).then_some(word.len())
}

/// The site, and all after it.
fn site(link: &str) -> Option<(&'static str, &str)> {
    let lower = link.contains('/').then(|| link.to_ascii_lowercase())?;
    SITES.into_iter().find_map(|site| Some((site, &link[lower.find(site)? + site.len()..])))
}

fn unprefixed(name: &str) -> Option<&str> {
    PREFIXES.into_iter().find_map(|prefix| name.strip_prefix(prefix))
}

pub fn read(link: &str) -> Result<Draft, Fault> {
    let Some((site, path)) = site(link) else {
        return fpuzzles::unpack(unprefixed(link).unwrap_or(link));
    };
    let mut parts = path.split(['?', '&', '#']);
    let page = parts.next().unwrap_or_default();
    let named =
        parts.find_map(|part| part.strip_prefix("load=").or(part.strip_prefix("puzzleid=")));
    if site == F_PUZZLES {
        return fpuzzles::unpack(named.ok_or_else(|| short_link("a short f-puzzles link"))?);
    }
    let name = named.unwrap_or(page.trim_start_matches("sudoku/"));
    match unprefixed(name) {
        Some(payload) if payload.starts_with("N4") || payload.len() > 30 => {
            fpuzzles::unpack(payload)
        }
        _ if name.len() > 30 && ["scl", "ctc", "scf"].iter().any(|it| name.starts_with(it)) => {
            Err(Fault::new(
                format!("this SudokuPad link (`{}…`) describes a picture, not rules", &name[..3]),
                "ask its setter for an f-puzzles link, or write the puzzle as a JSON record",
            ))
        }
        _ => Err(short_link("a short SudokuPad link")),
    }
}
