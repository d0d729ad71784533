//! What each square has to do with the others.

use serde::Serialize;

use super::places;
use crate::genres::digits::grid::{HouseKind, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::solve::{Constraints, Names};
use crate::puzzle::Square;

/// One square of a board. Others refer to it by its place in reading order, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// From 0.
    pub row: usize,
    /// From 0.
    pub column: usize,
    /// Its given digit, or 0.
    pub given: u8,
    /// The squares that cannot hold the same digit.
    pub sees: Vec<usize>,
    /// All that is drawn on it or about it, in words, for a player who cannot see the picture.
    pub clues: Vec<String>,
}

pub fn cells(puzzle: &Puzzle) -> Vec<Cell> {
    let constraints = puzzle.constraints();
    let cell = |square| {
        let (row, column) = puzzle.board.position(square);
        let (sees, clues) = (places(sees(&constraints, square)), clues(&constraints, square));
        Cell { row, column, given: puzzle.givens[square], sees, clues }
    };
    puzzle.board.squares().map(cell).collect()
}

fn sees(constraints: &Constraints, square: Square) -> Squares {
    let cages = constraints.tallies.iter().filter(|tally| tally.distinct);
    let paths = constraints.inequalities.iter().filter(|group| group.is_path);
    let groups = cages.map(|it| &it.squares[..]).chain(paths.map(|it| &it.squares[..]));
    let mates: Squares =
        groups.filter(|group| group.contains(&square)).flatten().copied().collect();
    let mut seen = mates | constraints.topology.peer_set(square);
    seen.remove(square);
    seen
}

fn clues(constraints: &Constraints, square: Square) -> Vec<String> {
    let (names, topology) = (Names(constraints), &constraints.topology);
    let mut clues = Vec::new();
    for house in topology.homes(square) {
        let count = constraints.fleet.as_ref().and_then(|fleet| fleet.counts.get(house));
        match (topology.board.houses()[house].kind, count) {
            (_, Some(count)) => clues.push(format!("{} has {count} of ship", names.house(house))),
            (HouseKind::Row | HouseKind::Column | HouseKind::Box, _) => {}
            _ => clues.push(format!("in {}", names.house(house))),
        }
    }
    for (id, tally) in constraints.tallies.iter().enumerate() {
        if tally.squares.contains(&square) {
            clues.push(match tally.squares.len() {
                count @ 3.. => format!("{}, of {count} squares", names.tally(id)),
                _ => names.tally(id),
            });
        }
    }
    for (id, group) in constraints.inequalities.iter().enumerate() {
        let Some(at) = group.squares.iter().position(|&own| own == square) else { continue };
        if group.is_path {
            clues.push(format!(
                "{} of {} on {}",
                at + 1,
                group.squares.len(),
                names.inequalities(id)
            ));
            continue;
        }
        for &[small, large] in &group.pairs {
            clues.extend((small == square).then(|| format!("less than {}", names.square(large))));
            clues.extend((large == square).then(|| format!("more than {}", names.square(small))));
        }
    }
    clues.extend(constraints.odd.has(square).then(|| "odd".into()));
    clues.extend(constraints.even.has(square).then(|| "even".into()));
    clues
}
