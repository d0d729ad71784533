//! A board as its rules describe it, each adding its part.

use super::HouseKind;
use crate::puzzle::{Square, box_shape};

/// From 0.
pub type RowColumn = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blueprint {
    /// The number of digits.
    pub size: u8,
    /// The top row, left column and name of each grid, whose rows and columns are houses.
    pub grids: Vec<(usize, usize, &'static str)>,
    /// Squares that lie in no grid, in reading order.
    pub loose: Vec<RowColumn>,
    /// The least rows and columns of the lattice, which may have places without a square at its edge.
    pub lattice: RowColumn,
    pub rooms: Rooms,
    /// Lines of squares that must differ but need not hold every digit. The clue of each stands in
    /// the place before it.
    pub runs: Vec<Vec<Square>>,
    /// Further houses that each grid has, counted from its corner.
    pub houses: Vec<(HouseKind, Vec<RowColumn>)>,
    pub reaches: Vec<Reach>,
}

/// The houses that part the board among them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Rooms {
    #[default]
    None,
    Boxes {
        high: usize,
        wide: usize,
    },
    /// Of any sizes. Each is in reading order, and so are their first squares.
    Regions(Vec<Vec<Square>>),
}

/// Squares that these moves join must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// That of the mistake of two alike so far apart, in the wording.
    pub key: &'static str,
    /// Rows down and columns to the right. Each move's opposite is among them.
    pub moves: &'static [(isize, isize)],
}

impl Reach {
    pub const TOUCHING: Reach = Reach {
        key: "touching",
        moves: &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
    };
}

impl Blueprint {
    /// One grid, with boxes if its size has them.
    pub fn new(size: u8) -> Blueprint {
        let rooms = box_shape(size).map_or(Rooms::None, |(high, wide)| Rooms::Boxes { high, wide });
        let lattice = (size.into(), size.into());
        Blueprint { size, grids: vec![(0, 0, "")], lattice, rooms, ..Blueprint::default() }
    }

    /// Squares without rows, columns or boxes.
    pub fn loose(size: u8, lattice: RowColumn, loose: Vec<RowColumn>) -> Blueprint {
        Blueprint { size, loose, lattice, ..Blueprint::default() }
    }

    /// The same, with a square in every place.
    pub fn oblong(size: u8, lattice: RowColumn) -> Blueprint {
        Blueprint::loose(size, lattice, block(0, 0, lattice.0, lattice.1).collect())
    }

    /// The same squares, of which only those of one grid have houses.
    pub fn with_one_grid(&self, grid: usize) -> Blueprint {
        let (height, width) = self.extent();
        let squares = block(0, 0, height, width).filter(|&(row, column)| self.covers(row, column));
        Blueprint { grids: vec![self.grids[grid]], loose: squares.collect(), ..self.clone() }
    }

    /// The rows and columns of the lattice.
    pub(super) fn extent(&self) -> (usize, usize) {
        let n = usize::from(self.size);
        let grids = self.grids.iter().map(|&(top, left, _)| (top + n, left + n));
        let ends = grids.chain(self.loose.iter().map(|&(row, column)| (row + 1, column + 1)));
        ends.fold(self.lattice, |most, end| (most.0.max(end.0), most.1.max(end.1)))
    }

    pub(super) fn is_in_grid(&self, row: usize, column: usize) -> bool {
        let n = usize::from(self.size);
        self.grids.iter().any(|&(top, left, _)| {
            (top..top + n).contains(&row) && (left..left + n).contains(&column)
        })
    }

    pub(super) fn covers(&self, row: usize, column: usize) -> bool {
        self.is_in_grid(row, column) || self.loose.binary_search(&(row, column)).is_ok()
    }
}

/// The places of a rectangle, in reading order.
pub fn block(top: usize, left: usize, high: usize, wide: usize) -> impl Iterator<Item = RowColumn> {
    (top..top + high).flat_map(move |row| (left..left + wide).map(move |column| (row, column)))
}
