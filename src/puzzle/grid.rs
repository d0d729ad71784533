//! Squares, a value for each, and how records spell those.

use std::ops::{Index, IndexMut};

/// A square, by its place in its board's reading order. The board knows its row and column.
/// Where a solver draws lines, each of those counts as one too, after the true squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub u16);

impl Square {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A value for each square of a board: a digit, a shade or a piece, as its genre counts them. 0 is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid(pub Vec<u8>);

impl Grid {
    pub fn empty(squares: usize) -> Grid {
        Grid(vec![0; squares])
    }

    /// Whether no digit is twice in these squares, which must be filled.
    pub fn all_differ(&self, squares: &[Square]) -> bool {
        let seen = squares.iter().fold(0u32, |seen, &square| seen | 1 << self[square]);
        seen.count_ones() as usize == squares.len()
    }

    pub fn sum(&self, squares: &[Square]) -> u64 {
        squares.iter().map(|&square| u64::from(self[square])).sum()
    }

    /// The squares that hold a digit, with that digit.
    pub fn filled(&self) -> impl Iterator<Item = (Square, u8)> + '_ {
        (0..).map(Square).zip(self.0.iter().copied()).filter(|&(_, digit)| digit != 0)
    }
}

impl Index<Square> for Grid {
    type Output = u8;
    #[inline]
    fn index(&self, square: Square) -> &u8 {
        &self.0[square.index()]
    }
}

impl IndexMut<Square> for Grid {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut u8 {
        &mut self.0[square.index()]
    }
}

/// Marks the places of a lattice that have no square.
pub const OFF_BOARD: char = '#';

/// How a digit is printed: `1` to `9`, then `A` to `G`.
pub fn symbol(digit: u8) -> char {
    char::from(b"123456789ABCDEFG"[usize::from(digit - 1)])
}

/// The digit that a symbol stands for; 0 for an empty square.
pub fn digit(symbol: char) -> Option<u8> {
    match symbol {
        '.' | '_' | '*' | '-' | 'x' | 'X' => Some(0),
        _ => symbol.to_digit(17).map(|digit| digit as u8),
    }
}

/// The height and width of a box, for the sizes that have boxes.
pub fn box_shape(size: u8) -> Option<(usize, usize)> {
    match size {
        4 => Some((2, 2)),
        6 => Some((2, 3)),
        8 => Some((2, 4)),
        9 => Some((3, 3)),
        12 => Some((3, 4)),
        16 => Some((4, 4)),
        _ => None,
    }
}
