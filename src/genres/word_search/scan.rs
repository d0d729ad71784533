//! Finding strings of letters in a grid, in all eight directions.

use crate::arrays::Mappable;
use crate::genres::board::{Offset, Rectangle};
use crate::puzzle::add_work;
use crate::word_lists::plain;

/// Across and down, the diagonals that read from left to right, and then all four backwards.
pub const DIRECTIONS: [Offset; 8] =
    [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

/// Some squares in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub start: usize,
    /// Its place among the [`DIRECTIONS`].
    pub direction: usize,
    pub length: usize,
}

impl Run {
    /// It must lie within the grid.
    #[inline]
    pub fn squares(self, grid: Rectangle) -> impl Iterator<Item = usize> + Clone {
        let (down, right) = DIRECTIONS[self.direction];
        let stride = down * grid.columns as isize + right;
        (0..self.length).map(move |at| self.start.wrapping_add_signed(at as isize * stride))
    }

    /// Its last square, unless that is off the grid.
    #[inline]
    pub fn end(self, grid: Rectangle) -> Option<usize> {
        let ((down, right), far) = (DIRECTIONS[self.direction], self.length as isize - 1);
        grid.step(self.start, (down * far, right * far))
    }
}

/// Strings of two letters or more to look for. Accents make no difference, as they make none to the eye.
pub struct Sought(Vec<(Vec<char>, usize)>);

impl Sought {
    pub fn new<'a>(strings: impl IntoIterator<Item = &'a [char]>) -> Sought {
        let plain = strings.into_iter().map(|it| it.iter().copied().map(plain).collect());
        let mut all = Vec::from_iter(plain.zip(0..));
        all.sort_unstable();
        Sought(all)
    }

    /// Each place where one stands, after its number. One that reads both ways is found once.
    pub fn scan(&self, grid: Rectangle, letters: &[char]) -> Vec<(usize, Run)> {
        add_work(30 * grid.area());
        let (letters, mut found) = (Vec::from_iter(letters.iter().copied().map(plain)), Vec::new());
        let initials = Vec::from_iter(self.0.iter().map(|it| it.0[0]));
        for start in 0..grid.area() {
            let first = initials.partition_point(|&it| it < letters[start]);
            if initials.get(first) != Some(&letters[start]) {
                continue;
            }
            let (position, rest) = (grid.position(start), self.0[first..].iter());
            let seconds = DIRECTIONS.mapped(|by| grid.shifted(position, by).map(|it| letters[it]));
            for (string, number) in rest.take_while(|it| it.0[0] == letters[start]) {
                for direction in (0..8).filter(|&it| seconds[it] == Some(string[1])) {
                    let run = Run { start, direction, length: string.len() };
                    let is_there = run.end(grid).is_some()
                        && run.squares(grid).map(|it| &letters[it]).eq(string)
                        && (direction < 4 || !string.iter().rev().eq(string));
                    found.extend(is_there.then_some((*number, run)));
                }
            }
        }
        found
    }
}
