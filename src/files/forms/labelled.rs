//! A grid whose columns are numbered or lettered, and perhaps its rows.

use super::prose::is_cell;
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::grid::SIDES;
use crate::files::symbols;

/// The grids that need no labels for their rows. Over a smaller one the figures could be clues, and
/// over a larger one the letters could be digits.
const PLAIN_SIDES: [usize; 2] = [8, 9];

/// Whether it labels the row or column with this index. Solvers pass over the letter I.
fn is_label(label: &str, index: usize) -> bool {
    let label = label.to_ascii_uppercase();
    let is_letter = |index: usize| label.as_bytes() == [b'A' + index as u8];
    let number = label.trim_start_matches(['R', 'C']);
    number.parse() == Ok(index + 1) || is_letter(index) || (index == 8 && is_letter(9))
}

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let delimiter = symbols::delimiter(cursor.peek());
    let cells = |line| -> Vec<&str> {
        match delimiter {
            Some(it) => symbols::cells(line, it).collect(),
            None => symbols::words(line).collect(),
        }
    };
    let header = cells(cursor.peek());
    let labels = header.strip_prefix(&[""]).unwrap_or(&header);
    let side = labels.len();
    if !SIDES.contains(&side) || !labels.iter().enumerate().all(|(at, it)| is_label(it, at)) {
        return false;
    }
    let is_ruled =
        |line: &str| line.chars().all(symbols::is_frame) && !line.contains(['.', ',', ';', '\t']);
    let lines = cursor.lines().zip(1..).skip(1).take(3 * side).filter(|(line, _)| !is_ruled(line));
    let mut rows = lines.map(|(line, count)| (cells(line), count)).peekable();
    let has_labels = rows.peek().is_some_and(|(row, _)| row.len() == side + 1);
    let width = side + usize::from(has_labels);
    let (mut squares, mut lines) = (Vec::new(), 0);
    for index in 0..side {
        let Some((row, count)) = rows.next().filter(|(row, _)| row.len() == width) else {
            return false;
        };
        let (label, own) = row.split_at(width - side);
        if !label.iter().all(|it| is_label(it, index)) || !own.iter().all(|it| is_cell(it)) {
            return false;
        }
        squares.extend(own.iter().map(|cell| symbols::square(cell).unwrap_or('.')));
        lines = count;
    }
    // With more rows to come, the header may be the first row of a grid.
    let is_row = |(row, _): (Vec<&str>, _)| {
        row.len() == side && row != labels && row.iter().all(|it| is_cell(it))
    };
    let is_last_empty = || squares[side * (side - 1)..].iter().all(|&it| it == '.');
    let may_be_row = labels[0] == "1" && (rows.next().is_some_and(is_row) || is_last_empty());
    if !has_labels && (!PLAIN_SIDES.contains(&side) || may_be_row) {
        return false;
    }
    found.drawn(cursor.line(), &squares);
    cursor.skip_lines(lines);
    true
}
