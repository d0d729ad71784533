//! Puzzles that are one word, wherever that stands: links, game IDs and the like.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::notes::{self, Standing};
use super::{fpuzzles_link, game_id, hodoku, play_link, sudokuwiki, sumocue};
use crate::error::Fault;
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::symbols::{self, first_cell};

/// How much of a word is in a form, if its start is. The rest is a spreadsheet's other cells.
type WordLength = fn(&str) -> Option<usize>;

/// It gets that much, without percent escapes, and its line.
type WordReader = fn(&str, usize, &mut Found);

const FORMS: [(WordLength, WordReader); 8] = [
    (play_link::length, |it, line, found| found.puzzle(line, play_link::read(it))),
    (fpuzzles_link::length, |it, line, found| found.draft(line, fpuzzles_link::read(it))),
    (hodoku::candidates_length, hodoku::read_candidates),
    (sudokuwiki::packed_length, sudokuwiki::read_packed),
    (sumocue::first_length, |it, line, found| found.draft(line, sumocue::read_first(it))),
    (sudokuwiki::length, |it, line, found| found.draft(line, sudokuwiki::read(it))),
    (sumocue::length, |it, line, found| found.draft(line, sumocue::read(it))),
    (game_id::length, game_id::read),
];

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let has_any = take(cursor.line(), cursor.peek(), found);
    cursor.skip_line_if(has_any)
}

/// Hands over each such puzzle in a text, and tells whether there was any.
pub fn take(line: usize, text: &str, found: &mut Found) -> bool {
    let text = symbols::clean(text);
    let mut words = words(&text);
    // Markdown and mail programs give a link twice.
    words.dedup_by_key(|(word, _)| *word);
    for (word, read) in &words {
        if !found.is_full() {
            // A sentence may end with a link.
            let word = percent_decode_str(word.trim_end_matches(['.', '!'])).decode_utf8_lossy();
            read(&word, line, found);
        }
    }
    // They name their own rules, but what else the text has may be a puzzle or a clue.
    if !words.is_empty() {
        let rest = without(&text).replace(['<', '>'], " ");
        let rest = rest.split(" #").next().unwrap_or_default();
        if let Some(fault) = notes::doubt(rest, Standing::Beside) {
            found.refuse(line, fault);
        }
    }
    !words.is_empty()
}

pub fn is_in(text: &str) -> bool {
    !words(text).is_empty()
}

/// A text without them, since the grids in a link or an ID are that form's own affair.
pub fn without(text: &str) -> Cow<'_, str> {
    let words = words(text);
    if words.is_empty() {
        return text.into();
    }
    let (mut kept, mut start) = (String::new(), 0);
    for (word, _) in words {
        let at = word.as_ptr().addr() - text.as_ptr().addr();
        kept += &text[start..at];
        start = at + word.len();
    }
    (kept + &text[start..]).into()
}

pub fn beside() -> Fault {
    let cause = "a link or game ID stands beside this grid, and may hold rules that the grid lacks";
    Fault::new(cause, "keep just one of the two, or put each on a line of its own")
}

fn words(text: &str) -> Vec<(&str, WordReader)> {
    let mut found = Vec::new();
    if !text.contains([':', '/', '#', '=', 'N', 'B']) && text.len() < 729 {
        return found;
    }
    let is_around = |c: char| c.is_whitespace() || "\"'`<>()[]|;“”‘’«»".contains(c);
    for mut word in text.split(is_around) {
        while !word.is_empty() {
            let own = FORMS.iter().find_map(|&(length, read)| Some((&word[..length(word)?], read)));
            found.extend(own);
            let length = own.map_or(first_cell(word).len(), |(own, _)| own.len());
            word = word[length..].trim_start_matches(',');
        }
    }
    found
}
