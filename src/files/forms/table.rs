//! Spreadsheets saved as CSV, with a header that names the column of puzzles or numbers the squares.

use std::ops::Range;

use csv::StringRecord;

use super::entries::{self, NAMES};
use super::prose::{self, Titles};
use super::{fields, line, linked};
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::{FORMS, Found};
use crate::files::unread::too_long;
use crate::files::{grid, symbols};
use crate::limits;
use crate::names::fold;

/// How far down a file its header can be.
const LAST_HEADER_LINE: usize = 50;

struct Header {
    delimiter: u8,
    /// The name of each value of a row, and its columns: one, or one for each square.
    values: Vec<(String, Range<usize>)>,
    /// Which of them is the puzzle.
    puzzle: usize,
}

/// A table runs to the end of its file.
pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let may_start = found.count() == 0 && cursor.line() <= LAST_HEADER_LINE;
    let Some(header) = may_start.then(|| Header::find(*cursor)).flatten() else { return false };
    let mut titles = Titles::default();
    for (line, record) in records(*cursor, header.delimiter).skip(1) {
        let before = found.count();
        match Vec::from_iter(record.iter().filter(|cell| !cell.trim().is_empty()))[..] {
            [only] if is_remark(only) => titles.pass(line, only, found),
            _ => header.read(line, &record, found),
        }
        if found.is_full() {
            break;
        } else if found.count() > before {
            titles.meet_puzzle(true, found);
        }
    }
    titles.finish(found);
    cursor.leave(0);
    true
}

/// The rows of a CSV after their lines, but for comments and empty lines.
pub fn records(cursor: Cursor<'_>, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let reader = builder.from_reader(cursor.rest().as_bytes());
    // Text in memory that is known to be UTF-8 cannot fail to be read.
    reader.into_records().map_while(Result::ok).filter_map(move |record| {
        // A row's position is before the empty lines that the reader passed over.
        let position = record.position()?;
        let rest = cursor.rest().get(position.byte() as usize..)?;
        let text = rest.trim_start_matches('\n');
        let line = cursor.line() + position.line() as usize - 1 + rest.len() - text.len();
        // A comment with a stray quote must not take rows with it.
        let is_comment =
            symbols::is_comment(text.split('\n').next()?) && !record.as_slice().contains('\n');
        (!is_comment).then_some((line, record))
    })
}

fn holds_puzzle(text: &str) -> bool {
    fields::has_puzzle(&line::fields(text))
}

fn is_remark(text: &str) -> bool {
    text.trim().contains(' ')
        && !holds_puzzle(text)
        && !linked::is_in(text)
        && prose::doubt(text).is_none()
}

/// How many of the first names number a grid's squares: `1` to `81`, `c0` to `c80`, `r1c1` to `r9c9`.
fn numbered(names: &[String]) -> Option<usize> {
    let first = names.first()?;
    let stem = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let start: usize = first[stem.len()..].parse().ok().filter(|&start| start <= 1)?;
    let prefix = first.strip_suffix(&format!("r{start}c{start}"));
    let is_numbered = |side: &usize| {
        let own = |at: usize| match prefix {
            Some(prefix) => format!("{prefix}r{}c{}", start + at / side, start + at % side),
            None => format!("{stem}{}", start + at),
        };
        (0..side * side).all(|at| names.get(at) == Some(&own(at)))
    };
    // The figures 1 to 16 may as well be a row.
    let sides = grid::SIDES.iter().rev().filter(|&&side| side > 4 || !stem.is_empty());
    sides.copied().find(is_numbered).map(|side| side * side)
}

