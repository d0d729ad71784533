//! Reading and writing the clues of a record.

mod grids;

pub use grids::{bare, puzzle, rows};

use serde_json::Value;

use super::grid::{Board, Squares};
use crate::error::Fault;
use crate::puzzle::{Node, Square};

impl Node<'_> {
    /// The rows and columns of a grid that is as wide as a board, but may be oblong.
    pub fn lattice(self, board: &Board, most_rows: usize) -> Result<(usize, usize), Fault> {
        match self.rows()?.len() {
            rows if (1..=most_rows).contains(&rows) => Ok((rows, board.width())),
            rows => {
                let cause = format!("`{}` has {rows} rows", self.key);
                Err(Fault::new(cause, format!("it can have from 1 to {most_rows}")))
            }
        }
    }

    /// A symbol for each place of a board's lattice.
    pub fn picture(self, board: &Board) -> Result<Vec<char>, Fault> {
        self.symbols((board.height(), board.width()))
    }

    pub fn square(self, board: &Board) -> Result<Square, Fault> {
        self.named_square(board.height().max(board.width()), |row, column| board.at(row, column))
    }
}

pub fn names(board: &Board, squares: &[Square]) -> Value {
    squares.iter().map(|&square| board.name(square)).collect()
}

pub fn lists(board: &Board, lists: &[impl AsRef<[Square]>]) -> Value {
    lists.iter().map(|squares| names(board, squares.as_ref())).collect()
}

/// The squares that a key lists, each once.
pub fn marks(record: Node, key: &'static str, board: &Board) -> Result<Vec<Square>, Fault> {
    record.need(key)?.list(|node| node.square(board)).map(without_repeats)
}

/// The pairs of neighbours that a key lists, each once.
pub fn pairs(record: Node, key: &'static str, board: &Board) -> Result<Vec<[Square; 2]>, Fault> {
    record.need(key)?.list(|node| pair(node, board)).map(without_repeats)
}

fn without_repeats<T: PartialEq + Copy>(items: Vec<T>) -> Vec<T> {
    let firsts = items.iter().enumerate().filter(|&(at, item)| !items[..at].contains(item));
    firsts.map(|(_, &item)| item).collect()
}

/// At least one square, and none twice.
pub fn squares(node: Node, board: &Board, what: &str) -> Result<Vec<Square>, Fault> {
    let squares = node.list(|node| node.square(board))?;
    if let Some(square) = Squares::first_repeat(&squares) {
        let cause = format!("{} is twice in one {what}", board.name(square));
        return Err(Fault::new(cause, "list each square once"));
    }
    if squares.is_empty() {
        return Err(Fault::new(format!("one {what} has no squares"), "list them, or take it out"));
    }
    Ok(squares)
}

pub fn flaw(board: &Board, squares: &[Square], what: &str, flaw: &str, hint: &str) -> Fault {
    Fault::new(format!("the {what} at {} {flaw}", board.name(squares[0])), hint)
}

pub fn check_length(
    board: &Board,
    squares: &[Square],
    what: &str,
    most: usize,
) -> Result<(), Fault> {
    if squares.len() <= most {
        return Ok(());
    }
    let hint = format!("the limit is {most}");
    Err(flaw(board, squares, what, &format!("has {} squares", squares.len()), &hint))
}

pub fn path(node: Node, board: &Board, what: &str) -> Result<Vec<Square>, Fault> {
    let path = squares(node, board, what)?;
    if path.len() < 2 {
        return Err(flaw(board, &path, what, "has only one square", "it needs two or more"));
    }
    match path.windows(2).find(|step| !board.around(step[0]).any(|next| next == step[1])) {
        Some(step) => {
            let jump = format!("jumps from {} to {}", board.name(step[0]), board.name(step[1]));
            Err(flaw(board, &path, what, &jump, "each step goes to one of the eight neighbours"))
        }
        None => Ok(path),
    }
}

fn pair(node: Node, board: &Board) -> Result<[Square; 2], Fault> {
    let squares = squares(node, board, "pair")?;
    match squares[..] {
        [a, b] if board.beside(a).any(|next| next == b) => Ok([a, b]),
        _ => {
            let hint = "a sign or dot stands between two squares that share a side";
            Err(flaw(board, &squares, "pair", "is not two neighbours", hint))
        }
    }
}
