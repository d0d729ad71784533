//! The four corners of a rectangle, which the clues along its sides tie together.

use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::constraints::Tally;
use crate::genres::digits::solve::constraints::lanes::Lanes;
use crate::genres::digits::solve::steps::Reason;
use crate::genres::digits::solve::techniques::scan::{Flow, GO_ON, Scan, Views};
use crate::genres::digits::solve::{Constraints, Position};
use crate::puzzle::Square;

/// The most candidates in a corner.
const MOST: usize = 4;

pub fn is_corner(position: &Position, square: Square) -> bool {
    (2..=MOST).contains(&position.pencil(square).len())
}

pub fn four_corners(scan: &mut Scan, _: &mut Views) -> Flow {
    let (topology, board) = (scan.topology, &scan.topology.board);
    let corners: Squares = board.squares().filter(|&at| is_corner(scan.position, at)).collect();
    // Each side's table serves many rectangles. One that a strike has outdated only allows too much.
    let mut tables = std::collections::BTreeMap::new();
    for first in corners.iter() {
        let (top, left) = board.position(first);
        let later = (corners & topology.peer_set(first)).iter().filter(|&other| other > first);
        for second in later.clone().filter(|&other| board.position(other).0 == top) {
            for fourth in later.clone().filter(|&other| board.position(other).1 == left) {
                let third = board.at(board.position(fourth).0, board.position(second).1);
                let closes = |&at: &Square| {
                    corners.has(at) && topology.sees(at, second) && topology.sees(at, fourth)
                };
                let Some(third) = third.filter(closes) else { continue };
                let squares = [first, second, third, fourth];
                let sides = sides(squares).map(|side| {
                    *tables
                        .entry(side)
                        .or_insert_with(|| table(scan.constraints, scan.position, side))
                });
                let mut support = Lanes::NONE;
                each_way(scan.position.options(first), &sides, |way| support |= way);
                squares.iter().zip(support.iter()).for_each(|(&at, digits)| scan.keep(at, digits));
                scan.because(|| Reason::Corners(squares))?;
            }
        }
    }
    GO_ON
}

/// Each corner with the next.
pub fn sides(squares: [Square; 4]) -> [[Square; 2]; 4] {
    std::array::from_fn(|at| [squares[at], squares[(at + 1) % 4]])
}

/// The clue that has both squares of a side.
pub fn clue_along(constraints: &Constraints, [from, to]: [Square; 2]) -> Option<&Tally> {
    let has_both = |tally: &&Tally| tally.squares.contains(&from) && tally.squares.contains(&to);
    constraints.tallies.iter().find(has_both)
}

/// For each digit of the first square, those that the second can then have.
fn table(
    constraints: &Constraints,
    position: &Position,
    side @ [from, to]: [Square; 2],
) -> [Digits; 9] {
    let (clue, mut table) = (clue_along(constraints, side), [Digits::NONE; 9]);
    for digit in position.options(from).iter() {
        let left = clue.map_or(position.options(to), |tally| {
            let place = |square| tally.squares.iter().position(|&own| own == square).unwrap_or(0);
            tally.support_with(tally.options(position), place(from), digit).get(place(to))
        });
        table[usize::from(digit - 1)] = left - Digits::only(digit);
    }
    table
}

fn each_way(first: Digits, sides: &[[Digits; 9]; 4], mut found: impl FnMut(Lanes)) {
    let next = |side: usize, digit: u8| sides[side][usize::from(digit - 1)];
    for a in first.iter() {
        for b in next(0, a).iter() {
            for c in next(1, b).iter() {
                for d in next(2, c).iter().filter(|&d| next(3, d).has(a)) {
                    found(Lanes::pack([a, b, c, d].map(Digits::only).into_iter()));
                }
            }
        }
    }
}

/// The ways to fill four corners that each side allows, a lane for each.
pub fn ways(constraints: &Constraints, position: &Position, squares: [Square; 4]) -> Vec<Lanes> {
    let (tables, mut ways) =
        (sides(squares).map(|side| table(constraints, position, side)), Vec::new());
    each_way(position.options(squares[0]), &tables, |way| ways.push(way));
    ways
}
