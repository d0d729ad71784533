//! Numbers that stand outside the grid, each at one end of a row or column.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::prelude::*;
use crate::canvas::Face;
use crate::puzzle::{Grid, Json};

/// The band that holds them, in squares.
pub const BAND: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

    fn key(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    pub side: Side,
    /// Its row or column, from 0.
    pub line: usize,
    /// Those that it looks along, the nearest first.
    pub squares: ArrayVec<Square, { Board::MAX_SIZE }>,
    pub number: u8,
}

impl Clue {
    fn new(board: &Board, side: Side, line: usize, number: u8) -> Clue {
        let mut clue = Clue { side, line, squares: ArrayVec::new(), number };
        let (house, is_at_far_end) = clue.place(board);
        clue.squares.extend(board.houses()[house].squares.iter().copied());
        if is_at_far_end {
            clue.squares.reverse();
        }
        clue
    }

    /// Its house, and whether it stands by that house's last square.
    pub fn place(&self, board: &Board) -> (usize, bool) {
        let house = if self.side < Side::Left { board.height() + self.line } else { self.line };
        (house, matches!(self.side, Side::Bottom | Side::Right))
    }

    pub fn digits(&self, solution: &Grid) -> Vec<u8> {
        self.squares.iter().map(|&square| solution[square]).collect()
    }
}

/// A clue at every line of some sides, with the number that its digits call for.
pub fn all(board: &Board, sides: &[Side], solution: &Grid, number: fn(&[u8]) -> u8) -> Vec<Clue> {
    let places = sides.iter().flat_map(|&side| (0..board.width()).map(move |line| (side, line)));
    let clues = places.map(|(side, line)| Clue::new(board, side, line, 0));
    clues.map(|clue| Clue { number: number(&clue.digits(solution)), ..clue }).collect()
}

pub fn read(
    node: Node,
    board: &Board,
    sides: &[Side],
    numbers: RangeInclusive<u64>,
) -> Result<Vec<Clue>, Fault> {
    let node = node.only(&sides.iter().map(|side| side.key()).collect::<Vec<_>>())?;
    let mut clues = Vec::new();
    for &side in sides {
        let numbers = node.numbers(side.key(), board.width(), numbers.clone())?.into_iter();
        clues.extend(
            numbers
                .enumerate()
                .filter_map(|(line, number)| Some(Clue::new(board, side, line, number?))),
        );
    }
    Ok(clues)
}

pub fn write(clues: &[Clue], board: &Board, sides: &[Side]) -> Json {
    let mut fields = Fields::default();
    for &side in sides {
        let number = |line| {
            clues.iter().find(|clue| (clue.side, clue.line) == (side, line)).map(|clue| clue.number)
        };
        fields.put(side.key(), (0..board.width()).map(number).collect::<Vec<_>>());
    }
    Json::Object(fields)
}

pub fn draw(clues: &[Clue], pen: &Pen, layers: &mut Layers) {
    let (style, side) = (pen.figures(Face::BoldDigits, 0.44), pen.board.width() as f32);
    for clue in clues.iter().filter(|_| !pen.is_answer) {
        let (along, out) = (clue.line as f32 + 0.5, 0.58 * BAND);
        let at = match clue.side {
            Side::Top => pen.at(-pen.inner.top - out, along),
            Side::Bottom => pen.at(side + pen.inner.bottom + out, along),
            Side::Left => pen.at(along, -pen.inner.left - out),
            Side::Right => pen.at(along, side + pen.inner.right + out),
        };
        layers.over.text(pen.centred(clue.number, style, at));
    }
}
