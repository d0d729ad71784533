//! A file of pzprv3 and puzz.link: the kind of puzzle, its size, its givens, and a player's digits.

use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::{Found, in_progress};
use crate::files::grid::SIDES;
use crate::files::symbols;
use crate::files::unread::refusal;

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    if !["pzprv3", "pzprv3.1"].contains(&cursor.peek().trim()) {
        return false;
    }
    let line = cursor.line();
    match grids(cursor) {
        Ok((givens, is_started)) => {
            found.grid(line, &givens);
            is_started.then(|| found.warn(line, in_progress()));
        }
        Err(fault) => {
            found.refuse(line, fault);
            cursor.leave(0);
        }
    }
    true
}

/// The givens, and whether a player has filled in anything.
fn grids(cursor: &mut Cursor) -> Result<(Vec<char>, bool), Fault> {
    let mut next = || loop {
        cursor.skip_line();
        if cursor.is_at_end() || !cursor.peek().trim().is_empty() {
            break cursor.peek().trim();
        }
    };
    let kind = next();
    if kind != "sudoku" {
        return Err(refusal(&format!("a pzprv3 file of {}", quote(kind))));
    }
    let damaged = || Fault::new("this pzprv3 file is cut short or damaged", "save it again");
    let side = next().parse().ok().filter(|side| SIDES.contains(side)).ok_or_else(damaged)?;
    let mut squares = Vec::new();
    for _ in 0..2 * side {
        let row = Vec::from_iter(next().split_whitespace().take(side + 1));
        squares.extend(Some(row).filter(|row| row.len() == side).ok_or_else(damaged)?);
    }
    cursor.skip_line();
    let (givens, entered) = squares.split_at(side * side);
    // A dash is a given whose digit is hidden.
    let givens = givens.iter().map(|&word| symbols::square(word).filter(|_| word != "-"));
    Ok((givens.collect::<Option<_>>().ok_or_else(damaged)?, entered.iter().any(|&it| it != ".")))
}
