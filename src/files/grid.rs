//! Grids as symbols, and the puzzles that are nothing but a grid.

use crate::error::{Fault, quote};
use crate::names::either;
use crate::puzzle::{Board, Grid, House, symbol};
use crate::rules::{Puzzle, Variant};

/// Marks the places of a lattice that have no square.
pub const OFF_BOARD: char = '#';

/// The digit that a symbol stands for; 0 for an empty square.
pub fn digit(symbol: char) -> Option<u8> {
    match symbol {
        '.' | '_' | '*' | '-' | 'x' | 'X' => Some(0),
        _ => symbol.to_digit(17).map(|digit| digit as u8),
    }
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

/// A puzzle on one line, if it is nothing but its givens.
pub fn line(puzzle: &Puzzle) -> Option<String> {
    puzzle.rules.is_bare().then(|| rows(&puzzle.board, &puzzle.givens).concat())
}

/// Refuses rules that neither a bare grid nor a grid of cage letters can describe.
pub fn check_typeable(rules: Variant) -> Result<(), Fault> {
    let is_typed = rules.facts().flat_map(|facts| facts.keys).all(|&key| key == "cages");
    if is_typed { Ok(()) } else { check_bare(rules) }
}

fn check_bare(rules: Variant) -> Result<(), Fault> {
    if rules.is_bare() {
        return Ok(());
    }
    let bare = either(Variant::singles().filter(|rules| rules.is_bare()));
    Err(Fault::new(
        format!("a {rules} is more than a grid of givens, so it needs a JSON record"),
        format!("a bare grid can be {bare}, or several of them joined by +"),
    ))
}

/// Reads a symbol for each place of a board's lattice.
pub fn givens(board: &Board, symbols: &[char]) -> Result<Grid, Fault> {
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

/// The sides of the lattices that a bare grid can have.
pub const SIDES: [usize; 8] = [4, 6, 8, 9, 12, 15, 16, 21];

/// Whether so many symbols make a whole grid.
pub fn is_whole(symbols: usize) -> bool {
    SIDES.iter().any(|side| side * side == symbols)
}

/// The puzzle whose givens are these symbols, of which there are enough for a whole grid.
pub fn bare(rules: Variant, symbols: &[char]) -> Result<Puzzle, Fault> {
    check_bare(rules)?;
    let side = symbols.len().isqrt();
    let fitting = |rules: Variant| {
        Some((rules, rules.sizes().find(|&size| rules.board(size).width() == side)?))
    };
    // Joined grids show what they are by their extent, so they need not be named.
    let joined = Variant::singles().filter(|board| board.is_bare() && board.is_board());
    let choices = std::iter::once(rules).chain(joined.filter_map(|board| rules.with(board).ok()));
    let read = |(rules, size): (Variant, u8)| {
        let puzzle = Puzzle::new(rules, size, rules.blank_clues());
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
            let has_a_given = |row| {
                board.houses()[row..][..9]
                    .iter()
                    .flat_map(|line: &House| &line.squares)
                    .any(|&at| givens[at] != 0)
            };
            board.frames().iter().all(|frame| has_a_given(frame.first_row))
        })
    };
    // A 12×12 grid with no digit above 9 cannot have one solution, so it is four grids of nine.
    let digits = first.as_ref().map_or(u8::MAX, |first| first.board.size());
    let has_fewer_digits = |reading: &Result<Puzzle, Fault>| {
        reading.as_ref().is_ok_and(|other| other.board.size() < digits)
    };
    readings.filter(has_fewer_digits).find(fills_its_board).unwrap_or(first)
}
