//! A puzzle's clues, compiled into the few forms that the techniques work on.

use std::sync::Arc;

use super::fillings::Arithmetic;
use super::fleet::FleetRules;
use super::position::Position;
use super::slope::{Rank, Slope};
use super::tally::{MOST_FILLINGS, Tally};
use super::topology::Topology;
use crate::puzzle::{Board, Clues, Digits, Dot, Grid, Square, Squares};

pub struct Rules {
    pub topology: Arc<Topology>,
    /// Cages, arrows and dots.
    pub tallies: Vec<Tally>,
    pub slopes: Vec<Slope>,
    pub ranks: Vec<Rank>,
    /// Borders that have no dot, where that is a clue.
    pub bare_borders: Vec<[Square; 2]>,
    pub odd: Squares,
    pub even: Squares,
    pub fleet: Option<FleetRules>,
}

impl Rules {
    pub fn new(board: &Arc<Board>, clues: &Clues) -> Rules {
        let topology = Topology::of(board);
        let tally = |squares: &[Square], arithmetic| {
            Tally::new(&topology, squares, arithmetic, false, MOST_FILLINGS)
        };
        let mut tallies: Vec<Tally> =
            clues.cages.iter().map(|cage| Tally::of_cage(&topology, cage, MOST_FILLINGS)).collect();
        tallies.extend(clues.arrows.iter().map(|path| tally(path, Arithmetic::Arrow)));

        let mut bare_borders = Vec::new();
        if let Some(dots) = &clues.dots {
            tallies.extend(dots.white.iter().map(|pair| tally(pair, Arithmetic::Dot(Dot::White))));
            tallies.extend(dots.black.iter().map(|pair| tally(pair, Arithmetic::Dot(Dot::Black))));
            let dotted = |[a, b]: [Square; 2]| {
                dots.white.iter().chain(&dots.black).any(|&pair| pair == [a, b] || pair == [b, a])
            };
            bare_borders.extend(board.borders().filter(|&border| !dotted(border)));
        }

        let mut slopes = Slope::of_signs(&clues.less);
        let ranks = slopes.iter().flat_map(|slope| slope.ranks(&topology)).collect();
        slopes.extend(clues.thermos.iter().map(|path| Slope::thermometer(path)));
        Rules {
            odd: clues.odd[..].into(),
            even: clues.even[..].into(),
            fleet: clues.fleet.as_ref().map(|fleet| FleetRules::new(&topology, fleet)),
            topology,
            tallies,
            slopes,
            ranks,
            bare_borders,
        }
    }

    /// Whether there is nothing to obey but the board.
    pub fn are_plain(&self) -> bool {
        self.tallies.is_empty()
            && self.slopes.is_empty()
            && self.bare_borders.is_empty()
            && (self.odd | self.even).is_empty()
            && self.fleet.is_none()
    }

    /// The position before any digit is written.
    pub fn blank(&self) -> Position {
        let mut position = Position::blank(&self.topology);
        position.sea =
            self.fleet.as_ref().map(|fleet| Box::new(fleet.open_sea(&self.topology.board)));
        position
    }

    /// The position with just these digits written.
    pub fn start(&self, givens: &Grid) -> Position {
        let mut position = self.blank();
        givens.filled().for_each(|(square, digit)| {
            position.write(&self.topology, square, Digits::only(digit))
        });
        position
    }
}
