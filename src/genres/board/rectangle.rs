//! The squares of a board, which are counted from 0 in reading order, and its lines.

use crate::arrays::Few;
use crate::error::{Fault, quote};
use crate::puzzle::{Node, Options, Phrase, Problem, Segment, Square};

/// The shortest side that is read.
const SHORTEST: usize = 2;

/// So many rows down and columns right.
pub type Offset = (isize, isize);

/// Up, right, down and left.
pub const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// Clockwise from the top left.
pub const CORNERS: [Offset; 4] = [(-1, -1), (-1, 1), (1, 1), (1, -1)];
/// All eight, clockwise from the top left.
pub const AROUND: [Offset; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    pub rows: usize,
    pub columns: usize,
}

impl Rectangle {
    pub fn new(size: u8, rows: Option<u8>) -> Rectangle {
        Rectangle { rows: rows.unwrap_or(size).into(), columns: size.into() }
    }

    pub fn of(options: &Options) -> Rectangle {
        Rectangle::new(options.size, options.rows)
    }

    pub fn of_problem(problem: &dyn Problem) -> Rectangle {
        let (size, rows) = problem.size();
        Rectangle::new(size, rows)
    }

    /// That of a record, in which so many rows and columns were counted.
    pub fn of_record(
        record: Node,
        (rows, columns): (usize, usize),
        (name, longest): (&str, usize),
    ) -> Result<Rectangle, Fault> {
        let size = record.get("size").map(|size| size.number(1..=u16::MAX.into())).transpose()?;
        let columns = size.map_or(columns, |size| size as usize);
        if [rows, columns].iter().all(|side| (SHORTEST..=longest).contains(side)) {
            return Ok(Rectangle { rows, columns });
        }
        let cause = format!("a {name} puzzle cannot have {rows} rows of {columns} squares");
        let hint = format!("each side must be from {SHORTEST} to the limit of {longest}");
        Err(Fault::new(cause, hint))
    }

    /// As a spec gives it: its columns, and its rows if it is oblong.
    pub fn size(self) -> (u8, Option<u8>) {
        (self.columns as u8, (self.rows != self.columns).then_some(self.rows as u8))
    }

    /// What a record calls a square.
    pub fn name(self, square: usize) -> String {
        let (row, column) = self.position(square);
        format!("r{}c{}", row + 1, column + 1)
    }

    /// The line between the middles of two squares.
    pub fn between(self, ends: [usize; 2]) -> Segment {
        ends.map(|end| self.position(end)).map(|(row, column)| [2 * row + 1, 2 * column + 1])
    }

    /// The row and column of a place, which for a line are those of the square at its first end.
    pub fn locate(self, place: Square, segment: Option<Segment>) -> (usize, usize) {
        segment.map_or(self.position(place.index()), |[[row, column], _]| {
            ((row / 2).min(self.rows - 1), (column / 2).min(self.columns - 1))
        })
    }

    /// A sign for each square, as the rows of a record.
    pub fn spell(self, signs: &[char]) -> Vec<String> {
        signs.chunks(self.columns).map(String::from_iter).collect()
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    pub fn at(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    #[inline]
    pub fn position(self, square: usize) -> (usize, usize) {
        let row = (square as u32 / self.columns as u32) as usize;
        (row, square - row * self.columns)
    }

    /// The square so far from a row and a column, unless that is off the board.
    #[inline]
    pub fn shifted(self, (row, column): (usize, usize), (down, right): Offset) -> Option<usize> {
        let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        (row < self.rows && column < self.columns).then(|| self.at(row, column))
    }

    #[inline]
    pub fn step(self, square: usize, offset: Offset) -> Option<usize> {
        self.shifted(self.position(square), offset)
    }

    #[inline(always)]
    pub fn near<const N: usize>(self, square: usize, offsets: [Offset; N]) -> Few<N> {
        let ((row, column), mut near) = (self.position(square), Few::none());
        for &(down, right) in &offsets {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            let is_on = (row < self.rows) & (column < self.columns);
            near.push_if(row.wrapping_mul(self.columns).wrapping_add(column), is_on);
        }
        near
    }

    /// How many there are. The rows are counted first, and then the columns.
    pub fn lines(self) -> usize {
        self.rows + self.columns
    }

    /// The row and the column of a square, as lines.
    pub fn lines_of(self, square: usize) -> [usize; 2] {
        let (row, column) = self.position(square);
        [row, self.rows + column]
    }

    /// Those that run the same way as a line, which is among them.
    pub fn parallel(self, line: usize) -> std::ops::Range<usize> {
        if line < self.rows { 0..self.rows } else { self.rows..self.lines() }
    }

    pub fn length(self, line: usize) -> usize {
        if line < self.rows { self.columns } else { self.rows }
    }

    /// The square so far along a line.
    #[inline]
    pub fn along(self, line: usize, at: usize) -> usize {
        if line < self.rows { self.at(line, at) } else { self.at(at, line - self.rows) }
    }

    pub fn line(self, line: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.length(line)).map(move |at| self.along(line, at))
    }

    /// Whether some squares reach all four edges.
    pub fn is_spanned_by(self, squares: impl Iterator<Item = usize>) -> bool {
        let edges = squares.map(|square| {
            let (row, column) = self.position(square);
            let is_on = [row == 0, column == 0, row + 1 == self.rows, column + 1 == self.columns];
            is_on.into_iter().fold(0, |all, is_on| all << 1 | u8::from(is_on))
        });
        edges.fold(0, |all, own| all | own) == 0b1111
    }

    /// Each square of a record's `givens`, which may be left out if all are empty. `kinds` says what
    /// else than `.` a square can be.
    pub fn read<T>(
        self,
        record: Node,
        kinds: &str,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<Vec<Option<T>>, Fault> {
        let signs = record.get("givens").map(|it| it.symbols((self.rows, self.columns)));
        let square = |sign: char| match read(sign) {
            None if !matches!(sign, '.' | '_' | '-') => Err(Fault::new(
                format!("`givens` holds {}", quote(&sign.to_string())),
                format!("a square is {kinds}"),
            )),
            value => Ok(value),
        };
        signs.unwrap_or(Ok(vec!['.'; self.area()]))?.into_iter().map(square).collect()
    }
}

/// The seam's squares for some places.
pub fn squares(places: impl IntoIterator<Item = usize>) -> Vec<Square> {
    places.into_iter().map(|place| Square(place as u16)).collect()
}

impl Phrase {
    /// The square or the line with this number.
    pub fn at(place: usize) -> Phrase {
        Square(place as u16).into()
    }
}
