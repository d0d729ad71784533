//! A puzzle's clues, compiled into the few forms that the techniques work on.

mod bounds;
pub(super) mod fillings;

mod hidden;
pub(super) mod inequalities;
pub(super) mod lanes;
pub mod lines;
mod memo;
mod relation;
mod supports;
pub(super) mod tally;

pub use fillings::{Arithmetic, combinations};

pub use hidden::Hidden;
pub use lanes::Lanes;
pub use relation::Relation;
pub use tally::{MOST_FILLINGS, Tally};

use std::cell::OnceCell;
use std::sync::Arc;

use self::inequalities::{Inequalities, Rank};
use super::{Position, Topology};
use crate::genres::digits::grid::{Board, Cage, Digits, Squares};
use crate::puzzle::{Grid, Square};

pub struct Constraints {
    pub topology: Arc<Topology>,
    /// Cages, runs, arrows, marked pairs and clues outside the grid.
    pub tallies: Vec<Tally>,
    pub inequalities: Vec<Inequalities>,
    pub ranks: Vec<Rank>,
    /// Neighbours without a mark, where that is a clue.
    pub bare_borders: Vec<([Square; 2], &'static Relation)>,
    bare_by_square: OnceCell<Vec<Vec<(Square, &'static Relation)>>>,
    pub odd: Squares,
    pub even: Squares,
    pub hidden: Option<Box<dyn Hidden>>,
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
            bare_by_square: OnceCell::new(),
            odd: Squares::NONE,
            even: Squares::NONE,
            hidden: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.topology.board
    }

    pub fn add_cage(&mut self, cage: &Cage) {
        self.tallies.push(Tally::of_cage(&self.topology, cage, MOST_FILLINGS));
    }

    /// Squares whose digits may repeat where the board lets them, unless they are a series or a view.
    pub fn add_tally(&mut self, squares: &[Square], arithmetic: Arithmetic) {
        let differ = matches!(arithmetic, Arithmetic::Series | Arithmetic::View(_));
        self.tallies.push(Tally::new(&self.topology, squares, arithmetic, differ, MOST_FILLINGS));
    }

    /// A path along which digits rise.
    pub fn add_rising_path(&mut self, path: &[Square]) {
        self.inequalities.push(Inequalities::along(path));
    }

    /// Pairs of squares, that of the smaller digit first.
    pub fn add_comparisons(&mut self, pairs: &[[Square; 2]]) {
        let (groups, ranks) = Inequalities::grouped(pairs, &self.topology);
        self.inequalities.extend(groups);
        self.ranks.extend(ranks);
    }

    /// The squares across the bare borders of one. All clues must have been added.
    pub fn bare_neighbours(&self, square: Square) -> &[(Square, &'static Relation)] {
        &self.bare_by_square.get_or_init(|| {
            let mut lists = vec![Vec::new(); self.topology.square_count];
            for &([a, b], relation) in &self.bare_borders {
                lists[a.index()].push((b, relation));
                lists[b.index()].push((a, relation));
            }
            lists
        })[square.index()]
    }

    /// The row or column that a clue is about, if it is about a whole one.
    pub fn line_of(&self, tally: &Tally) -> Option<usize> {
        let mut homes = self.topology.homes(tally.squares[0]).filter(|_| tally.kind.is_line());
        homes.find(|&house| self.topology.house(house) == &tally.squares[..])
    }

    /// Whether there is nothing to obey but the board.
    pub fn are_plain(&self) -> bool {
        self.tallies.is_empty()
            && self.inequalities.is_empty()
            && self.bare_borders.is_empty()
            && (self.odd | self.even).is_empty()
            && self.hidden.is_none()
    }

    /// The position before any digit is written.
    #[inline]
    pub fn blank(&self) -> Position {
        let mut position = Position::blank(&self.topology);
        position.cover = self.hidden.as_ref().map(|hidden| Box::new(hidden.cover()));
        position
    }

    /// The squares of a position that have fewer candidates than its written digits leave them.
    pub fn narrowed(&self, position: &Position) -> Squares {
        let plain = self.start(&position.grid(&self.topology));
        self.board().squares().filter(|&it| plain.pencil(it) != position.pencil(it)).collect()
    }

    /// The position with just these digits written.
    pub fn start(&self, givens: &Grid) -> Position {
        let mut position = self.blank();
        for (square, digit) in givens.filled() {
            position.write(&self.topology, square, Digits::only(digit));
        }
        position
    }
}
