//! Grids as symbols, and the puzzles that are nothing but a grid.

use crate::error::{Fault, quote};
use crate::names::either;
use crate::puzzle::{Board, ClueKind, Clues, Grid, Layout, Puzzle, Square, Variant, symbol};

/// Marks the places of a samurai's lattice that have no square.
pub const OFF_BOARD: char = '#';

/// The digit that a symbol stands for; 0 for an empty square.
pub fn digit(symbol: char) -> Option<u8> {
    match symbol {
        '.' | '_' | '*' | '-' | 'x' | 'X' => Some(0),
        _ => symbol.to_digit(17).map(|digit| digit as u8),
    }
}

/// A symbol for each place of the lattice, row by row.
pub fn picture(board: &Board, symbol_at: impl Fn(Square) -> char) -> Vec<String> {
    let place = |row, column| board.at(row, column).map_or(OFF_BOARD, &symbol_at);
    (0..board.side())
        .map(|row| (0..board.side()).map(|column| place(row, column)).collect())
        .collect()
}

/// A grid as records hold it.
pub fn rows(board: &Board, grid: &Grid) -> Vec<String> {
    picture(board, |square| if grid[square] == 0 { '.' } else { symbol(grid[square]) })
}

/// A puzzle on one line, if it is nothing but its givens.
pub fn line(puzzle: &Puzzle) -> Option<String> {
    is_plain(puzzle.variant).then(|| rows(&puzzle.board, &puzzle.givens).concat())
}

fn is_plain(variant: Variant) -> bool {
    variant.clue_kind() == ClueKind::None && variant.layout() != Layout::Regions
}

/// Refuses a variant that a bare grid cannot describe.
pub fn check_plain(variant: Variant) -> Result<(), Fault> {
    if is_plain(variant) {
        return Ok(());
    }
    let plain = either(Variant::all().filter(|&variant| is_plain(variant)));
    Err(Fault::new(
        format!("a {variant} is more than a grid of givens, so it needs a JSON record"),
        format!("a bare grid can be {plain}"),
    ))
}

/// Reads a symbol for each place of a board's lattice.
pub fn givens(board: &Board, symbols: &[char]) -> Result<Grid, Fault> {
    let mut grid = Grid::empty(board.square_count());
    for (place, &typed) in symbols.iter().enumerate() {
        let (row, column) = (place / board.side(), place % board.side());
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
pub const SIDES: [usize; 7] = [4, 6, 8, 9, 12, 16, SAMURAI_SIDE];
const SAMURAI_SIDE: usize = 21;

/// Whether so many symbols make a whole grid.
pub fn is_whole(symbols: usize) -> bool {
    SIDES.iter().any(|side| side * side == symbols)
}

/// The puzzle whose givens are these symbols, of which there are enough for a whole grid.
pub fn plain(variant: Variant, symbols: &[char]) -> Result<Puzzle, Fault> {
    let side = symbols.len().isqrt();
    let (variant, size) = match (variant, side) {
        (Variant::Classic | Variant::Samurai, SAMURAI_SIDE) => (Variant::Samurai, 9),
        _ => (variant, side as u8),
    };
    let board = variant.sizes().find(|&offered| offered == size);
    let board = board.map(|size| Board::standard(variant.layout(), size));
    let Some(board) = board.filter(|board| board.side() == side) else {
        let cause = format!("a {side}×{side} grid cannot be a {variant}");
        return Err(Fault::new(cause, "check the variant that you named for this file"));
    };
    Ok(Puzzle { variant, givens: givens(&board, symbols)?, board, clues: Clues::default() })
}
