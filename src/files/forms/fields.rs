//! Telling the puzzles on a line from the IDs, ratings and solutions beside them.

use serde_json::Value;

use crate::error::{Fault, quote};
use crate::files::found::Found;
use crate::files::grid;
use crate::files::likeness::{self, extends, is_map, is_open};
use crate::files::symbols::{self, fits, is_blank, is_figure, is_given};
use crate::puzzle::OFF_BOARD;

/// A word or a cell, without any gaps between its squares.
pub type Field = Vec<char>;

/// Whether it has the length and the symbols of a whole grid, and is not a ruled line.
pub fn is_grid(field: &[char]) -> bool {
    let is_joined = symbols::are_joined(field.len());
    grid::is_whole(field.len())
        && field.iter().all(|&c| symbols::is_square(c) || (is_joined && c == OFF_BOARD))
        && (field.iter().any(|&c| is_given(c) || c == '.' || c == '0'))
}

pub fn is_sound(field: &[char]) -> bool {
    is_grid(field) && fits(field)
}

pub fn is_sound_word(word: &str) -> bool {
    is_sound(&Field::from_iter(word.chars()))
}

/// Whether any field is a puzzle, even a damaged one.
pub fn has_puzzle(fields: &[Field]) -> bool {
    fields.iter().any(|field| is_sound(field) || is_damaged(field) || is_rounded(field))
}

/// Hands over the puzzles among a line's fields, and tells whether there were any.
pub fn read(line: usize, fields: &[Field], found: &mut Found) -> bool {
    let sound = || fields.iter().filter(|field| is_sound(field));
    let size = sound().map(Vec::len).max().unwrap_or(0);
    let is_own_map = |field: &Field| {
        field.len() == size && field.iter().all(|c| c.is_alphanumeric()) && is_map(field)
    };
    let has_open = sound().any(|field| field.len() == size && is_open(field) && !is_own_map(field));
    let (mut puzzles, mut solutions) = (Vec::<&Field>::new(), Vec::new());
    let (mut maps, mut fault) = (Vec::new(), None);
    for field in fields {
        if has_open && is_own_map(field) {
            maps.push(field);
        } else if is_sound(field) && (field.len() == size || is_set(field)) {
            match puzzles.last() {
                _ if !is_open(field) => solutions.push(field),
                Some(&last) if last != field && (extends(field, last) || extends(last, field)) => {
                    fault = Some(likeness::progress());
                }
                _ => puzzles.push(field),
            }
        } else if (is_rounded(field) && !has_open) || is_rival(field, size, has_open) {
            refuse(line, field, found);
            return true;
        } else if !has_open && has_lost_zeros(field, size) {
            found.refuse(line, symbols::lost_zeros(field.len()));
            return true;
        } else if size > 0 && field.len() * 4 >= size * 3 && is_like_grid(field) {
            fault = Some(other_grid());
        }
    }
    // Solutions follow their puzzles one by one, or all together.
    let is_stray = |(index, solution): (usize, &&Field)| {
        let mut own = puzzles.get(index).into_iter().chain(puzzles.iter().rev().take(8));
        !own.any(|puzzle| extends(solution, puzzle))
    };
    let has_stray = has_open && solutions.iter().enumerate().any(is_stray);
    if let Some(fault) = fault.or((has_stray || maps.len() * puzzles.len() > 1).then(other_grid)) {
        found.refuse(line, fault);
        return true;
    }
    // A filled grid with no puzzle beside it is what the line is about.
    let filled = solutions.iter().filter(|_| !has_open);
    puzzles.iter().chain(filled).for_each(|grid| found.grid(line, grid));
    maps.iter().for_each(|map| found.regions(line, map));
    size > 0
}

/// Whether a grid is a puzzle, and not an ID that has the length of a small one.
fn is_set(field: &[char]) -> bool {
    let side = field.len().isqrt();
    let rows = || field.chunks(side);
    let used = rows().filter(|row| row.iter().any(|&c| is_given(c))).count();
    field.iter().any(|&c| is_blank(c))
        && used * 2 > side
        && (field.contains(&'.') || !rows().any(|row| symbols::repeats(row.iter().copied())))
}

/// Whether a number could be a puzzle of so many squares without the zeros at its start.
fn has_lost_zeros(field: &[char], size: usize) -> bool {
    (size / 2..size).contains(&field.len())
        && field.iter().all(char::is_ascii_digit)
        && field.iter().filter(|&&c| c == '0').count() * 4 >= field.len()
        && field.first() != Some(&'0')
        && symbols::highest(field) <= size.isqrt()
}

