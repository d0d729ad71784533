//! A puzzle's clues, compiled into the few forms that the techniques work on.

pub(super) mod fillings;
pub(super) mod fleet;
pub(super) mod inequalities;
pub(super) mod lanes;
mod relation;
pub(super) mod tally;

use std::sync::Arc;

pub use fillings::Arithmetic;
pub use fleet::{Ship, halo};
pub use relation::Relation;
pub use tally::{MOST_FILLINGS, Tally};

use self::fleet::Berths;
use self::inequalities::{Inequalities, Rank};
use crate::puzzle::{Board, Cage, Digits, Grid, Square, Squares};
use crate::solve::{Position, Topology};

pub struct Constraints {
    pub topology: Arc<Topology>,
    /// Cages, arrows and marked pairs.
    pub tallies: Vec<Tally>,
    pub inequalities: Vec<Inequalities>,
    pub ranks: Vec<Rank>,
    /// Neighbours without a mark, where that is a clue.
    pub bare_borders: Vec<([Square; 2], &'static Relation)>,
    pub odd: Squares,
    pub even: Squares,
    pub fleet: Option<Berths>,
}

impl Constraints {
    /// Those of the board alone.
    pub fn new(board: &Arc<Board>) -> Constraints {
        Constraints {
            topology: Topology::of(board),
            tallies: Vec::new(),
            inequalities: Vec::new(),
            ranks: Vec::new(),
            bare_borders: Vec::new(),
            odd: Squares::NONE,
            even: Squares::NONE,
            fleet: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.topology.board
    }

    pub fn add_cage(&mut self, cage: &Cage) {
        self.tallies.push(Tally::of_cage(&self.topology, cage, MOST_FILLINGS));
    }

    /// Squares whose digits may repeat where the board lets them.
    pub fn add_tally(&mut self, squares: &[Square], arithmetic: Arithmetic) {
        self.tallies.push(Tally::new(&self.topology, squares, arithmetic, false, MOST_FILLINGS));
    }

    /// A path along which digits rise.
    pub fn add_rising_path(&mut self, path: &[Square]) {
        self.inequalities.push(Inequalities::along(path));
    }

    /// Pairs of squares, that of the smaller digit first.
    pub fn add_comparisons(&mut self, pairs: &[[Square; 2]]) {
        for group in Inequalities::grouped(pairs) {
            self.ranks.extend(group.ranks(&self.topology));
            self.inequalities.push(group);
        }
    }

    /// Hidden ships, and how many of their squares each row and then each column has.
    pub fn add_fleet(&mut self, ships: &[Ship], counts: Vec<usize>) {
        self.fleet = Some(Berths::new(&self.topology, ships, counts));
    }

    /// Whether there is nothing to obey but the board.
    pub fn are_plain(&self) -> bool {
        self.tallies.is_empty()
            && self.inequalities.is_empty()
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
