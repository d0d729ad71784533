//! Board geometry: where the squares lie and which houses they form.

use super::{Blueprint, Digits, Reach, Rooms, Squares, block};
use crate::puzzle::{Grid, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    /// A further house that runs across the grid, and what it is called.
    Line(&'static str),
    /// A further house that is a block of squares, and what it is called.
    Area(&'static str),
}

impl HouseKind {
    /// What it is called in English, and in the keys of a book's wording.
    pub fn noun(self) -> &'static str {
        match self {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            HouseKind::Line(name) | HouseKind::Area(name) => name,
        }
    }

    /// Whether it is one of the houses that part the board among them, inside heavy lines.
    pub fn is_room(self) -> bool {
        matches!(self, HouseKind::Box | HouseKind::Region)
    }
}

/// Squares that hold each digit from 1 to their number once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// In reading order.
    pub squares: Vec<Square>,
}

/// One square grid of rows and columns. Joined grids have several, and a board may have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub top: usize,
    pub left: usize,
    /// What tells it from the other grids, such as `top left`.
    pub name: &'static str,
    /// The house that is its top row. Its other rows follow, and then its columns.
    pub first_row: usize,
}

/// Squares on a lattice, and their houses. Rows and columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    size: u8,
    height: usize,
    width: usize,
    frames: Vec<Frame>,
    houses: Vec<House>,
    runs: Vec<Vec<Square>>,
    reaches: Vec<Reach>,
    positions: Vec<(u8, u8)>,
    lattice: Vec<Option<Square>>,
}

impl Board {
    /// The most digits that a board can have.
    pub const MAX_SIZE: usize = 16;

    pub fn new(blueprint: &Blueprint) -> Board {
        let (height, width) = blueprint.extent();
        let Blueprint { size, runs, reaches, .. } = blueprint;
        let (size, runs, reaches) = (*size, runs.clone(), reaches.clone());
        let mut board = Board { size, height, width, runs, reaches, ..Board::default() };
        for (row, column) in block(0, 0, height, width) {
            let square =
                blueprint.covers(row, column).then_some(Square(board.positions.len() as u16));
            board.lattice.push(square);
            board.positions.extend(square.map(|_| (row as u8, column as u8)));
        }
        let n = usize::from(blueprint.size);
        for &(top, left, name) in &blueprint.grids {
            board.frames.push(Frame { top, left, name, first_row: board.houses.len() });
            (0..n).for_each(|i| board.add(HouseKind::Row, block(top + i, left, 1, n)));
            (0..n).for_each(|i| board.add(HouseKind::Column, block(top, left + i, n, 1)));
        }
        match &blueprint.rooms {
            Rooms::None => {}
            &Rooms::Boxes { high, wide } => {
                for (row, column) in block(0, 0, height / high, width / wide) {
                    if blueprint.is_in_grid(row * high, column * wide) {
                        board.add(HouseKind::Box, block(row * high, column * wide, high, wide));
                    }
                }
            }
            Rooms::Regions(regions) => {
                let region = |squares| House { kind: HouseKind::Region, squares };
                board.houses.extend(regions.iter().cloned().map(region));
            }
        }
        for &(top, left, _) in &blueprint.grids {
            for (kind, places) in &blueprint.houses {
                board.add(*kind, places.iter().map(|(row, column)| (top + row, left + column)));
            }
        }
        board
    }

    fn add(&mut self, kind: HouseKind, positions: impl Iterator<Item = (usize, usize)>) {
        let squares = positions.filter_map(|(row, column)| self.at(row, column)).collect();
        self.houses.push(House { kind, squares });
    }

    /// The number of digits.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// How many rows the lattice has.
    pub fn height(&self) -> usize {
        self.height
    }

    /// How many columns the lattice has.
    pub fn width(&self) -> usize {
        self.width
    }

    pub fn square_count(&self) -> usize {
        self.positions.len()
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        (0..self.positions.len() as u16).map(Square)
    }

    /// The squares that pass a test.
    #[inline]
    pub fn squares_where(&self, test: impl Fn(Square) -> bool) -> Squares {
        let mut set = Squares::NONE;
        for square in self.squares() {
            set.insert_if(test(square), square);
        }
        set
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The squares of one of its grids, in reading order.
    pub fn squares_of(&self, frame: &Frame) -> impl Iterator<Item = Square> + '_ {
        let rows = &self.houses[frame.first_row..][..usize::from(self.size)];
        rows.iter().flat_map(|row| row.squares.iter().copied())
    }

