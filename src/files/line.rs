//! What one line of a plain puzzle file is: a puzzle, a row of one, a ruled line, or words.

use super::grid::{self, OFF_BOARD, SIDES, digit};
use crate::error::{Fault, quote};
use crate::puzzle::symbol;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Empty,
    Comment,
    /// The squares of a whole puzzle or of one row; their number tells which.
    Squares(Vec<char>),
    /// Part of the drawing around a grid.
    Ruled,
    Words,
    Damaged(Fault),
}

const DELIMITERS: [char; 3] = [',', ';', '\t'];

fn is_upright(letter: char) -> bool {
    matches!(letter, '|' | '!' | ':' | '/' | '"' | '\'' | '[' | ']' | '(' | ')' | '│' | '┃' | '║')
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || DELIMITERS.contains(&letter) || is_upright(letter)
}

fn is_square(letter: char) -> bool {
    digit(letter).is_some()
}

pub fn is_comment(line: &str) -> bool {
    // The middle rows of a samurai start off the board.
    let is_samurai_row = line.len() == 21
        && line.starts_with("######")
        && line.chars().nth(6).is_some_and(is_square);
    !is_samurai_row && ["#", "\"#", "//", "%"].iter().any(|mark| line.starts_with(mark))
}

pub fn classify(line: &str) -> Line {
    if line.is_empty() {
        return Line::Empty;
    }
    // Word processors turn three dots into one character.
    let line = line.trim_matches(|c: char| c != '\t' && c.is_whitespace()).replace('…', "...");
    if is_comment(line.trim_start()) {
        return Line::Comment;
    }
    if let Some(row) = spreadsheet_row(&line) {
        return Line::Squares(row);
    }
    let words: Vec<&str> =
        line.split(|c| is_gap(c) || c == '=').filter(|w| !w.is_empty()).collect();
    if words.is_empty() {
        return if line.contains(['|', '=']) { Line::Ruled } else { Line::Empty };
    }
    if let Some(line) = among_fields(&words) {
        return line;
    }
    let before_comment =
        words.iter().take_while(|word| !is_comment(word)).copied().collect::<Vec<_>>();
    if let Some(squares) = spaced_squares(&before_comment) {
        return Line::Squares(squares);
    }
    if !line.contains(char::is_alphanumeric) && !line.chars().all(|c| c == '.' || is_gap(c)) {
        return Line::Ruled;
    }
    if let Some(number) = words.iter().find(|word| is_rounded(word)) {
        return Line::Damaged(rounded(number));
    }
    let squares = line.chars().filter(|&c| is_square(c) && !c.is_alphabetic()).count();
    if squares >= 4 && line.chars().all(|c| is_gap(c) || (is_square(c) && !c.is_alphabetic())) {
        return Line::Damaged(wrong_length(squares));
    }
    Line::Words
}

/// A row from a spreadsheet, where an empty square is an empty field.
fn spreadsheet_row(line: &str) -> Option<Vec<char>> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter))?;
    let fields = line.split(delimiter).map(|field| field.trim().trim_matches('"'));
    let row: Vec<char> = fields
        .map(|field| if field.is_empty() { Some('.') } else { square(field) })
        .collect::<Option<_>>()?;
    (SIDES.contains(&row.len()) || grid::is_whole(row.len())).then_some(row)
}

/// The square that a word stands for on its own: a symbol, or a number up to 16.
fn square(word: &str) -> Option<char> {
    match *word.as_bytes() {
        [letter] if is_square(letter.into()) => Some(letter.into()),
        [b'1', units @ b'0'..=b'6'] => Some(symbol(10 + units - b'0')),
        _ => None,
    }
}

/// A puzzle written without gaps, among an ID, a rating, its solution or a comment.
fn among_fields(words: &[&str]) -> Option<Line> {
    let fields: Vec<Vec<char>> = words
        .iter()
        .take_while(|word| !is_comment(word))
        .map(|word| if word.len() == 441 { word } else { word.split('#').next().unwrap_or(word) })
        .map(|word| word.chars().collect())
        .collect();
    let is_whole = |field: &&Vec<char>| {
        grid::is_whole(field.len()) && field.iter().all(|&c| is_square(c) || c == OFF_BOARD)
    };
    let blanks = |field: &[char]| field.iter().filter(|&&c| digit(c) == Some(0)).count();
    // An ID or a hash may have the length of a small grid, and a solution has no blanks.
    let best = fields.iter().filter(is_whole).rev().max_by_key(|f| (f.len(), blanks(f) > 0));
    let is_spoilt = |field: &&Vec<char>| {
        let figures = field.iter().filter(|&&c| is_square(c) && !c.is_alphabetic()).count();
        let outranks = |best: &Vec<char>| {
            field.len() > 2 * best.len() || (blanks(best) == 0 && blanks(field) * 4 > field.len())
        };
        let is_like_grid = field.len() > 27 && figures * 2 > field.len();
        let has_odd_blanks = field.len() == 81 && figures >= 17 && !is_whole(field);
        (is_like_grid || has_odd_blanks) && best.is_none_or(outranks)
    };
    match fields.iter().filter(is_spoilt).max_by_key(|field| field.len()) {
        Some(field) => Some(Line::Damaged(match field.iter().find(|&&c| !is_square(c)) {
            Some(stray) => Fault::new(
                format!("{} is neither a digit nor an empty square", quote(&stray.to_string())),
                "write an empty square as `.`, `0`, `_`, `*` or `-`",
            ),
            None => wrong_length(field.len()),
        })),
        None => best.map(|field| Line::Squares(field.clone())),
    }
}

/// A row or a puzzle with gaps or bars between its squares.
fn spaced_squares(words: &[&str]) -> Option<Vec<char>> {
    let numbers: Option<Vec<char>> = words.iter().map(|word| square(word)).collect();
    let squares = match numbers {
        Some(numbers) if matches!(numbers.len(), 12 | 16 | 144 | 256) => numbers,
        _ => words.iter().flat_map(|word| word.chars()).collect(),
    };
    let side = if grid::is_whole(squares.len()) { squares.len().isqrt() } else { squares.len() };
    // On a small grid, letters are more likely a word such as "Feb" than digits.
    let fits = |&c: &char| match digit(c) {
        Some(digit) => digit <= 9 || squares.len() >= 12,
        None => c == OFF_BOARD && side == 21,
    };
    (SIDES.contains(&side) && squares.iter().all(fits)).then_some(squares)
}

/// Whether a spreadsheet took a puzzle for a number and wrote it as, say, `5.3007E+80`.
pub fn is_rounded(word: &str) -> bool {
    let power = word.rsplit_once(['E', 'e']).and_then(|(_, power)| power.strip_prefix('+'));
    power.is_some_and(|power| power.parse::<u16>().is_ok_and(|power| power > 14))
}

fn rounded(word: &str) -> Fault {
    Fault::new(
        format!("a spreadsheet has rounded this puzzle to the number {}", quote(word)),
        "go back to the original, and format its column as text or write `.` for an empty square",
    )
}

pub fn wrong_length(squares: usize) -> Fault {
    Fault::new(
        format!("this line has {squares} squares"),
        "a 9×9 puzzle is one line of 81 squares or nine lines of nine, counting the empty ones",
    )
}
