//! Reading records. What comes out is well formed; whether it can be solved is the solver's affair.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::json::Node;
use super::{FORMAT, clues};
use crate::error::{Fault, quote};
use crate::files::{Heading, grid};
use crate::limits;
use crate::names::{self, either};
use crate::puzzle::{Board, Layout, Puzzle, Square, Variant};

/// A record's puzzle, and the section of the book that it was printed in.
pub fn read(value: &Value) -> Result<(Puzzle, Heading), Fault> {
    let record = Node::root(value);
    Ok((puzzle(record)?, heading(record)))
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
