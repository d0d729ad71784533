//! What a page must know of a puzzle before it exists.

use std::sync::Arc;

use crate::puzzle::{Blueprint, Board, block};
use crate::rules::{Puzzle, Symbols, Variant};

/// Puzzles that take the same room and follow the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub rules: Variant,
    pub size: u8,
    /// Those of an oblong puzzle from elsewhere.
    pub rows: Option<u8>,
    pub symbols: Symbols,
}

impl Kind {
    /// In digits.
    pub fn new(rules: Variant, size: u8) -> Kind {
        Kind { rules, size, rows: None, symbols: Symbols::Digits }
    }

    pub fn of(puzzle: &Puzzle) -> Kind {
        let (height, width) = (puzzle.board.height(), puzzle.board.width());
        let rows = (height != width).then_some(height as u8);
        Kind { rules: puzzle.rules, size: puzzle.size(), rows, symbols: puzzle.symbols }
    }

    /// The most digits that its puzzles have.
    pub fn digits(self) -> u8 {
        self.rules.board(self.size).size()
    }

    /// A board with its rows and columns, before any clue has shaped it.
    pub fn board(self) -> Arc<Board> {
        let Some(rows) = self.rows else { return self.rules.board(self.size) };
        let lattice = (usize::from(rows), usize::from(self.size));
        let squares = block(0, 0, lattice.0, lattice.1).collect();
        Arc::new(Board::new(&Blueprint::loose(self.digits(), lattice, squares)))
    }
}
