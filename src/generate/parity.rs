//! Choosing the squares that get a parity mark.

use super::Dice;
use crate::puzzle::{Clues, Digits, Grid, Square, Squares};
use crate::solve::{Topology, settled_by_census};

/// `count` parity marks, laid a house at a time: all its odd squares, or all its even ones.
///
/// Scattered marks would hardly ever complete a house's count, and the census would have no work.
pub fn lay_marks(topology: &Topology, solution: &Grid, count: usize, dice: &mut Dice) -> Squares {
    let mut houses: Vec<_> = (0..topology.house_count())
        .map(|house| (house, [Digits::ODD, Digits::EVEN][dice.below(2)]))
        .collect();
    dice.shuffle(&mut houses);
    // Only a great many marks need a second turn of the houses, with their other parity.
    let batches = houses
        .iter()
        .copied()
        .chain(houses.iter().map(|&(house, parity)| (house, Digits::ANY - parity)));
    let mut marked = Squares::NONE;
    for (house, parity) in batches {
        let mut squares: Vec<Square> = topology
            .house(house)
            .iter()
            .copied()
            .filter(|&square| parity.has(solution[square]) && !marked.has(square))
            .collect();
        dice.shuffle(&mut squares);
        marked = marked | squares.into_iter().take(count - marked.len()).collect();
        if marked.len() == count {
            break;
        }
    }
    marked
}

/// Whether the census alone settles every square, which leaves two puzzles that never meet.
pub fn falls_apart(topology: &Topology, clues: &Clues) -> bool {
    settled_by_census(topology, [clues.odd[..].into(), clues.even[..].into()])
        == topology.square_count
}
