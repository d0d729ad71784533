//! Puzzles on one line, alone or with an ID, a rating, a solution or a comment.

use super::fields::{self, Field};
use super::notes::{self, Standing};
use super::{linked, row};
use crate::files::cursor::Cursor;
use crate::files::found::{Found, PENCIL_MARKS};
use crate::files::symbols::{self, DELIMITERS};
use crate::files::{grid, unread};

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let (line, text) = (cursor.line(), cursor.peek());
    let fields = fields(text);
    let is_row = matches!(&fields[..], [only] if only.len() == 16) && row::is_wide(cursor);
    let has_sound = fields.iter().any(|field| fields::is_sound(field));
    // The grids in another program's link or ID are that form's own affair.
    let is_other = || linked::is_in(text) || row::is_pencilled(text);
    if is_row || !(has_sound || fields::has_puzzle(&fields) && !is_other()) {
        return false;
    }
    match unread::link(text).filter(|_| !has_sound) {
        Some(fault) => found.refuse(line, fault),
        None => {
            let has_struck = has_sound && check_notes(line, text, &fields, found);
            if !fields::read(line, &fields, found) {
                return false;
            }
            has_struck.then(|| found.doubt(line, PENCIL_MARKS));
        }
    }
    cursor.skip_line();
    true
}

/// Checks all that a text has besides its fields' grids, and tells whether that lists struck
/// candidates, as `512 613`: a digit, a row and a column.
pub fn check_notes(line: usize, text: &str, fields: &[Field], found: &mut Found) -> bool {
    let text = symbols::clean(text);
    if linked::is_in(&text) {
        found.refuse(line, linked::beside());
        return false;
    }
    let is_grid = |field: &&Field| fields::is_grid(field) || fields::is_like_grid(field);
    let (mut notes, mut rest) = (String::new(), &*text);
    for grid in fields.iter().filter(is_grid).map(String::from_iter) {
        // A grid with gaps fills its text, but for a label.
        let label =
            || rest.split_once(':').map(|it| it.0).filter(|it| it.contains(char::is_alphabetic));
        let (before, after) = rest.split_once(&grid).unwrap_or_else(|| (label().unwrap_or(""), ""));
        // The address of a link that holds the grid may still name a rule.
        let is_around = |c: char| c.is_whitespace() || "\",;".contains(c);
        let address = before.rsplit(is_around).next().filter(|it| it.contains("://"));
        found.mention(line, address.unwrap_or_default());
        notes += &before[..before.len() - address.map_or(0, str::len)];
        (notes, rest) = (notes + " … ", after);
    }
    let is_comment = |&(at, _): &(usize, char)| {
        (at == 0 || rest[..at].ends_with(symbols::is_gap) && !rest[..at].ends_with([':', '/']))
            && symbols::is_comment(rest.get(at..at + 2).unwrap_or(&rest[at..]))
    };
    let end = rest.char_indices().find(is_comment).map_or(rest.len(), |(at, _)| at);
    let is_triple = |word: &str| word.len() == 3 && word.bytes().all(|b| matches!(b, b'1'..=b'9'));
    let after = Vec::from_iter(rest[..end].split_whitespace());
    let has_struck = after.len() > 1 && after.iter().all(|word| is_triple(word));
    notes += if has_struck { "" } else { &rest[..end] };
    notes::check(line, &notes, Standing::Beside, found);
    has_struck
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
        let is_link = piece.contains("://");
        let is_own = |word: &&str| !is_link || word.len() >= 64 || fields::is_sound_word(word);
        let parts = symbols::words(piece).flat_map(|word| word.split(|c| c == '&' && is_link));
        for word in parts.filter(is_own) {
            let is_joined = symbols::are_joined(word.chars().count())
                || word.starts_with("###")
                || symbols::is_joined_row(word);
            // Before a puzzle, `#3` is its number.
            let is_number = !has_grid
                && word.starts_with('#')
                && word.trim_end_matches('.').ends_with(char::is_numeric);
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
    let cells = symbols::cells(text, symbols::delimiter(text)?);
    let squares: Field = cells.map(symbols::cell).collect::<Option<_>>()?;
    (grid::is_whole(squares.len()) && symbols::highest(&squares) > 0).then_some(squares)
}
