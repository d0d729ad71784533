//! Choosing the squares that get a parity mark.

use super::OddEven;
use crate::puzzle::{Board, Digits, Grid, Square, Squares};
use crate::random::Random;
use crate::solve::settled_by_census;

/// `count` parity marks, laid a house at a time: all its odd squares, or all its even ones.
///
/// Scattered marks would hardly ever complete a house's count, and the census would have no work.
pub fn by_house(board: &Board, solution: &Grid, count: usize, random: &mut Random) -> Squares {
    let mut houses: Vec<_> = (0..board.houses().len())
        .map(|house| (house, [Digits::ODD, Digits::EVEN][random.below(2)]))
        .collect();
    random.shuffle(&mut houses);
    // Only a great many marks need a second turn of the houses, with their other parity.
    let batches = houses
        .iter()
        .copied()
        .chain(houses.iter().map(|&(house, parity)| (house, Digits::ANY - parity)));
    let mut marked = Squares::NONE;
    for (house, parity) in batches {
        let mut squares: Vec<Square> = board.houses()[house]
            .squares
            .iter()
            .copied()
            .filter(|&square| parity.has(solution[square]) && !marked.has(square))
            .collect();
        random.shuffle(&mut squares);
        marked = marked | squares.into_iter().take(count - marked.len()).collect();
        if marked.len() == count {
            break;
        }
    }
    marked
}

/// Whether the census alone settles every square, which leaves two puzzles that never meet.
pub fn falls_apart(board: &Board, marks: &OddEven) -> bool {
    settled_by_census(board, [marks.odd[..].into(), marks.even[..].into()]) == board.square_count()
}
