//! Whole puzzles from records and from bare grids, and grids as records hold them.

use crate::error::{Fault, quote};
use crate::genres::digits::grid::Board;
use crate::genres::digits::rules::{Puzzle, Rules};
use crate::names::either;
use crate::puzzle::{Grid, Node, OFF_BOARD, digit, symbol};

pub fn puzzle(rules: Rules, record: Node) -> Result<Puzzle, Fault> {
    let picture = record.need("givens")?;
    let size = match record.get("size") {
        Some(size) => size.number(1..=255)? as usize,
        None if rules.board(rules.default_size()).frames().len() > 1 => rules.default_size().into(),
        None if rules.board(rules.default_size()).frames().is_empty() => picture.columns()?,
        None => picture.rows()?.len(),
    };
    let Some(size) = u8::try_from(size).ok().filter(|&size| rules.reads_size(size)) else {
        let hint = match rules.profiles().find_map(|profile| profile.read_sizes.as_ref()) {
            Some(sizes) => {
                format!("a {rules} can have a size from {} to {}", sizes.start(), sizes.end())
            }
            None => format!("{rules} comes in size {}", either(rules.sizes())),
        };
        return Err(Fault::new(format!("there is no {rules} of size {size}"), hint));
    };
    let board = rules.board(size);
    // A board without rows and columns is known only from the clues.
    if !board.frames().is_empty() {
        picture.picture(&board)?;
    }
    let clues = rules.rows().map(|row| (row.read)(record, &board)).collect::<Result<_, _>>()?;
    let puzzle = Puzzle::new(rules, size, clues);
    Ok(Puzzle { givens: givens(&puzzle.board, &picture.picture(&puzzle.board)?)?, ..puzzle })
}

/// A grid as records hold it: a symbol for each place of the lattice, row by row.
pub fn rows(board: &Board, grid: &Grid) -> Vec<String> {
    let place = |row, column| match board.at(row, column).map(|square| grid[square]) {
        None => OFF_BOARD,
        Some(0) => '.',
        Some(digit) => symbol(digit),
    };
    (0..board.height())
        .map(|row| (0..board.width()).map(|column| place(row, column)).collect())
        .collect()
}

/// Reads a symbol for each place of a board's lattice.
fn givens(board: &Board, symbols: &[char]) -> Result<Grid, Fault> {
    let mut grid = Grid::empty(board.square_count());
    for (place, &typed) in symbols.iter().enumerate() {
        let (row, column) = (place / board.width(), place % board.width());
        let misplaced = |what: &str, hint: String| {
            let (typed, row, column) = (quote(&typed.to_string()), row + 1, column + 1);
            Fault::new(format!("r{row}c{column} holds {typed}, {what}"), hint)
        };
        match (board.at(row, column), digit(typed)) {
            (Some(square), Some(digit)) if digit <= board.size() => grid[square] = digit,
            (Some(_), _) => {
                let hint =
                    format!("use 1 to {}, and `.` for an empty square", symbol(board.size()));
                return Err(misplaced("which is not a digit of this grid", hint));
            }
            (None, Some(0)) => {}
            (None, _) if typed == OFF_BOARD || typed == ' ' => {}
            (None, _) => return Err(misplaced("but is off the board", "write `#` there".into())),
        }
    }
    Ok(grid)
}

/// The puzzle whose givens are these symbols, of which there are enough for a whole grid.
pub fn bare(rules: Rules, symbols: &[char]) -> Result<Puzzle, Fault> {
    let side = symbols.len().isqrt();
    let fitting = |rules: Rules| {
        Some((rules, rules.sizes().find(|&size| rules.board(size).width() == side)?))
    };
    // Joined grids show what they are by their extent, so they need not be named.
    let joined = Rules::singles().filter(|board| board.is_bare() && board.is_board());
    let choices = std::iter::once(rules).chain(joined.filter_map(|board| rules.with(board).ok()));
    let read = |(rules, size): (Rules, u8)| {
        let puzzle = Puzzle::blank(rules, size);
        Ok(Puzzle { givens: givens(&puzzle.board, symbols)?, ..puzzle })
    };
    let mut readings = choices.filter_map(fitting).map(read);
    let Some(first) = readings.next() else {
        let cause = format!("a {side}×{side} grid cannot be a {rules}");
        return Err(Fault::new(cause, "check the variant that you named for this file"));
    };
    // Boards of one extent differ in the places that are off them, which some digits must show.
    let fills_its_board = |reading: &Result<Puzzle, Fault>| {
        reading.as_ref().is_ok_and(|Puzzle { board, givens, .. }| {
            board.frames().iter().all(|frame| board.squares_of(frame).any(|at| givens[at] != 0))
        })
    };
    // A 12×12 grid with no digit above 9 cannot have one solution, so it is four grids of nine.
    let digits = first.as_ref().map_or(u8::MAX, |first| first.board.size());
    let has_fewer_digits = |reading: &Result<Puzzle, Fault>| {
        reading.as_ref().is_ok_and(|other| other.board.size() < digits)
    };
    readings.filter(has_fewer_digits).find(fills_its_board).unwrap_or(first)
}