/// Whether it is too long for a number or a word.
pub fn is_like_grid(field: &[char]) -> bool {
    let is_whole_word = field.len() == 81 && field.iter().all(char::is_ascii_alphanumeric);
    is_whole_word || is_damaged(field)
}

fn is_damaged(field: &[char]) -> bool {
    let figures = field.iter().filter(|&&c| is_figure(c)).count();
    let digits = field.iter().filter(|c| c.is_ascii_digit()).count();
    let is_small = field.len() == 16 && figures == 16 && field.contains(&'.');
    // A title may have a row of dots or dashes in it.
    let is_long = field.len() > 27 && figures * 2 > field.len() && digits >= 4;
    let is_whole = (field.len() == 81 && digits >= 17) || has_odd_blanks(field);
    let is_large = field.len() > 128 && digits * 8 > field.len() && figures * 4 > field.len();
    (is_small || is_long || is_whole || is_large)
        && !super::notes::is_hash(&String::from_iter(field))
}

/// Whether it would be a puzzle if one unknown symbol, such as `o`, stood for an empty square.
pub fn has_odd_blanks(field: &[char]) -> bool {
    let mut others = field.iter().filter(|&&c| !c.is_ascii_digit() || c == '0');
    let Some(&blank) = others.next().filter(|&&c| !symbols::is_square(c)) else { return false };
    grid::is_whole(field.len())
        && others.all(|&c| c == blank)
        && fits(field)
        && field.iter().filter(|&&c| c != blank).count() >= field.len().isqrt()
}

/// Whether it is a damaged puzzle, beside sound grids of `size` squares or none.
fn is_rival(field: &[char], size: usize, has_open: bool) -> bool {
    let is_dotted = field.iter().filter(|&&c| c == '.').count() * 4 > field.len();
    let is_far_longer = size == 0 || field.len() > 2 * size;
    if is_far_longer || has_odd_blanks(field) || (is_dotted && field.len() > 27) {
        return is_damaged(field);
    }
    let is_like_it = field.len() * 4 >= size * 3 || (!has_open && field.len() > 27);
    let blanks = field.iter().filter(|&&c| !is_given(c)).count();
    let is_small = size == 16
        && field.iter().all(|&c| is_figure(c))
        && symbols::highest(field) <= 4
        && field.contains(&'.');
    is_like_it && blanks * 4 > field.len() && (is_damaged(field) || is_small)
}

/// Whether a spreadsheet took a puzzle for a number and wrote it as, say, `5.3007E+80`.
fn is_rounded(field: &[char]) -> bool {
    let [start @ .., 'E' | 'e', '+', _, _] = field else { return false };
    let power: String = field[start.len() + 2..].iter().collect();
    start.last().is_some_and(char::is_ascii_digit) && power.parse::<u8>().is_ok_and(|n| n > 14)
}

fn refuse(line: usize, field: &[char], found: &mut Found) {
    let text: String = field.iter().collect();
    if is_rounded(field) {
        let cause = format!("a spreadsheet has rounded this puzzle to the number {}", quote(&text));
        found.refuse(line, Fault::new(cause, symbols::AS_TEXT));
    } else if is_grid(field) {
        // It has a digit that is too high, whose square this names.
        found.grid(line, field);
    } else {
        found.refuse_text(line, &text, symbols::damage(field));
    }
}

fn other_grid() -> Fault {
    let cause = "a grid beside this puzzle is not its solution, so it could hold clues";
    Fault::new(cause, "take it out; if it gives cages or marks, the puzzle needs a JSON record")
}

/// A grid as a list of its squares or of its rows, each of which is a list or a text.
pub fn of_json(value: &Value) -> Option<Field> {
    let square = |value: &Value| match value {
        Value::Null => Some('.'),
        Value::String(text) => symbols::cell(text.trim()),
        number => symbols::square(&number.as_number()?.to_string()),
    };
    let row = |value: &Value| match value {
        Value::Array(squares) => squares.iter().map(square).collect(),
        text => symbols::squares(&symbols::words(text.as_str()?).collect::<Vec<_>>(), |n| n > 9),
    };
    let items = value.as_array()?;
    let flat: Option<Field> = items.iter().map(square).collect();
    let squares = flat.or_else(|| {
        let rows: Vec<Field> = items.iter().map(row).collect::<Option<_>>()?;
        let squares = rows.concat();
        // Sixteen 4×4s are no 16×16.
        let is_list = rows.len() == 16 && symbols::highest(&squares) <= 4;
        (!is_list && rows.iter().all(|row| row.len() == rows.len())).then_some(squares)
    })?;
    grid::is_whole(squares.len()).then_some(squares)
}
