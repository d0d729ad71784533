//! The size of a grid that is asked for.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Fault, from_str, quote};
use crate::puzzle::Level;

/// A sudoku's digits, or else columns by rows. It is read and displayed as `9` or `8x10`.
///
/// ```
/// use puzzlebook::GridSize;
///
/// assert_eq!("8 × 10".parse::<GridSize>()?, GridSize::new(8, 10));
/// assert_eq!("10x10".parse::<GridSize>()?, GridSize::from(10));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GridSize {
    /// `None` if it is square, so that squares sort first.
    pub(super) rows: Option<u8>,
    pub(super) columns: u8,
}

impl GridSize {
    pub(crate) const FORMS: &str = "a number such as 9, or columns by rows such as \"8x10\"";

    /// So many squares across, and so many down.
    pub fn new(columns: u8, rows: u8) -> GridSize {
        GridSize { columns, rows: (rows != columns).then_some(rows) }
    }

    /// The squares across, or a sudoku's digits.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The squares down, if that is another number.
    pub fn rows(self) -> Option<u8> {
        self.rows
    }

    pub(crate) fn read(typed: &str) -> Result<GridSize, Fault> {
        let plain = String::from_iter(typed.nfkc());
        let side = |it: &str| it.trim().trim_end_matches(".0").parse().ok().filter(|&it| it > 0);
        let (columns, rows) = plain.split_once(['x', 'X', '×']).unwrap_or((&plain, &plain));
        let size =
            side(columns).zip(side(rows)).map(|(columns, rows)| GridSize::new(columns, rows));
        let hint = || format!("write {}", GridSize::FORMS);
        size.ok_or_else(|| Fault::new(format!("{} is not a size", quote(typed)), hint()))
    }
}

impl crate::genres::Variant {
    /// Its [sizes](Self::sizes), and the oblong ones that it comes in too.
    pub fn grid_sizes(self) -> impl Iterator<Item = GridSize> {
        self.sizes().flat_map(move |columns| {
            let is_taken =
                move |&rows: &u8| rows == columns || self.genre().takes_rows(columns, rows);
            (1..=u8::MAX).filter(is_taken).map(move |rows| GridSize::new(columns, rows))
        })
    }

    /// The levels that it comes in on a grid that may be oblong; none if that is not on offer.
    pub fn grid_levels(self, size: GridSize) -> &'static [Level] {
        let oblong = |rows| self.genre().oblong_levels(size.columns, rows);
        size.rows.map_or_else(|| self.levels(size.columns), oblong)
    }
}

impl From<u8> for GridSize {
    fn from(size: u8) -> GridSize {
        GridSize::new(size, size)
    }
}

from_str! {
    /// Also reads `8×10` and `8 X 10`.
    GridSize => GridSize::read,
}

impl fmt::Display for GridSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.columns)?;
        self.rows.map_or(Ok(()), |rows| write!(f, "x{rows}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_as_people_type_it() {
        for typed in ["8x10", "8 X 10", " 8×10 ", "８ｘ１０"] {
            assert_eq!(GridSize::read(typed), Ok(GridSize { columns: 8, rows: Some(10) }));
        }
        for typed in ["10", "10x10", "10.0"] {
            assert_eq!(GridSize::read(typed), Ok(GridSize { columns: 10, rows: None }));
        }
        for typed in ["", "0", "8x", "x8", "8x0", "8x256", "8x10x2", "-8", "8.5"] {
            assert!(GridSize::read(typed).is_err(), "{typed}");
        }
    }
}
