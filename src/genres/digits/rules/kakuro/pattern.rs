//! Which squares are white.

use crate::error::Fault;
use crate::genres::digits::grid::{Blueprint, Board, RowColumn, block};
use crate::puzzle::{Node, Square};

const ACROSS: RowColumn = (0, 1);
const DOWN: RowColumn = (1, 0);

/// The top row and the left column are never white.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Whites {
    rows: usize,
    columns: usize,
    is_white: Vec<bool>,
}

impl Whites {
    pub fn new(rows: usize, columns: usize, is_white: impl FnMut(RowColumn) -> bool) -> Whites {
        Whites { rows, columns, is_white: block(0, 0, rows, columns).map(is_white).collect() }
    }

    pub fn open((rows, columns): RowColumn) -> Whites {
        Whites::new(rows, columns, |(row, column)| row > 0 && column > 0)
    }

    pub fn of(board: &Board) -> Whites {
        Whites::new(board.height(), board.width(), |(row, column)| board.at(row, column).is_some())
    }

    pub fn without(&self, blocked: &[RowColumn]) -> Whites {
        Whites::new(self.rows, self.columns, |place| self.has(place) && !blocked.contains(&place))
    }

    pub fn read(givens: Node, board: &Board, most_rows: usize) -> Result<Whites, Fault> {
        let (rows, columns) = givens.lattice(board, most_rows)?;
        let symbols = givens.symbols((rows, columns))?;
        let pattern =
            Whites::new(rows, columns, |(row, column)| symbols[row * columns + column] != '#');
        let misplaced = pattern.white().find(|&(row, column)| row == 0 || column == 0);
        let cause = match misplaced {
            Some((row, column)) => {
                format!("r{}c{} is white, which leaves no place for its clue", row + 1, column + 1)
            }
            None if !pattern.is_white.contains(&true) => "`givens` has no white square".into(),
            None => return Ok(pattern),
        };
        Err(Fault::new(cause, "the top row and left column are all #, and a white square is a dot"))
    }

    fn has(&self, (row, column): RowColumn) -> bool {
        row < self.rows && column < self.columns && self.is_white[row * self.columns + column]
    }

    fn white(&self) -> impl Iterator<Item = RowColumn> + '_ {
        block(0, 0, self.rows, self.columns).filter(|&place| self.has(place))
    }

    /// The white places from one on.
    fn onwards(&self, first: RowColumn, way: RowColumn) -> impl Iterator<Item = RowColumn> + '_ {
        (0..)
            .map(move |by| (first.0 + by * way.0, first.1 + by * way.1))
            .take_while(|&at| self.has(at))
    }

    pub fn blueprint(&self) -> Blueprint {
        let white: Vec<RowColumn> = self.white().collect();
        let square = |place| Square(white.partition_point(|&other| other < place) as u16);
        let mut runs: Vec<Vec<Square>> = Vec::new();
        for way in [ACROSS, DOWN] {
            let firsts = white.iter().filter(|first| !self.has((first.0 - way.0, first.1 - way.1)));
            runs.extend(firsts.map(|&first| self.onwards(first, way).map(square).collect()));
        }
        runs.retain(|run| run.len() > 1);
        Blueprint { runs, ..Blueprint::loose(9, (self.rows, self.columns), white) }
    }
}