impl Header {
    fn find(cursor: Cursor) -> Option<Header> {
        let text = cursor.peek();
        let start = &cursor.rest()[..cursor.rest().floor_char_boundary(limits::LINE_BYTES)];
        let rows = |delimiter| records(Cursor::new(start, 1), delimiter).map(|(_, row)| row);
        let mut delimiters = b",;\t|".iter().filter(|&&mark| text.contains(char::from(mark)));
        delimiters.find_map(|&delimiter| {
            let headings = rows(delimiter).next()?;
            let names = Vec::from_iter(headings.iter().map(fold));
            let mut values = Vec::<(String, Range<usize>)>::new();
            while let Some(heading) = headings.get(values.last().map_or(0, |(_, it)| it.end)) {
                let at = values.last().map_or(0, |(_, columns)| columns.end);
                values.push((heading.trim().into(), at..at + numbered(&names[at..]).unwrap_or(1)));
            }
            let is_wide = |(name, columns): &(String, Range<usize>)| {
                columns.len() > 1 && !entries::is_solution(name)
            };
            let named = |name: &&str| values.iter().position(|(own, _)| fold(own) == *name);
            // "Puzzle" may also head a column of numbers or names.
            let has_puzzles = |&value: &usize| {
                let (column, mut rows) = (values[value].1.start, rows(delimiter).skip(1).take(20));
                !holds_puzzle(text)
                    && rows.any(|row| row.len() > 1 && row.get(column).is_some_and(holds_puzzle))
            };
            let wide = values.iter().position(is_wide);
            let puzzle = wide.or_else(|| NAMES.iter().filter_map(named).find(has_puzzles))?;
            Some(Header { delimiter, values, puzzle })
        })
    }

    /// A value of a row, with a grid's squares as one word.
    fn value(&self, value: usize, record: &StringRecord) -> Result<String, Fault> {
        let columns = self.values[value].1.clone();
        if columns.len() == 1 {
            return Ok(record.get(columns.start).unwrap_or_default().trim().into());
        }
        let square = |column| match record.get(column).map(str::trim) {
            None => Err(Fault::new("this row has fewer cells than its header", "fill it in")),
            Some(cell) => symbols::cell(cell).ok_or_else(|| prose::stray_cell(cell)),
        };
        let squares: String = columns.map(square).collect::<Result<_, _>>()?;
        Ok(squares.replace('0', "."))
    }

    fn read(&self, line: usize, record: &StringRecord, found: &mut Found) {
        let filled: Vec<&str> = record.iter().filter(|cell| !cell.trim().is_empty()).collect();
        let swallows = |cell: &&str| cell.lines().skip(1).any(|line| self.is_row(line));
        if filled.iter().any(swallows) {
            let cause = "a quote on this line is never closed";
            return found.refuse(line, Fault::new(cause, "close it, or take it out"));
        }
        if record.as_slice().len() > limits::LINE_BYTES {
            return found.refuse(line, too_long("row"));
        }
        let is_heading = |(name, columns): &(String, Range<usize>)| {
            record.get(columns.start).is_some_and(|cell| fold(cell) == fold(name))
        };
        let is_repeated_header = self.values.iter().all(is_heading)
            && (self.values[self.puzzle].1.len() == 1
                || filled.iter().any(|cell| !prose::is_cell(cell)));
        // Markdown rules off its header.
        if is_repeated_header || filled.iter().all(|cell| cell.chars().all(|c| " :-".contains(c))) {
            return;
        }
        let values = (0..self.values.len()).map(|value| self.value(value, record));
        let values = values.collect::<Result<Vec<_>, _>>();
        let Ok(values) = values.map_err(|fault| found.refuse(line, fault)) else { return };
        let (cell, columns) =
            (values[self.puzzle].as_str(), self.values.last().map_or(0, |it| it.1.end));
        let unnamed = Vec::from_iter(record.iter().skip(columns)).join(" ");
        if self.values[self.puzzle].1.len() > 1 && !unnamed.trim().is_empty() {
            let fault =
                Fault::new("this row has more cells than its header", "take out the stray one");
            return found.refuse(line, fault);
        }
        if holds_puzzle(cell) || filled.iter().any(|cell| linked::is_in(cell)) {
            let named = |at: usize| (self.values[at].0.as_str(), values[at].as_str());
            let others = (0..values.len()).filter(|&at| at != self.puzzle).map(named);
            let all = [("", cell)].into_iter().chain(others).chain([("", &*unnamed)]);
            return entries::read(line, all, found);
        }
        let fault = match cell {
            "" => Fault::new("this row has no puzzle", "fill it in, or start it with `#`"),
            _ => prose::doubt(cell)
                .unwrap_or_else(|| Fault::new(format!("{} is not a puzzle", quote(cell)), FORMS)),
        };
        found.refuse_text(line, cell, fault);
    }

    /// Whether a line within a cell is a row of the table, and not of a grid that the cell holds.
    fn is_row(&self, text: &str) -> bool {
        let is_parted = text.contains(char::from(self.delimiter));
        line::fields(text).iter().any(|it| fields::is_sound(it) && (it.len() > 16 || is_parted))
    }
}
