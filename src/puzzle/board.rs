//! Board geometry: where the squares lie and which houses they form.

use std::sync::{Arc, OnceLock};

use super::Square;

/// Which houses a board has besides its rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// None.
    Latin,
    Boxes,
    /// Irregular regions, which differ from puzzle to puzzle.
    Regions,
    /// Boxes and the two long diagonals.
    Diagonals,
    /// Boxes and four windows.
    Windows,
    /// Boxes; squares a knight's move apart differ too.
    Knights,
    /// Five grids with boxes, joined at the corners of the middle one.
    Samurai,
}

impl Layout {
    pub const COUNT: usize = Layout::Samurai as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
}

/// Squares that hold each digit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// In reading order.
    pub squares: Vec<Square>,
}

/// One square grid of rows and columns. A samurai has five, any other board one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub top: usize,
    pub left: usize,
    /// The house that is its top row. Its other rows follow, and then its columns.
    pub first_row: usize,
}

/// Squares on a lattice, and their houses. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
    size: u8,
    side: usize,
    frames: Vec<Frame>,
    houses: Vec<House>,
    positions: Vec<(u8, u8)>,
    lattice: Vec<Option<Square>>,
}

/// The height and width of a box, for the sizes that have boxes.
pub fn box_shape(size: u8) -> Option<(usize, usize)> {
    match size {
        4 => Some((2, 2)),
        6 => Some((2, 3)),
        8 => Some((2, 4)),
        9 => Some((3, 3)),
        12 => Some((3, 4)),
        16 => Some((4, 4)),
        _ => None,
    }
}

impl Board {
    /// The most digits that a board can have.
    pub const MAX_SIZE: usize = 16;

    /// The board of a layout, built once. For [`Layout::Regions`] it lacks the regions.
    ///
    /// The size must be one that [`Variant::sizes`](super::Variant::sizes) lists for the layout.
    pub fn standard(layout: Layout, size: u8) -> Arc<Board> {
        static BOARDS: [[OnceLock<Arc<Board>>; Board::MAX_SIZE + 1]; Layout::COUNT] =
            [const { [const { OnceLock::new() }; Board::MAX_SIZE + 1] }; Layout::COUNT];
        BOARDS[layout as usize][usize::from(size)]
            .get_or_init(|| Arc::new(Board::lay_out(layout, size)))
            .clone()
    }

    /// A jigsaw board. There must be `size` regions of `size` squares that share none.
    pub fn with_regions(size: u8, mut regions: Vec<Vec<Square>>) -> Board {
        regions.iter_mut().for_each(|region| region.sort());
        regions.sort();
        let mut board = Board::lay_out(Layout::Regions, size);
        board
            .houses
            .extend(regions.into_iter().map(|squares| House { kind: HouseKind::Region, squares }));
        board
    }

