//! The numbers beside a grid that count the yeses of each line.

use crate::error::Fault;
use crate::genres::logic::{Counts, Law, Pen, Place, Rectangle};
use crate::puzzle::{Fields, Margins, Node, Phrase, say};

/// The rows' and then the columns'. A puzzle from elsewhere may leave some out.
#[derive(Clone, Debug)]
pub struct Totals(pub Vec<Option<u8>>);

impl Totals {
    pub const MARGINS: Margins = Margins { top: 0.9, right: 0.9, bottom: 0.0, left: 0.0 };

    /// Those of some squares.
    pub fn of(grid: Rectangle, squares: impl IntoIterator<Item = usize>) -> Totals {
        let mut totals = vec![0; grid.lines()];
        squares.into_iter().flat_map(|it| grid.lines_of(it)).for_each(|line| totals[line] += 1);
        Totals(totals.into_iter().map(Some).collect())
    }

    pub fn read(record: Node, grid: Rectangle) -> Result<Totals, Fault> {
        let side = |key, count, length: usize| {
            record.need(key)?;
            record.numbers(key, count, 0..=length as u64)
        };
        let Rectangle { rows, columns } = grid;
        Ok(Totals([side("rows", rows, columns)?, side("columns", columns, rows)?].concat()))
    }

    pub fn write(&self, grid: Rectangle, record: &mut Fields) {
        record.put("rows", &self.0[..grid.rows]);
        record.put("columns", &self.0[grid.rows..]);
    }

    /// The yeses of the whole grid, if the rows or the columns tell.
    pub fn sum(&self, grid: Rectangle) -> Option<usize> {
        let sum =
            |totals: &[Option<u8>]| totals.iter().map(|it| it.map(usize::from)).sum::<Option<_>>();
        sum(&self.0[..grid.rows]).or_else(|| sum(&self.0[grid.rows..]))
    }

    /// Counts that start with one for each line. One without a total never lacks anything.
    pub fn counts(&self, grid: Rectangle, places: usize, law: &'static Law) -> Counts {
        let mut counts = Counts::new(places);
        for (line, total) in self.0.iter().map(|it| it.map(usize::from)).enumerate() {
            let yeses = total.unwrap_or(0)..=total.unwrap_or(grid.length(line));
            counts.add(law, Place::Line(line), yeses, grid.line(line));
        }
        counts
    }

    pub fn draw(&self, grid: Rectangle, pen: &mut Pen) {
        let style = pen.clue_type(0.85);
        for (line, total) in self.0.iter().enumerate() {
            let centre = match line.checked_sub(grid.rows) {
                None => pen.at(line as f32 + 0.5, grid.columns as f32 + 0.53),
                Some(column) => pen.at(-0.5, column as f32 + 0.5),
            };
            if let Some(total) = total.filter(|_| !pen.is_answer()) {
                pen.write(total, style, centre);
            }
        }
    }

    /// Those of a square's row and column.
    pub fn clues(&self, grid: Rectangle, square: usize) -> impl Iterator<Item = Phrase> {
        grid.lines_of(square).into_iter().filter_map(move |line| {
            let (place, clue) = (Place::Line(line).name(grid), usize::from(self.0[line]?));
            Some(say!("square.total", place, clue))
        })
    }
}