    /// The numbers of houses that are all rows, or all columns, of one grid, and that grid if there
    /// are several.
    pub fn line_numbers(&self, houses: &[&House]) -> Option<(Vec<usize>, Option<&Frame>)> {
        let frame = |line: &House| {
            let holds = |it: &&Frame| {
                (Squares::from(&line.squares[..]) - self.squares_of(it).collect()).is_empty()
            };
            self.frames.iter().filter(|_| self.frames.len() > 1).find(holds)
        };
        let first = houses.first()?;
        let number = |line: &&House| match (line.kind, self.position(line.squares[0])) {
            _ if line.kind != first.kind || frame(line) != frame(first) => None,
            (HouseKind::Row, (row, _)) => Some(row + 1),
            (HouseKind::Column, (_, column)) => Some(column + 1),
            _ => None,
        };
        Some((houses.iter().map(number).collect::<Option<_>>()?, frame(first)))
    }

    /// Rows and columns frame by frame, then boxes or regions in reading order, then the rest.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// Lines of squares that must differ but need not hold every digit.
    pub fn runs(&self) -> &[Vec<Square>] {
        &self.runs
    }

    /// Its boxes or regions.
    pub fn rooms(&self) -> impl Iterator<Item = &House> + Clone {
        self.houses.iter().filter(|house| house.kind.is_room())
    }

    /// A square's row and column.
    pub fn position(&self, square: Square) -> (usize, usize) {
        let (row, column) = self.positions[square.index()];
        (usize::from(row), usize::from(column))
    }

    /// The square at a row and column, if that is on the board.
    pub fn at(&self, row: usize, column: usize) -> Option<Square> {
        let is_inside = row < self.height && column < self.width;
        if is_inside { self.lattice[row * self.width + column] } else { None }
    }

    /// The square so many rows down and columns to the right, if that is on the board.
    #[inline]
    pub fn step(&self, from: Square, (down, right): (isize, isize)) -> Option<Square> {
        let (row, column) = self.position(from);
        self.at(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    /// Those on the board that some moves lead to.
    #[inline]
    fn steps<'a>(
        &'a self,
        from: Square,
        moves: &'a [(isize, isize)],
    ) -> impl Iterator<Item = Square> + Clone + 'a {
        let mut moves = moves.iter();
        std::iter::from_fn(move || {
            loop {
                if let Some(square) = self.step(from, *moves.next()?) {
                    return Some(square);
                }
            }
        })
    }

    /// The squares that share a border with this one.
    #[inline]
    pub fn beside(&self, square: Square) -> impl Iterator<Item = Square> + Clone + '_ {
        self.steps(square, &[(-1, 0), (0, -1), (0, 1), (1, 0)])
    }

    /// The squares that share a border or a corner with this one.
    #[inline]
    pub fn around(&self, square: Square) -> impl Iterator<Item = Square> + Clone + '_ {
        self.steps(square, Reach::TOUCHING.moves)
    }

    /// The squares that must differ from this one for a reason other than a house, with the reason.
    pub fn extra_peers(&self, square: Square) -> impl Iterator<Item = (Square, Reach)> + '_ {
        self.reaches.iter().flat_map(move |&reach| {
            reach.moves.iter().filter_map(move |&by| Some((self.step(square, by)?, reach)))
        })
    }

    /// Whether a full grid obeys the houses, the runs and the extra peers.
    pub fn allows(&self, grid: &Grid) -> bool {
        let is_complete = |house: &House| {
            let digits: Digits = house.squares.iter().map(|&square| grid[square]).collect();
            digits == Digits::up_to(house.squares.len() as u8)
        };
        self.houses.iter().all(is_complete)
            && self.runs.iter().all(|run| grid.all_differ(run))
            && self.squares().all(|a| self.extra_peers(a).all(|(b, _)| grid[a] != grid[b]))
    }

    /// Every pair of squares that share a border, the earlier square first.
    pub fn borders(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        self.squares().flat_map(|a| self.steps(a, &[(0, 1), (1, 0)]).map(move |b| [a, b]))
    }

    /// Whether these squares, which must all differ, hang together by their borders.
    pub fn is_connected(&self, squares: &[Square]) -> bool {
        let all = Squares::from(squares);
        squares.first().is_none_or(|&first| all.reached_from(first, |at| self.beside(at)) == all)
    }

    /// The same, by their borders or their corners.
    pub fn is_touching(&self, squares: &[Square]) -> bool {
        let all = Squares::from(squares);
        squares.first().is_none_or(|&first| all.reached_from(first, |at| self.around(at)) == all)
    }

    /// A square's name in records and explanations, such as `r1c1`.
    pub fn name(&self, square: Square) -> String {
        let (row, column) = self.position(square);
        format!("r{}c{}", row + 1, column + 1)
    }
}