    fn lay_out(layout: Layout, size: u8) -> Board {
        let n = usize::from(size);
        let (side, corners): (usize, &[(usize, usize)]) = match layout {
            Layout::Samurai => (21, &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]),
            _ => (n, &[(0, 0)]),
        };
        let mut board = Board {
            layout,
            size,
            side,
            frames: Vec::new(),
            houses: Vec::new(),
            positions: Vec::new(),
            lattice: Vec::new(),
        };
        for (row, column) in block(0, 0, side, side) {
            let inside = |&(top, left): &(usize, usize)| {
                (top..top + n).contains(&row) && (left..left + n).contains(&column)
            };
            let square = corners.iter().any(inside).then_some(Square(board.positions.len() as u16));
            board.lattice.push(square);
            board.positions.extend(square.map(|_| (row as u8, column as u8)));
        }
        for &(top, left) in corners {
            board.frames.push(Frame { top, left, first_row: board.houses.len() });
            (0..n).for_each(|i| board.add(HouseKind::Row, block(top + i, left, 1, n)));
            (0..n).for_each(|i| board.add(HouseKind::Column, block(top, left + i, n, 1)));
        }
        if !matches!(layout, Layout::Latin | Layout::Regions) {
            let (high, wide) =
                box_shape(size).expect("the variant table lists only sizes with boxes");
            for (row, column) in block(0, 0, side / high, side / wide) {
                if board.at(row * high, column * wide).is_some() {
                    board.add(HouseKind::Box, block(row * high, column * wide, high, wide));
                }
            }
        }
        if layout == Layout::Diagonals {
            board.add(HouseKind::Diagonal, (0..n).map(|i| (i, i)));
            board.add(HouseKind::Diagonal, (0..n).map(|i| (i, n - 1 - i)));
        }
        if layout == Layout::Windows {
            for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
                board.add(HouseKind::Window, block(top, left, 3, 3));
            }
        }
        board
    }

    fn add(&mut self, kind: HouseKind, positions: impl Iterator<Item = (usize, usize)>) {
        let squares = positions.filter_map(|(row, column)| self.at(row, column)).collect();
        self.houses.push(House { kind, squares });
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The number of digits.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// How many rows, and columns, the lattice has: 21 for a samurai.
    pub fn side(&self) -> usize {
        self.side
    }

    pub fn square_count(&self) -> usize {
        self.positions.len()
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        (0..self.positions.len() as u16).map(Square)
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Rows and columns frame by frame, then boxes or regions in reading order, then the rest.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// A square's row and column.
    pub fn position(&self, square: Square) -> (usize, usize) {
        let (row, column) = self.positions[square.index()];
        (usize::from(row), usize::from(column))
    }

    /// The square at a row and column, if that is on the board.
    pub fn at(&self, row: usize, column: usize) -> Option<Square> {
        if row.max(column) < self.side { self.lattice[row * self.side + column] } else { None }
    }

    /// The square so many rows down and columns to the right, if that is on the board.
    pub fn step(&self, from: Square, (down, right): (isize, isize)) -> Option<Square> {
        let (row, column) = self.position(from);
        self.at(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    fn steps<const N: usize>(
        &self,
        from: Square,
        moves: [(isize, isize); N],
    ) -> impl Iterator<Item = Square> + Clone + '_ {
        moves.into_iter().filter_map(move |by| self.step(from, by))
    }

    /// The squares that share a border with this one.
    pub fn beside(&self, square: Square) -> impl Iterator<Item = Square> + Clone + '_ {
        self.steps(square, [(-1, 0), (0, -1), (0, 1), (1, 0)])
    }

    /// The squares that share a border or a corner with this one.
    pub fn around(&self, square: Square) -> impl Iterator<Item = Square> + Clone + '_ {
        self.steps(square, [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)])
    }

    /// The squares that must differ from this one for a reason other than a house.
    pub fn knight_moves(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        let moves = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
        let count = if self.layout == Layout::Knights { moves.len() } else { 0 };
        self.steps(square, moves).take(count)
    }

    /// Every pair of squares that share a border, the earlier square first.
    pub fn borders(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        self.squares().flat_map(|a| self.steps(a, [(0, 1), (1, 0)]).map(move |b| [a, b]))
    }

    /// Whether these squares, which must all differ, hang together by their borders.
    pub fn is_connected(&self, squares: &[Square]) -> bool {
        let mut apart = super::Squares::from(squares);
        let mut reached: Vec<Square> = squares.first().copied().into_iter().collect();
        reached.iter().for_each(|&first| apart.remove(first));
        while let Some(square) = reached.pop() {
            for next in self.beside(square) {
                if apart.has(next) {
                    apart.remove(next);
                    reached.push(next);
                }
            }
        }
        apart.is_empty()
    }

    /// A square's name in records and explanations, such as `r1c1`.
    pub fn name(&self, square: Square) -> String {
        let (row, column) = self.position(square);
        format!("r{}c{}", row + 1, column + 1)
    }
}

fn block(
    top: usize,
    left: usize,
    high: usize,
    wide: usize,
) -> impl Iterator<Item = (usize, usize)> {
    (top..top + high).flat_map(move |row| (left..left + wide).map(move |column| (row, column)))
}
