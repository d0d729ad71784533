//! Jigsaw regions, made by trading squares between boxes until they wander.

use super::Dice;
use crate::puzzle::{Board, HouseKind, Layout, Square};

/// Trades tried for each square of the board.
const TRADES: usize = 4;

/// A board with new regions, unless one of them came out as a plain rectangle.
pub fn regions(size: u8, dice: &mut Dice) -> Option<Board> {
    let boxed = Board::standard(Layout::Boxes, size);
    let map = Map::new(usize::from(size));
    let boxes = boxed.houses().iter().filter(|house| house.kind == HouseKind::Box);
    let mut regions: Vec<Shape> = boxes
        .map(|house| house.squares.iter().fold(0, |shape, &square| shape | map.bit(&boxed, square)))
        .collect();

    for _ in 0..TRADES * boxed.square_count() {
        let a = dice.below(regions.len());
        let taken = any_square(map.fringe(regions[a]), dice)?;
        let b = regions.iter().position(|region| region & taken != 0)?;
        let Some(given) = any_square(map.fringe(regions[b] & !taken) & regions[a], dice) else {
            continue;
        };
        let traded = [regions[a] ^ taken ^ given, regions[b] ^ taken ^ given];
        if traded.iter().all(|&region| map.is_connected(region)) {
            [regions[a], regions[b]] = traded;
        }
    }
    let squares_of = |region: Shape| -> Vec<Square> {
        boxed.squares().filter(|&square| region & map.bit(&boxed, square) != 0).collect()
    };
    let regions: Vec<Vec<Square>> = regions.into_iter().map(squares_of).collect();
    (!regions.iter().any(|region| is_rectangle(&boxed, region)))
        .then(|| Board::with_regions(size, regions))
}

/// Rows, columns and boxes are the rectangles that a region could be.
fn is_rectangle(board: &Board, squares: &[Square]) -> bool {
    let span = |along: fn((usize, usize)) -> usize| {
        let places = squares.iter().map(|&square| along(board.position(square)));
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0) + 1
    };
    span(|(row, _)| row) * span(|(_, column)| column) == squares.len()
}

/// A bit for each square, row by row, with a spare bit after each row so that shifts do not wrap.
type Shape = u128;

struct Map {
    stride: usize,
    all: Shape,
}

impl Map {
    fn new(size: usize) -> Map {
        let stride = size + 1;
        Map { stride, all: (0..size).fold(0, |all, row| all | ((1 << size) - 1) << (row * stride)) }
    }

    fn bit(&self, board: &Board, square: Square) -> Shape {
        let (row, column) = board.position(square);
        1 << (row * self.stride + column)
    }

    /// The squares that border on a shape.
    fn fringe(&self, shape: Shape) -> Shape {
        (shape << 1 | shape >> 1 | shape << self.stride | shape >> self.stride) & self.all & !shape
    }

    fn is_connected(&self, shape: Shape) -> bool {
        let grow = |&reached: &Shape| {
            Some(self.fringe(reached) & shape).filter(|&new| new != 0).map(|new| reached | new)
        };
        std::iter::successors(Some(shape & shape.wrapping_neg()), grow).last() == Some(shape)
    }
}

fn any_square(mut shape: Shape, dice: &mut Dice) -> Option<Shape> {
    for _ in 0..dice.below(shape.count_ones() as usize) {
        shape &= shape - 1;
    }
    (shape != 0).then(|| shape & shape.wrapping_neg())
}
