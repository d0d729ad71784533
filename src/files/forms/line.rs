//! Puzzles on one line, alone or with an ID, a rating, a solution or a comment.

use super::fields::{self, Field};
use super::{linked, row};
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::grid;
use crate::files::symbols::{self, DELIMITERS};

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let (line, text) = (cursor.line(), cursor.peek());
    let fields = fields(text);
    let is_row = matches!(&fields[..], [only] if only.len() == 16) && row::is_wide(cursor);
    let has_sound = fields.iter().any(|field| fields::is_sound(field));
    // The grids in another program's link or ID are that form's own affair.
    let has_link = linked::is_in(text);
    if is_row || (has_link && !has_sound) || (!has_sound && row::is_pencilled(text)) {
        return false;
    }
    if !fields::read(line, &fields, found) {
        return false;
    }
    if has_link {
        found.warn(line, linked::dropped());
    }
    if has_struck_candidates(text) {
        found.warn(line, row::dropped_candidates());
    }
    cursor.skip_line();
    true
}

/// The fields of a line, a spreadsheet's cell or any other text that may be a puzzle.
pub fn fields(text: &str) -> Vec<Field> {
    let text = symbols::clean(text);
    let text = linked::without(&text);
    if let Some(squares) = cells(&text) {
        return vec![squares];
    }
    // Spaces cannot stand for empty squares, since editors trim them. This is kept to be refused.
    let quoted = text.split('"').skip(1).step_by(2).filter(|part| part.len() > 16);
    let delimited = text.split(DELIMITERS).filter(|part| part.len() == 81 && *part != text);
    let mut parts = quoted.chain(delimited).filter(|part| part.contains(' '));
    if let Some(part) = parts.find(|part| fields::has_odd_blanks(&Field::from_iter(part.chars()))) {
        return vec![part.chars().collect()];
    }
    let words = words(&text);
    let fields: Vec<Field> = words.iter().map(|word| word.chars().collect()).collect();
    if fields.iter().any(|field| fields::is_sound(field)) {
        // The rows of a large grid may each pass for a small one.
        let is_split = |field: &Field| fields::is_grid(field) && !fields::is_sound(field);
        if !fields.iter().any(is_split) {
            return fields;
        }
    }
    let unlabelled = || {
        let (label, rest) = text.split_once(':')?;
        spaced(&self::words(rest)).filter(|_| label.contains(char::is_alphabetic))
    };
    spaced(&words).or_else(unlabelled).map_or(fields, |squares| vec![squares])
}

/// The words before any comment.
fn words(text: &str) -> Vec<&str> {
    let mut words: Vec<&str> = Vec::new();
    let mut has_grid = false;
    for piece in text.split_whitespace() {
        if piece.starts_with("//") {
            break;
        }
        // Any address may have a long number in it.
        let is_own =
            |word: &&str| !piece.contains("://") || word.len() >= 64 || is_sound_word(word);
        for word in symbols::words(piece).filter(is_own) {
            let is_joined = symbols::are_joined(word.chars().count())
                || word.starts_with("###")
                || symbols::is_joined_row(word);
            // Before a puzzle, `#3` is its number.
            let is_number = !has_grid && word.starts_with('#') && word.ends_with(char::is_numeric);
            let own = if is_joined || is_number { word } else { before_comment(word) };
            has_grid |= grid::is_whole(own.chars().count());
            words.extend((!own.is_empty()).then_some(own));
            if own.is_empty() || (own.len() < word.len() && has_grid) {
                return words;
            }
        }
    }
    words
}

fn is_sound_word(word: &str) -> bool {
    fields::is_sound(&word.chars().collect::<Field>())
}

fn before_comment(word: &str) -> &str {
    if word.starts_with('%') { "" } else { word.split('#').next().unwrap_or(word) }
}

/// A puzzle with gaps between its squares or its rows.
fn spaced(words: &[&str]) -> Option<Field> {
    let before_rule = words.iter().take_while(|word| !word.starts_with("###")).count();
    let read = |words: &[&str]| {
        let squares = symbols::squares(words, |count| grid::is_whole(count) && count > 16)?;
        // Sixteen figures may as well be a date and a time, or a row of a larger grid.
        let is_likely = squares.len() > 16 || symbols::fits(&squares);
        (fields::is_grid(&squares) && is_likely).then_some(squares)
    };
    if words.len() == 16 && words.iter().all(|word| symbols::square(word).is_some()) {
        return words.iter().map(|word| symbols::square(word)).collect();
    }
    let is_candidates = row::has_candidates(words);
    let is_dated = words.iter().any(|word| word.len() == 10 && symbols::is_date(word));
    read(words).or_else(|| read(&words[..before_rule])).filter(|_| !is_candidates && !is_dated)
}

/// A puzzle with a spreadsheet's cell for each square, which is empty if the square is.
fn cells(text: &str) -> Option<Field> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter))?;
    let cells = text.split(delimiter).map(|cell| cell.trim().trim_matches('"'));
    let squares: Field = cells
        .map(|cell| if cell.is_empty() { Some('.') } else { symbols::square(cell) })
        .collect::<Option<_>>()?;
    (grid::is_whole(squares.len()) && symbols::highest(&squares) > 0).then_some(squares)
}

/// Solvers list them after the puzzle, as `512 613` (digit, row and column) or as `r1c2<>5`.
fn has_struck_candidates(text: &str) -> bool {
    let is_triple = |word: &str| word.len() == 3 && word.bytes().all(|b| matches!(b, b'1'..=b'9'));
    let names_square = |word: &str| {
        let is_name = |name: &[u8]| matches!(name, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
        word.as_bytes().windows(4).any(is_name)
    };
    let text = text.split(['#', '%']).next().unwrap_or(text);
    let Some(puzzle) = symbols::words(text).filter(|word| word.len() >= 81).last() else {
        return false;
    };
    let after = text.rsplit(puzzle).next().unwrap_or_default();
    let least = if text.starts_with(':') { 1 } else { 2 };
    names_square(after)
        || after.split([':', ',', ';', '\t', '|']).any(|list| {
            list.split_whitespace().all(is_triple) && list.split_whitespace().count() >= least
        })
}
