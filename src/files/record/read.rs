//! Reading records. What comes out is well formed; whether it can be solved is the solver's affair.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::error::Category;
use serde_json::{Deserializer, Value};

use super::json::Node;
use super::{FORMAT, clues};
use crate::error::{Fault, quote};
use crate::files::{Heading, grid};
use crate::limits;
use crate::names::{self, either};
use crate::puzzle::{Board, Layout, Puzzle, Square, Variant};

/// A puzzle, and the section of the book that it was printed in.
type Read = Result<(Puzzle, Heading), Fault>;

/// Reads the record at the start of a text, and tells its length if it is JSON at all.
pub fn read(text: &str) -> (Read, Option<usize>) {
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    match values.next().unwrap_or(Ok(Value::Null)) {
        Ok(value) => {
            let record = Node::root(&value);
            (puzzle(record).map(|puzzle| (puzzle, heading(record))), Some(values.byte_offset()))
        }
        Err(error) => (Err(not_json(text, &error)), None),
    }
}

/// Other programs may use these keys for something else, so a value that does not fit is passed over.
fn heading(record: Node) -> Heading {
    let is_title = |text: &&str| {
        text.chars().count() <= limits::SHORT_TEXT && !text.contains(char::is_control)
    };
    Heading {
        number: record.get("section").and_then(|node| node.number(0..=u64::MAX).ok()),
        title: record
            .get("section_title")
            .and_then(|node| node.text().ok())
            .filter(is_title)
            .map(String::from),
    }
}

fn not_json(text: &str, error: &serde_json::Error) -> Fault {
    let first_line = text.lines().next().unwrap_or_default().trim_end();
    let is_one_line = first_line.len() > 1;
    if first_line.contains(['“', '”']) {
        Fault::new("this record has curly quotes", "JSON needs straight ones: \"")
    } else if error.to_string().contains("recursion") {
        Fault::new(
            "this record is nested more than 128 deep",
            "a record never needs more than five",
        )
    } else if error.classify() == Category::Eof || (is_one_line && error.line() > 1) {
        Fault::new("this record is cut short", "a record ends with }, on the line where it starts")
    } else {
        let message = error.to_string();
        let what = message.split(" at line ").next().unwrap_or_default();
        let cause = match error.line() {
            1 => format!("this record is not JSON: {what} at column {}", error.column()),
            line => format!("this record is not JSON: {what}, {} lines further on", line - 1),
        };
        Fault::new(cause, "check its quotes, commas and brackets")
    }
}

fn puzzle(record: Node) -> Result<Puzzle, Fault> {
    let format =
        record.get("format").map_or(Ok(FORMAT), |node| node.number(1..=u32::MAX.into()))?;
    if format > FORMAT {
        let cause =
            format!("this record is in format {format}, and this version reads format {FORMAT}");
        return Err(Fault::new(cause, "install a newer puzzlebook"));
    }
    let variant = names::variant(record.need("variant")?.text()?)?;
    let rows = record.need("givens")?.rows()?;
    let size = match record.get("size") {
        Some(size) => size.number(1..=255)? as usize,
        None if variant.layout() == Layout::Samurai => variant.default_size().into(),
        None => rows.len(),
    };
    let board = board(record, variant, size)?;
    let givens = grid::givens(&board, &symbols("givens", &board, rows)?)?;
    Ok(Puzzle { variant, givens, clues: clues::read(record, variant, &board)?, board })
}

fn board(record: Node, variant: Variant, size: usize) -> Result<Arc<Board>, Fault> {
    let Some(size) = variant.sizes().find(|&offered| usize::from(offered) == size) else {
        let hint = format!("{variant} comes in size {}", either(variant.sizes()));
        return Err(Fault::new(format!("there is no {variant} of size {size}"), hint));
    };
    let board = Board::standard(variant.layout(), size);
    if variant.layout() != Layout::Regions {
        return Ok(board);
    }
    let letters = symbols("regions", &board, record.need("regions")?.rows()?)?;
    let mut regions: BTreeMap<char, Vec<Square>> = BTreeMap::new();
    for (square, letter) in board.squares().zip(letters) {
        regions.entry(letter).or_default().push(square);
    }
    for (letter, squares) in &regions {
        let flaw = if squares.len() != usize::from(size) {
            format!("has {} squares", squares.len())
        } else if !board.is_connected(squares) {
            "is in pieces".into()
        } else {
            continue;
        };
        let cause = format!("region {} {flaw}", quote(&letter.to_string()));
        return Err(Fault::new(cause, format!("a region is {size} squares joined by their sides")));
    }
    Ok(Arc::new(Board::with_regions(size, regions.into_values().collect())))
}

/// A symbol for each place of the lattice.
fn symbols(key: &str, board: &Board, mut rows: Vec<Vec<char>>) -> Result<Vec<char>, Fault> {
    let side = board.side();
    let hint = format!("this puzzle has {side} rows of {side} squares");
    if rows.len() != side {
        return Err(Fault::new(format!("`{key}` has {} rows", rows.len()), hint));
    }
    for (row, number) in rows.iter_mut().zip(1..) {
        if row.len() != side {
            row.retain(|symbol| !symbol.is_whitespace());
        }
        if row.len() != side {
            return Err(Fault::new(
                format!("row {number} of `{key}` has {} squares", row.len()),
                hint,
            ));
        }
    }
    Ok(rows.concat())
}
