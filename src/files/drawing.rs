//! Grids that are drawn over several lines.

use super::grid::{self, digit};
use super::line::{self, Line};
use crate::error::Fault;
use crate::puzzle::box_shape;

/// What the rest of a file tells about lines that could be read in two ways.
pub struct Habits {
    /// The symbols that stand for empty squares in rows that have digits.
    blanks: Vec<char>,
    /// Whether lines of 16 squares are rows of a 16×16, and not each a 4×4.
    has_wide_rows: bool,
    /// How many rows there are of each length, up to a samurai's.
    row_counts: [usize; 22],
}

impl Habits {
    pub fn of(text: &str) -> Habits {
        let mut habits =
            Habits { blanks: vec!['.', '0'], has_wide_rows: false, row_counts: [0; _] };
        // Enough to see them, without reading a huge file twice.
        let text = &text[..text.floor_char_boundary(1 << 20)];
        for text in text.lines().filter(|text| !text.starts_with('{')) {
            let Line::Squares(squares) = line::classify(text) else { continue };
            let highest = squares.iter().filter_map(|&c| digit(c)).max().unwrap_or(0);
            habits.has_wide_rows |= squares.len() == 16 && highest > 9;
            habits.row_counts.get_mut(squares.len()).into_iter().for_each(|count| *count += 1);
            for &symbol in &squares {
                let is_blank = digit(symbol) == Some(0) && highest > 0 && squares.len() <= 21;
                if is_blank && !habits.blanks.contains(&symbol) {
                    habits.blanks.push(symbol);
                }
            }
        }
        habits
    }

    /// Whether more rows have this length than the other.
    pub fn prefers(&self, length: usize, other: usize) -> bool {
        self.row_counts.get(length) > self.row_counts.get(other)
    }

    /// Whether these squares are a whole puzzle.
    pub fn is_whole(&self, squares: &[char]) -> bool {
        grid::is_whole(squares.len()) && !(squares.len() == 16 && self.has_wide_rows)
    }

    /// Whether what looks like a row of empty squares, such as `---------`, is a ruled line.
    pub fn is_ruled(&self, squares: &[char]) -> bool {
        squares.iter().all(|&symbol| digit(symbol) == Some(0))
            && !squares.iter().all(|symbol| self.blanks.contains(symbol))
    }
}

/// A grid whose rows are still coming.
pub struct Drawing {
    pub first_line: usize,
    pub side: usize,
    pub squares: Vec<char>,
    /// How many of its rows an empty line followed.
    gaps: usize,
    last_gap: usize,
}

impl Drawing {
    pub fn new(first_line: usize, side: usize) -> Drawing {
        Drawing { first_line, side, squares: Vec::new(), gaps: 0, last_gap: 0 }
    }

    pub fn rows(&self) -> usize {
        self.squares.len() / self.side
    }

    pub fn is_complete(&self) -> bool {
        self.rows() == self.side
    }

    /// Whether it can go on after an empty line: between bands of boxes, or after every row.
    pub fn bridges_gap(&mut self) -> bool {
        if self.last_gap != self.rows() {
            (self.gaps, self.last_gap) = (self.gaps + 1, self.rows());
        }
        let band = box_shape(self.side as u8).map_or(3, |(high, _)| high);
        self.rows().is_multiple_of(band) || self.gaps == self.rows()
    }

    pub fn unfinished(&self) -> Fault {
        let (side, rows) = (self.side, self.rows());
        Fault::new(
            format!("the grid that starts here has only {rows} of its {side} rows"),
            format!("give it {side} rows of {side} squares, with `.` for each empty one"),
        )
    }
}
