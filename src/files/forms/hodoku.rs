//! What solvers such as HoDoKu copy: a position with its placed digits or its candidates.

use super::notes::{self, Standing};
use crate::files::cursor::Cursor;
use crate::files::found::{Found, PENCIL_MARKS, in_progress};
use crate::files::symbols::{self, first_cell, is_blank};

const SQUARES: usize = 81;

/// A line of its library, `:0000:x:grid:struck candidates:…`, or such a grid alone.
pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let (line, text) = (cursor.line(), symbols::clean(cursor.peek()));
    let text = text.split('#').next().unwrap_or_default().trim_matches([' ', '\t', '"', ',', ';']);
    let (grid, struck, rest) = match Vec::from_iter(text.splitn(6, ':'))[..] {
        // What follows the struck candidates is a step of the solution.
        ["", _, _, grid, struck, _] => (grid, struck, ""),
        _ if text.contains('+') => {
            let (grid, rest) = text.split_once(symbols::is_gap).unwrap_or((text, ""));
            (grid, "", if grid.contains('+') { rest } else { return false })
        }
        _ => return false,
    };
    let Some(givens) = givens(grid) else { return false };
    notes::check(line, rest, Standing::Beside, found);
    found.grid(line, &givens);
    if grid.contains('+') {
        found.warn(line, in_progress());
    }
    if !struck.trim().is_empty() {
        found.doubt(line, PENCIL_MARKS);
    }
    cursor.skip_line();
    true
}

/// A `+` stands before each digit that a player has placed.
fn givens(grid: &str) -> Option<Vec<char>> {
    let (mut typed, mut givens) = (grid.chars(), Vec::new());
    while let Some(symbol) = typed.next() {
        givens.push(match symbol {
            '+' => typed.next().filter(|placed| ('1'..='9').contains(placed)).map(|_| '.')?,
            '.' | '0' => '.',
            '1'..='9' => symbol,
            _ => return None,
        });
    }
    (givens.len() == SQUARES).then_some(givens)
}

/// Nine symbols for each square: each digit in its own place, if the square may hold it.
pub fn candidates_length(word: &str) -> Option<usize> {
    let word = Some(first_cell(word)).filter(|word| word.len() == 9 * SQUARES)?;
    let is_in_place = |(typed, own): (char, char)| typed == own || is_blank(typed);
    word.chars().zip(('1'..='9').cycle()).all(is_in_place).then_some(word.len())
}

pub fn read_candidates(word: &str, line: usize, found: &mut Found) {
    let given = |square: &[char]| match Vec::from_iter(square.iter().filter(|&&c| !is_blank(c)))[..]
    {
        [&only] => only,
        _ => '.',
    };
    found.grid(line, &Vec::from_iter(Vec::from_iter(word.chars()).chunks(9).map(given)));
    found.doubt(line, PENCIL_MARKS);
}
