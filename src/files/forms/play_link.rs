//! Links to the play page of any copy of the studio, as books print them.

use crate::error::Fault;
use crate::files::code;
use crate::files::symbols::first_cell;
use crate::puzzle::Puzzle;

/// Some hosts serve a page without its ending.
const PAGES: [&str; 2] = ["/play.html", "/play"];

/// What follows the `#` of each link to a play page in a word. Some sites add a query before it.
fn fragments(word: &str) -> impl Iterator<Item = &str> {
    let is_page = |address: &str| {
        let path = address.rsplit_once('?').map_or(address, |it| it.0);
        PAGES.iter().any(|page| path.ends_with(page) || address.ends_with(page))
    };
    word.split('#').zip(word.split('#').skip(1)).filter(move |it| is_page(it.0)).map(|it| it.1)
}

/// The code of each link in some prose, whether or not it is sound.
pub fn codes(text: &str) -> impl Iterator<Item = &str> {
    let is_foreign = |it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it);
    let links = text.split_whitespace().flat_map(fragments);
    // A code ends in a letter, so a last `-` or `_` is the sentence's.
    links.filter_map(move |rest| Some(rest.split(is_foreign).next()?.trim_end_matches(['-', '_'])))
}

/// A code starts with its version, which tells it from the name of a place on some other page.
pub fn length(word: &str) -> Option<usize> {
    let link = first_cell(word);
    fragments(link).next()?.starts_with(|c: char| c.is_ascii_digit()).then_some(link.len())
}

pub fn read(link: &str) -> Result<Puzzle, Fault> {
    code::read(link.split_once('#').unwrap_or_default().1)
}
