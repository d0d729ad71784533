//! Which squares are white.

use crate::error::Fault;
use crate::genres::digits::grid::{Blueprint, Board, RowColumn, block};
use crate::puzzle::{Node, Square};
use crate::random::Random;

const ACROSS: RowColumn = (0, 1);
const DOWN: RowColumn = (1, 0);

/// The places that are blocked in search of a pattern, for each place that it has.
const TRIES: usize = 3;

/// The top row and the left column are never white.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Whites {
    rows: usize,
    columns: usize,
    is_white: Vec<bool>,
}

impl Whites {
    fn new(rows: usize, columns: usize, is_white: impl FnMut(RowColumn) -> bool) -> Whites {
        Whites { rows, columns, is_white: block(0, 0, rows, columns).map(is_white).collect() }
    }

    pub fn open(side: usize) -> Whites {
        Whites::new(side, side, |(row, column)| row > 0 && column > 0)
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

    /// The length of a white place's run.
    fn length(&self, (row, column): RowColumn, way: RowColumn) -> usize {
        let before = (1..).take_while(|by| self.has((row - by * way.0, column - by * way.1)));
        before.count() + self.onwards((row, column), way).count()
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

    /// One that is the same after a half turn, with about so many hundredths of its places white.
    pub fn random(
        side: usize,
        longest: usize,
        percent: usize,
        random: &mut Random,
    ) -> Option<Whites> {
        let (mut pattern, places) = (Whites::open(side), (side - 1) * (side - 1));
        // A small grid has room for few blocks.
        let most = places * percent / 100 + usize::from(side < 8) * 3;
        for _ in 0..TRIES * places {
            let white: Vec<RowColumn> = pattern.white().collect();
            let lengths = |place| [ACROSS, DOWN].map(|way| pattern.length(place, way));
            let is_long = |place| lengths(place).iter().any(|&length| length > longest);
            if white.len() <= most && !white.iter().any(|&place| is_long(place)) {
                let mut each: Vec<usize> = white.iter().flat_map(|&place| lengths(place)).collect();
                each.sort_unstable();
                each.dedup();
                let is_varied = each.len() >= (side / 2 - 1).min(longest - 1).min(4);
                return (is_varied && white.len() + side >= most).then_some(pattern);
            }
            // Wide open areas have many answers, so blocks go there first.
            let drawn = (0..3).filter_map(|_| random.pick(&white));
            let place = drawn
                .max_by_key(|&place| (is_long(place), lengths(place)[0] * lengths(place)[1]))?;
            pattern = pattern.blocking(place).unwrap_or(pattern);
        }
        None
    }

    /// With a place blocked, its opposite, and those that this leaves outside a run. `None` if that
    /// makes a clump, empties a line or cuts the white places apart.
    fn blocking(&self, place: RowColumn) -> Option<Whites> {
        let (mut pattern, mut next, side) = (self.clone(), Some(place), self.rows);
        for _ in 0..2 {
            let Some((row, column)) = next else { break };
            pattern = pattern.without(&[(row, column), (side - row, side - column)]);
            next = pattern
                .white()
                .find(|&at| pattern.length(at, ACROSS).min(pattern.length(at, DOWN)) < 2);
        }
        let is_used = |line| {
            let across = (1..side).filter(|&at| pattern.has((line, at))).count();
            across.min((1..side).filter(|&at| pattern.has((at, line))).count()) >= side / 3
        };
        let is_sound = next.is_none() && (1..side).all(is_used) && !pattern.has_clump();
        (is_sound && pattern.is_connected()).then_some(pattern)
    }

    /// Whether blocks fill two lines of three places, other than in a corner, where they look planned.
    fn has_clump(&self) -> bool {
        [(2, 3), (3, 2)].into_iter().any(|(rows, columns)| {
            let (down, across) = (self.rows - rows, self.columns - columns);
            let is_corner = |(top, left)| [1, down].contains(&top) && [1, across].contains(&left);
            let is_full = |(top, left)| block(top, left, rows, columns).all(|at| !self.has(at));
            block(1, 1, down, across).any(|first| is_full(first) && !is_corner(first))
        })
    }

    fn is_connected(&self) -> bool {
        let (mut left, mut reached) = (self.clone(), Vec::from_iter(self.white().next()));
        while let Some((row, column)) = reached.pop() {
            if left.has((row, column)) {
                left.is_white[row * self.columns + column] = false;
                reached.extend([row - 1, row + 1].map(|row| (row, column)));
                reached.extend([column - 1, column + 1].map(|column| (row, column)));
            }
        }
        !left.is_white.contains(&true)
    }
}
