//! A class list as rows and columns, and which of those hold the names.

use super::words::{Holds, heading};
use crate::error::{Fault, quote};
use crate::limits;
use crate::names::{either, fold};
use crate::spec::cells::{ListLine, closed_rows, delimiter, rows, undeclared};

/// How far down the headings may be, under a title.
const TITLE_ROWS: usize = 10;

pub struct Spreadsheet {
    /// The rows above the headings.
    pub titles: Vec<ListLine>,
    pub headings: Option<ListLine>,
    pub rows: Vec<ListLine>,
}

impl Spreadsheet {
    /// `wanted` has the headings that the spec names, if any.
    pub fn read(text: &str, is_csv: bool, wanted: &[&str]) -> Result<Spreadsheet, Fault> {
        let text = undeclared(text);
        let (delimiter, (lines, columns)) = (delimiter(text), limits::CLASS_LIST);
        let all = closed_rows(text, delimiter)?;
        if all.len() > lines || all.iter().any(|row| row.cells.len() > columns) {
            let cause = format!("it has more than the limit of {lines} lines or {columns} columns");
            return Err(Fault::new(cause, "keep only one class, and the column of its names"));
        }
        let sheet = Spreadsheet::headed(all, wanted);
        // A list of one column may have names such as "Okafor, Ada" without quotes.
        let has_one_column = match &sheet.headings {
            Some(headings) => headings.cells.len() == 1,
            None => !is_csv && text.matches(',').count() == text.matches(", ").count(),
        };
        Ok(match has_one_column && delimiter == b',' {
            true => Spreadsheet::headed(rows(text, b'\t'), wanted),
            false => sheet,
        })
    }

    fn headed(mut rows: Vec<ListLine>, wanted: &[&str]) -> Spreadsheet {
        let is_heading = |row: &ListLine, at: usize| match (wanted.first(), heading(row.cell(at))) {
            (Some(wanted), _) => fold(row.cell(at)) == fold(wanted),
            // "Student" all down a column is a role.
            (None, Some(Holds::Pupil)) => {
                let mut near =
                    rows.iter().take(2 * TITLE_ROWS).filter(|it| it.filled().nth(1).is_some());
                !near.any(|other| other.cell(at) == row.cell(at) && other.cells != row.cells)
            }
            (None, kind) => kind.is_some_and(|kind| kind != Holds::Role),
        };
        let top = rows.iter().take(TITLE_ROWS).enumerate();
        let found = top.filter(|(_, row)| (0..row.cells.len()).any(|at| is_heading(row, at)));
        // A title such as "Pupils" may stand above them.
        match found.min_by_key(|(_, row)| row.filled().count() < 2).map(|(at, _)| at) {
            Some(at) => {
                let mut titles = Vec::from_iter(rows.drain(..=at));
                Spreadsheet { headings: titles.pop(), titles, rows }
            }
            None => Spreadsheet { titles: Vec::new(), headings: None, rows },
        }
    }

    /// The columns under one kind of heading.
    pub fn headed_by(&self, kind: Holds) -> Vec<usize> {
        let cells = self.headings.iter().flat_map(|row| row.cells.iter().enumerate());
        cells.filter(|(_, cell)| heading(cell) == Some(kind)).map(|(at, _)| at).collect()
    }

    /// The one with a heading.
    pub fn column(&self, wanted: &str) -> Result<usize, Fault> {
        let cells = self.headings.iter().flat_map(|row| row.cells.iter().enumerate());
        match Vec::from_iter(cells.filter(|(_, cell)| fold(cell) == fold(wanted)))[..] {
            [] => Err(self.unclear(format!("no column is headed {}", quote(wanted.trim())))),
            [(at, _)] => Ok(at),
            _ => Err(Fault::new(
                format!("several columns are headed {}", quote(wanted.trim())),
                "put all the pupils in one, and take out or rename the others",
            )),
        }
    }

    /// The columns that make up a name, in its order.
    pub fn name_columns(&self, wanted: &[&str]) -> Result<Vec<usize>, Fault> {
        let place = |wanted: &str| self.column(wanted);
        if !wanted.is_empty() {
            return wanted.iter().copied().map(place).collect();
        }
        let cause = "it has several columns, and it is not clear which holds the names";
        let columns = self.likely_columns().ok_or_else(|| self.unclear(cause.into()))?;
        match &self.headings {
            Some(headings) => columns.iter().map(|&at| place(headings.cell(at))).collect(),
            None => Ok(columns),
        }
    }

    /// `None` if several might hold the names.
    fn likely_columns(&self) -> Option<Vec<usize>> {
        if self.headings.is_none() {
            let cells = self.rows.iter().flat_map(|row| row.cells.iter().enumerate());
            let mut worded = cells.filter(|(_, cell)| cell.contains(char::is_alphabetic));
            let first = worded.next().map_or(0, |(at, _)| at);
            return worded.all(|(at, _)| at == first).then(|| vec![first]);
        }
        use Holds::{First, Infix, Last, Name, Pupil};
        let [first, infix, last, mut whole] =
            [First, Infix, Last, Name].map(|it| self.headed_by(it));
        if whole.is_empty() && first.is_empty() {
            whole = self.headed_by(Pupil);
        }
        let holds = |whole: usize, part: usize| {
            let holding = self.rows.iter().filter(|row| row.cell(whole).contains(row.cell(part)));
            2 * holding.count() > self.rows.len()
        };
        // Beside one half of a name, "Name" is the other half unless it holds them both.
        Some(match (&first[..], &last[..], &whole[..]) {
            (&[first, ..], &[last, ..], _) => [vec![first], infix, vec![last]].concat(),
            (&[first], [], &[other]) if !holds(other, first) => vec![first, other],
            ([], &[last], &[other]) if !holds(other, last) => vec![other, last],
            (.., &[only]) | (&[only], [], []) | ([], &[only], []) => vec![only],
            _ => return None,
        })
    }

    fn unclear(&self, cause: String) -> Fault {
        let widest = self.rows.iter().take(TITLE_ROWS).rev().max_by_key(|row| row.filled().count());
        let cells = self.headings.as_ref().or(widest).into_iter().flat_map(ListLine::filled);
        // `column` would make headings of the first pupil.
        let start = match self.headings {
            Some(_) => "",
            None => {
                "if it has no headings, add a first line such as `First name,Last name`.\nIf it has, "
            }
        };
        let hint = format!(
            "{start}`column` can be {}, or two of them joined by +:\npupils = {{ file = \"class.csv\", column = \"…\" }}",
            either(cells.take(12))
        );
        Fault::new(cause, hint)
    }
}
