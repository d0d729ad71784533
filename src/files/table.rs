//! Spreadsheets saved as CSV, with a header that names the column of puzzles.

use super::line::{self, Line};
use super::{FORMS, Found, grid, text};
use crate::error::{Fault, quote};
use crate::limits;
use crate::names::fold;
use crate::puzzle::{Puzzle, Variant};

/// What people call that column, the likeliest first.
const NAMES: [&str; 11] = [
    "puzzle", "puzzles", "quiz", "quizzes", "sudoku", "givens", "grid", "question", "board",
    "problem", "clues",
];

pub struct Header {
    /// How many lines, such as a title, stand above it.
    lines_above: usize,
    delimiter: u8,
    column: usize,
}

impl Header {
    /// The header, if one stands above the first puzzle and names a column that holds puzzles.
    pub fn find(text: &str) -> Option<Header> {
        let text = &text[..text.floor_char_boundary(limits::LINE_BYTES)];
        let lines = text.lines().enumerate().take(50);
        let above = lines
            .take_while(|(_, line)| !line.trim_start().starts_with('{') && !holds_puzzle(line));
        let above = above.filter(|(_, line)| !line::is_comment(line.trim_start()));
        let mut headers = above.flat_map(|(lines_above, line)| {
            b",;\t|".iter().filter(|&&mark| line.contains(char::from(mark))).flat_map(
                move |&delimiter| {
                    let fields: Vec<String> = line.split(char::from(delimiter)).map(fold).collect();
                    let column = move |name: &&str| fields.iter().position(|field| field == name);
                    NAMES.iter().filter_map(column).map(move |column| Header {
                        lines_above,
                        delimiter,
                        column,
                    })
                },
            )
        });
        // "Puzzle" may also head a column of numbers or names.
        headers.find(|header| header.rows(text).take(20).any(|row| holds_puzzle(&row.cell)))
    }

    /// The rows below the header, but for comments and empty ones.
    fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row> + 'a {
        let (header_line, column) = (self.lines_above + 1, self.column);
        let skipped: usize = text.split_inclusive('\n').take(header_line).map(str::len).sum();
        let body = &text.as_bytes()[skipped..];
        let reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .comment(Some(b'#'))
            .from_reader(body);
        reader.into_records().map_while(Result::ok).filter_map(move |fields| {
            // A row's position is before the empty lines and comments that the reader passed over.
            let position = fields.position()?;
            let lines = body[position.byte() as usize..].split(|&byte| byte == b'\n');
            let passed = lines.take_while(|line| matches!(line, [] | [b'#', ..])).count();
            let is_huge = fields.as_slice().len() > limits::LINE_BYTES;
            let cell = fields.get(column).filter(|_| !is_huge).unwrap_or_default().trim();
            let is_header = NAMES.contains(&fold(cell).as_str());
            let is_void = fields.iter().all(|field| field.trim().is_empty());
            let is_comment = fields.get(0).is_some_and(|field| line::is_comment(field.trim()));
            (!is_header && !is_void && !is_comment).then(|| Row {
                line: header_line + position.line() as usize + passed,
                cell: cell.into(),
                is_runaway: is_huge
                    || fields.iter().any(|field| field.lines().skip(1).any(holds_puzzle)),
            })
        })
    }
}

struct Row {
    line: usize,
    /// Its field in the column of puzzles.
    cell: String,
    /// Whether a quote that is never closed has swallowed the rows after it.
    is_runaway: bool,
}

fn holds_puzzle(text: &str) -> bool {
    text.split([',', ';', '\t']).any(line::is_rounded)
        || matches!(line::classify(text), Line::Squares(squares) if grid::is_whole(squares.len()))
}

pub fn read(text: &str, header: &Header, plain: Variant, found: &mut Found) {
    for row in header.rows(text) {
        found.add(row.line, puzzle(&row, plain));
        if found.is_full() {
            break;
        }
    }
}

fn puzzle(Row { cell, is_runaway, .. }: &Row, plain: Variant) -> Result<Puzzle, Fault> {
    let fault = match line::classify(cell) {
        _ if *is_runaway => {
            Fault::new("a quote on this line is never closed", "close it, or take it out")
        }
        Line::Squares(squares) if grid::is_whole(squares.len()) => {
            return grid::plain(plain, &squares);
        }
        Line::Squares(squares) => line::wrong_length(squares.len()),
        Line::Damaged(fault) => fault,
        Line::Empty => Fault::new("this row has no puzzle", "fill it in, or start it with `#`"),
        _ => Fault::new(format!("{} is not a puzzle", quote(cell)), FORMS),
    };
    Err(text::garbled(cell).unwrap_or(fault))
}
