//! A grid as the bits of its lines, the ways to finish one, and the rules that are broken.

use std::ops::Range;
use std::sync::OnceLock;

use crate::puzzle::{Breach, Grid, Phrase, Square, add_work, say};

/// The longest line that is read.
pub const LONGEST: usize = 24;

/// A bit for each square of a line that holds a 0, and the same for a 1. As a value in a
/// [`Grid`], each is one more.
pub type Bits = [u32; 2];

/// The rows, and then the columns.
#[derive(Clone)]
pub struct Lines {
    rows: usize,
    columns: usize,
    pub are_distinct: bool,
    pub bits: Vec<Bits>,
}

/// The places of a mask, from the lowest.
pub fn places(mask: u32) -> impl Iterator<Item = usize> + Clone {
    let rest = std::iter::successors(Some(mask), |&rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// The first of each three that are side by side.
fn triples(mask: u32) -> u32 {
    mask & mask >> 1 & mask >> 2
}

/// The 1s of every full line of a length that obeys the rules.
fn table(length: usize) -> &'static [u32] {
    static TABLES: [OnceLock<Vec<u32>>; LONGEST / 2] = [const { OnceLock::new() }; _];
    TABLES[length / 2 - 1].get_or_init(|| {
        let all = (1u32 << length) - 1;
        let is_even = |ones: &u32| 2 * ones.count_ones() as usize == length;
        (0..=all)
            .filter(|&ones| triples(ones) | triples(all & !ones) == 0)
            .filter(is_even)
            .collect()
    })
}

impl Lines {
    pub fn new(grid: &Grid, columns: usize, are_distinct: bool) -> Lines {
        let rows = grid.0.len() / columns;
        let mut lines = Lines { rows, columns, are_distinct, bits: vec![[0; 2]; rows + columns] };
        for (square, value) in grid.filled() {
            let (row, column) = (square.index() / columns, square.index() % columns);
            lines.write(row, column, usize::from(value - 1));
        }
        lines
    }

    pub fn grid(&self) -> Grid {
        let value = |bits: &Bits, at: usize| (bits[0] >> at & 1 | (bits[1] >> at & 1) << 1) as u8;
        let rows = self.bits[..self.rows].iter();
        Grid(rows.flat_map(|bits| (0..self.columns).map(move |at| value(bits, at))).collect())
    }

    pub fn all(&self) -> Range<usize> {
        0..self.bits.len()
    }

    /// Those that run the same way as one, which is among them.
    fn parallel(&self, line: usize) -> Range<usize> {
        if line < self.rows { 0..self.rows } else { self.rows..self.bits.len() }
    }

    pub fn length(&self, line: usize) -> usize {
        if line < self.rows { self.columns } else { self.rows }
    }

    pub fn whole(&self, line: usize) -> u32 {
        (1 << self.length(line)) - 1
    }

    pub fn empty(&self, line: usize) -> u32 {
        self.whole(line) & !(self.bits[line][0] | self.bits[line][1])
    }

    pub fn is_full(&self) -> bool {
        (0..self.rows).all(|row| self.empty(row) == 0)
    }

    /// How many more of a digit a line needs.
    pub fn lacks(&self, line: usize, digit: usize) -> usize {
        (self.length(line) / 2).saturating_sub(self.bits[line][digit].count_ones() as usize)
    }

    pub fn write(&mut self, line: usize, at: usize, digit: usize) {
        let (crossing, along) =
            if line < self.rows { (self.rows + at, line) } else { (at, line - self.rows) };
        self.bits[line][digit] |= 1 << at;
        self.bits[crossing][digit] |= 1 << along;
    }

    pub fn fill(&mut self, line: usize, bits: Bits) {
        for (digit, mask) in bits.into_iter().enumerate() {
            places(mask).for_each(|at| self.write(line, at, digit));
        }
    }

    /// The 1s of each way to finish a line by itself.
    pub fn ways(&self, line: usize) -> impl Iterator<Item = u32> + Clone + use<> {
        let ([zeros, ones], table) = (self.bits[line], table(self.length(line)));
        add_work(table.len() / 4);
        table.iter().copied().filter(move |way| way & zeros == 0 && way & ones == ones)
    }

    /// The finished line that a way would repeat, if that is forbidden.
    pub fn twin(&self, line: usize, way: u32) -> Option<usize> {
        let full = [self.whole(line) & !way, way];
        self.parallel(line)
            .find(|&other| self.are_distinct && other != line && self.bits[other] == full)
    }

    /// What all of some ways put in a line's empty squares.
    pub fn agreed(&self, line: usize, ways: impl IntoIterator<Item = u32>) -> Bits {
        ways.into_iter()
            .fold([self.empty(line); 2], |[zeros, ones], way| [zeros & !way, ones & way])
    }

    pub fn squares(&self, line: usize, mask: u32) -> Vec<Square> {
        let (first, stride) = if line < self.rows {
            (line * self.columns, 1)
        } else {
            (line - self.rows, self.columns)
        };
        places(mask).map(|at| Square((first + at * stride) as u16)).collect()
    }

    pub fn name(&self, line: usize) -> Phrase {
        match line.checked_sub(self.rows) {
            None => say!("hints.row", row = line + 1),
            Some(column) => say!("hints.column", column = column + 1),
        }
    }

    pub fn breaches(&self) -> Vec<Breach> {
        let mut found = Vec::new();
        for line in self.all() {
            let (house, shape) = (|| self.name(line), || self.squares(line, self.whole(line)));
            for (digit, mask) in (1u8..).zip(self.bits[line]) {
                let (three, count) = (triples(mask), self.length(line) / 2);
                let (key, wrong) = match mask.count_ones() as usize {
                    _ if three != 0 => ("binary.three", three | three << 1 | three << 2),
                    written if written > count => ("binary.too-many", mask),
                    _ => continue,
                };
                let squares = self.squares(line, wrong);
                let what = say!(key, house = house(), digit, count, squares = &squares[..]);
                found.push(Breach { squares, shape: shape(), what });
            }
            let twin = self.twin(line, self.bits[line][1]).filter(|_| self.empty(line) == 0);
            if let Some(other) = twin.filter(|&other| other < line) {
                let both = [self.squares(other, self.whole(other)), shape()].concat();
                let what = say!("binary.twins", house = house(), other = self.name(other));
                found.push(Breach { squares: both.clone(), shape: both, what });
            }
        }
        found
    }
}
