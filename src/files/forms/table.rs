//! Spreadsheets saved as CSV, with a header that names the column of puzzles.

use csv::StringRecord;

use super::fields::{self, Field};
use super::{line, linked, prose, too_long};
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::{FORMS, Found};
use crate::files::symbols;
use crate::limits;
use crate::names::fold;

/// What people call that column, the likeliest first.
pub const NAMES: [&str; 11] = [
    "puzzle", "puzzles", "quiz", "quizzes", "sudoku", "givens", "grid", "question", "board",
    "problem", "clues",
];
/// Columns that would make a puzzle more than its givens.
const UNREAD: [&str; 7] =
    ["variant", "rules", "constraints", "cages", "regions", "candidates", "pencilmarks"];
/// How far down a file its header can be.
const LAST_HEADER_LINE: usize = 50;

pub fn is_solution(name: &str) -> bool {
    let name = fold(name);
    ["solution", "answer", "solved"].iter().any(|word| name.contains(word))
}

struct Header {
    delimiter: u8,
    column: usize,
    /// Whether each column holds solutions, which are never read.
    solutions: Vec<bool>,
    /// The columns of [`UNREAD`] that it has.
    unread: Vec<(usize, &'static str)>,
}

/// A table runs to the end of its file.
pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let may_start = found.count() == 0 && cursor.line() <= LAST_HEADER_LINE;
    let Some(header) = may_start.then(|| Header::find(*cursor)).flatten() else { return false };
    for (line, record) in records(*cursor, header.delimiter).skip(1) {
        header.read(line, &record, found);
        if found.is_full() {
            break;
        }
    }
    cursor.leave(0);
    true
}

/// The rows of a CSV after their lines, but for comments and empty lines.
pub fn records(cursor: Cursor<'_>, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let body = cursor.rest().as_bytes();
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .comment(Some(b'#'))
        .from_reader(body);
    // Text in memory that is known to be UTF-8 cannot fail to be read.
    reader.into_records().map_while(Result::ok).filter_map(move |record| {
        // A row's position is before the empty lines and comments that the reader passed over.
        let position = record.position()?;
        let lines = body[position.byte() as usize..].split(|&byte| byte == b'\n');
        let passed = lines.take_while(|line| matches!(line, [] | [b'#', ..])).count();
        let line = cursor.line() + position.line() as usize - 1 + passed;
        (!record.get(0).is_some_and(symbols::is_comment)).then_some((line, record))
    })
}

fn holds_puzzle(text: &str) -> bool {
    fields::has_puzzle(&line::fields(text))
}

impl Header {
    fn find(cursor: Cursor) -> Option<Header> {
        let text = cursor.peek();
        let start = &cursor.rest()[..cursor.rest().floor_char_boundary(limits::LINE_BYTES)];
        let rows = |delimiter| records(Cursor::new(start, 1), delimiter).map(|(_, row)| row);
        let delimiters = b",;\t|".iter().filter(|&&mark| text.contains(char::from(mark)));
        delimiters.filter(|_| !holds_puzzle(text)).find_map(|&delimiter| {
            let names: Vec<String> = rows(delimiter).next()?.iter().map(fold).collect();
            let mut columns = NAMES.iter().filter_map(|name| names.iter().position(|n| n == name));
            // "Puzzle" may also head a column of numbers or names.
            let column = columns.find(|&column| {
                let mut rows = rows(delimiter).skip(1).take(20);
                rows.any(|row| row.len() > 1 && row.get(column).is_some_and(holds_puzzle))
            })?;
            let solutions = names.iter().map(|name| is_solution(name)).collect();
            let unread = UNREAD.map(|name| Some((names.iter().position(|n| n == name)?, name)));
            Some(Header {
                delimiter,
                column,
                solutions,
                unread: unread.into_iter().flatten().collect(),
            })
        })
    }

    fn read(&self, line: usize, record: &StringRecord, found: &mut Found) {
        let cell = record.get(self.column).unwrap_or_default().trim();
        let filled: Vec<&str> = record.iter().filter(|cell| !cell.trim().is_empty()).collect();
        let swallows = |cell: &&str| cell.lines().skip(1).any(|line| self.is_row(line));
        if filled.iter().any(swallows) {
            let cause = "a quote on this line is never closed";
            return found.refuse(line, Fault::new(cause, "close it, or take it out"));
        }
        if record.as_slice().len() > limits::LINE_BYTES {
            return found.refuse(line, too_long("row"));
        }
        let is_repeated_header = NAMES.contains(&fold(cell).as_str());
        let fault = match filled[..] {
            _ if holds_puzzle(cell) => return self.read_puzzles(line, record, found),
            _ if linked::take(line, &filled.join(" "), found) => return,
            [] => return,
            // Markdown rules off its header.
            _ if filled.iter().all(|cell| cell.chars().all(|c| " :-".contains(c))) => return,
            _ if is_repeated_header && !filled.iter().any(|cell| holds_puzzle(cell)) => return,
            [only] if prose::is_sentence(only) => return found.warn(line, prose::passed_over()),
            _ if cell.is_empty() => {
                Fault::new("this row has no puzzle", "fill it in, or start it with `#`")
            }
            _ => prose::fragment(cell)
                .unwrap_or_else(|| Fault::new(format!("{} is not a puzzle", quote(cell)), FORMS)),
        };
        found.refuse_text(line, cell, fault);
    }

    /// Whether a line within a cell is a row of the table, and not of a grid that the cell holds.
    fn is_row(&self, text: &str) -> bool {
        line::fields(text).iter().any(|field| {
            fields::is_sound(field)
                && (field.len() > 16 || text.contains(char::from(self.delimiter)))
        })
    }

    /// Other columns may hold more puzzles.
    fn read_puzzles(&self, line: usize, record: &StringRecord, found: &mut Found) {
        let own = line::fields(&record[self.column]);
        let is_sound = own.iter().any(|field| fields::is_sound(field));
        let others = record.iter().enumerate().filter(|&(at, cell)| {
            let is_solution = self.solutions.get(at) == Some(&true);
            is_sound && at != self.column && !is_solution && cell.len() >= 16
        });
        let longest = 2 * own.iter().map(Vec::len).max().unwrap_or(0);
        let mut all: Vec<Field> = own;
        for field in others.flat_map(|(_, cell)| line::fields(cell)) {
            if field.len() <= longest || fields::is_sound(&field) {
                all.push(field);
            } else if fields::has_puzzle(&[field]) {
                found.warn(line, fields::other_grid());
            }
        }
        fields::read(line, &all, found);
        if record.iter().any(linked::is_in) {
            found.warn(line, linked::dropped());
        }
        for &(at, name) in &self.unread {
            let is_plain =
                |cell| ["", "classic", "standard", "none"].contains(&fold(cell).as_str());
            if !record.get(at).is_none_or(is_plain) {
                let cause = format!("the column `{name}` is dropped, and only the givens are read");
                found.warn(
                    line,
                    Fault::new(cause, "a JSON record can name a variant and its clues"),
                );
            }
        }
    }
}
