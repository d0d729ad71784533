//! The four corners of a rectangle, which the clues along its sides tie together.

use rustc_hash::FxHashMap;

use super::kit::*;
use crate::arrays::{Mappable, array_of};
use crate::genres::digits::solve::steps::listing::MOST_SHOWN;

pub const FOUR_CORNERS: Technique = Technique::new(570, "four-corners", four_corners);

/// The most candidates in a corner.
const MOST: usize = 4;

fn is_corner(position: &Position, square: Square) -> bool {
    (2..=MOST).contains(&position.pencil(square).len())
}

fn four_corners(scan: &mut Scan, _: &mut Views) -> Flow {
    let (topology, board) = (scan.topology, &scan.topology.board);
    let corners = board.squares_where(|at| is_corner(scan.position, at));
    // Each side's table serves many rectangles. One that a strike has outdated only allows too much.
    let mut tables = FxHashMap::default();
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
                let mut own = [[Digits::NONE; 9]; 4];
                for (at, &side) in sides(squares).iter().enumerate() {
                    let make = || table(scan.constraints, scan.position, side);
                    own[at] = *tables.entry(side).or_insert_with(make);
                }
                let mut support = Lanes::NONE;
                each_way(scan.position.options(first), &own, |way| support |= way);
                scan.keep_lanes(&squares, support);
                scan.because(|| Corners(squares))?;
            }
        }
    }
    GO_ON
}

/// Each corner with the next.
fn sides(squares: [Square; 4]) -> [[Square; 2]; 4] {
    array_of(|at| [squares[at], squares[(at + 1) % 4]])
}

/// The clue that has both squares of a side.
fn clue_along(constraints: &Constraints, [from, to]: [Square; 2]) -> Option<&Tally> {
    let both = news_of(&[from, to]);
    let has_both = |tally: &&Tally| {
        tally.watched & both == both && tally.squares.contains(&from) && tally.squares.contains(&to)
    };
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
                    found(Lanes::pack([a, b, c, d].mapped(Digits::only).into_iter()));
                }
            }
        }
    }
}

/// The corners of a rectangle, clockwise from the top left.
#[derive(Debug)]
struct Corners([Square; 4]);

impl Corners {
    /// The ways to fill them that each side allows, a lane for each.
    fn ways(&self, constraints: &Constraints, position: &Position) -> Vec<Lanes> {
        let (tables, mut ways) =
            (sides(self.0).map(|it| table(constraints, position, it)), Vec::new());
        each_way(position.options(self.0[0]), &tables, |way| ways.push(way));
        ways
    }

    /// The squares of the clues along their sides.
    fn clues(&self, constraints: &Constraints) -> Squares {
        let clues = sides(self.0).into_iter().filter_map(|side| clue_along(constraints, side));
        clues.flat_map(|clue| clue.squares).collect()
    }
}

impl Reason for Corners {
    fn premises(&self, on: &mut Premises) {
        on.digits(self.clues(on.constraints) | self.0[..].into(), Digits::ANY);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        holds(self.0.iter().all(|&square| is_corner(scan.position, square)))?;
        scan.keep_ways(&self.0, self.ways(scan.constraints, scan.position));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_at(&self.0)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let ways = Ways::new(&self.0, &self.ways(at, at.before), Spelling::Order);
        let form = if ways.sets.len() <= MOST_SHOWN { "figure" } else { "many" };
        let (squares, ways) = (&self.0[..], ways.spell(true));
        vec![at.candidates(self.0), say!(format!("lessons.four-corners.{form}"), squares, ways)]
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::showing(self.clues(at)).stress(&self.0[..])
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        4 * self.ways(at, at.before).len().abs_diff(2)
    }
}
