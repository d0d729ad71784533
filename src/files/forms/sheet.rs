//! Grids from a spreadsheet, with a cell for each square and nothing in the empty ones.
//!
//! An empty row or column may be part of a grid or lie beside it, so the grids are read only if
//! there is just one way to place them on the sheet.

use super::drawing::uneven;
use super::prose::{is_cell, stray_cell};
use super::table::records;
use crate::error::Fault;
use crate::files::cursor::Cursor;
use crate::files::found::Found;
use crate::files::grid::{self, SIDES};
use crate::files::symbols;

/// More columns than anyone fills with grids.
const MOST_COLUMNS: usize = 200;

struct SheetRow {
    line: usize,
    cells: Box<[Option<char>]>,
}

impl SheetRow {
    fn is_used(&self) -> bool {
        self.cells.iter().any(Option::is_some)
    }

    fn is_puzzle(&self) -> bool {
        let squares: Vec<char> = self.cells.iter().map(|cell| cell.unwrap_or('.')).collect();
        grid::is_whole(squares.len()) && symbols::fits(&squares)
    }
}

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    let Some(delimiter) = delimiter(cursor) else { return false };
    let mut source = rows(*cursor, delimiter).peekable();
    let (mut sheet, mut used) = (Vec::<SheetRow>::new(), Vec::new());
    let mut is_sheet = false;
    while let Some(row) = source.next_if(|_| is_sheet || used.len() < 9) {
        if row.is_used() {
            let first = used.first().map(|&at: &usize| &sheet[at]);
            if let Some(first) = first.filter(|first| first.cells.len() != row.cells.len()) {
                // A grid of another size may follow a whole one.
                if is_sheet && place(&sheet).is_err() {
                    let fault = uneven(row.cells.len(), first.line, first.cells.len());
                    found.refuse(row.line, fault);
                    cursor.skip_lines(source.last().unwrap_or(row).line + 1 - cursor.line());
                    return true;
                }
                break;
            }
            let differs = |(a, b): (&Option<char>, &Option<char>)| a.is_some() != b.is_some();
            is_sheet |= first.is_some_and(|first| first.cells.iter().zip(&row.cells).any(differs))
                && !(first.is_some_and(SheetRow::is_puzzle) && row.is_puzzle());
            used.push(sheet.len());
        }
        sheet.push(row);
    }
    let Some(last) = sheet.last() else { return false };
    // Rows that are filled alike are a drawing, and rows that may be whole grids are a list.
    if !is_sheet {
        let end = used.first().map_or(last.line + 1, |&at| sheet[at].line);
        let padding = end - cursor.line();
        cursor.skip_lines(padding);
        return padding > 0;
    }
    cursor.skip_lines(last.line + 1 - cursor.line());
    match place(&sheet) {
        Ok(grids) => grids.iter().for_each(|(line, squares)| found.drawn(*line, squares)),
        Err(fault) => {
            // The grid may go on past a row that has something else in one cell.
            let next: Vec<&str> = cursor.peek().split(delimiter).collect();
            let has_squares = next.iter().any(|cell| symbols::square(cell.trim()).is_some());
            match next.iter().find(|cell| !is_cell(cell)).filter(|_| has_squares) {
                Some(cell) => {
                    found.refuse_text(cursor.line(), cell, stray_cell(cell));
                    cursor.skip_line();
                }
                None => found.refuse(sheet[used[0]].line, fault),
            }
        }
    }
    true
}

/// The delimiter of the line, if it is a row of cells and it or one just after has an empty cell.
fn delimiter(cursor: &Cursor) -> Option<char> {
    let text = cursor.peek();
    let delimiter = symbols::delimiter(text)?;
    let cells = |line| symbols::cells(line, delimiter);
    let is_row = cells(text).all(is_cell);
    let squares: Vec<char> = cells(text).map(|c| symbols::square(c).unwrap_or('.')).collect();
    let is_puzzle = grid::is_whole(squares.len())
        && symbols::fits(&squares)
        && symbols::repeats(squares.iter().copied());
    let has_empty = || cursor.lines().take(4).any(|line| cells(line).any(str::is_empty));
    let is_wide_enough = (4..=MOST_COLUMNS).contains(&squares.len());
    (is_row && is_wide_enough && !is_puzzle && has_empty()).then_some(delimiter)
}

/// The rows from the cursor to the first line that is something else.
fn rows(cursor: Cursor<'_>, delimiter: char) -> impl Iterator<Item = SheetRow> {
    let rows = records(cursor, delimiter as u8).map_while(move |(line, record)| {
        let square = |cell: &str| match cell.trim() {
            "" => Some(None),
            cell => symbols::square(cell).map(Some),
        };
        let cells: Option<Box<[_]>> = record.iter().map(square).collect();
        match cells.filter(|cells| (4..=MOST_COLUMNS).contains(&cells.len())) {
            Some(cells) => Some(Some(SheetRow { line, cells })),
            None if line == cursor.line() => None,
            None => {
                record.as_slice().chars().all(|c| symbols::is_frame(c) && c != '.').then_some(None)
            }
        }
    });
    rows.flatten()
}

/// Each grid after its first line.
fn place(sheet: &[SheetRow]) -> Result<Vec<(usize, Vec<char>)>, Fault> {
    let used = || sheet.iter().filter(|row| row.is_used());
    let width = used().next().map_or(0, |row| row.cells.len());
    let rows: Vec<bool> = sheet.iter().map(SheetRow::is_used).collect();
    let columns: Vec<bool> =
        (0..width).map(|at| used().any(|row| row.cells[at].is_some())).collect();
    let cells = used().flat_map(|row| row.cells.iter().flatten());
    let highest = usize::from(cells.filter_map(|&c| symbols::digit(c)).max().unwrap_or(0));
    // The width alone misleads if the grid is not in the sheet's corner.
    let likely = SIDES.into_iter().find(|&side| side >= highest && side <= width);
    let sides = likely.into_iter().chain(SIDES.into_iter().filter(|&side| side == width));
    let misfit = || {
        let cause =
            format!("the {} rows of {width} cells from here make no whole grids", used().count());
        let hint = "a 9×9 is nine rows of nine cells, without numbers for its rows and columns";
        Fault::new(cause, hint)
    };
    let starts = |used, side| windows(used, side).unwrap_or_else(|| Err(misfit()));
    let mut placings = sides.map(|side| Ok((side, starts(&rows, side)?, starts(&columns, side)?)));
    let first = placings.next().unwrap_or_else(|| Err(misfit()));
    let (side, tops, lefts) =
        first.or_else(|it| placings.find(Result::is_ok).unwrap_or(Err(it)))?;
    let corners = tops.iter().flat_map(|&top| lefts.iter().map(move |&left| (top, left)));
    let grids = corners.filter_map(|(top, left)| {
        let cells = sheet[top..top + side]
            .iter()
            .flat_map(|row| (left..left + side).map(|at| row.cells.get(at).copied().flatten()));
        let is_used = cells.clone().any(|cell| cell.is_some());
        is_used.then(|| (sheet[top].line, cells.map(|cell| cell.unwrap_or('.')).collect()))
    });
    Ok(grids.collect())
}

/// Where the grids start along one side of the sheet, if any placing covers all that is used.
fn windows(used: &[bool], side: usize) -> Option<Result<Vec<usize>, Fault>> {
    let backwards: Vec<bool> = used.iter().rev().copied().collect();
    let latest = latest_windows(used, side)?;
    let earliest = latest_windows(&backwards, side)?;
    let earliest = earliest.iter().rev().map(|start| used.len() - start - side);
    let cause = "a grid here has an empty row or column, which may be its first or its last";
    let several = || Fault::new(cause, "write `.` in one cell of that row or column");
    Some(if earliest.eq(latest.iter().copied()) { Ok(latest) } else { Err(several()) })
}

fn latest_windows(used: &[bool], side: usize) -> Option<Vec<usize>> {
    let mut starts: Vec<usize> = Vec::new();
    for at in (0..used.len()).filter(|&at| used[at]) {
        if starts.last().is_none_or(|start| at >= start + side) {
            starts.push(at);
        }
    }
    // A grid that would run off the sheet, or into the next, has empty rows at its start.
    let mut end = used.len();
    for start in starts.iter_mut().rev() {
        *start = end.checked_sub(side)?.min(*start);
        end = *start;
    }
    let count = |part: &[bool]| part.iter().filter(|&&is_used| is_used).count();
    let covered = || starts.iter().map(|&start| count(&used[start..start + side]));
    let is_whole = covered().sum::<usize>() == count(used) && covered().all(|n| n * 2 >= side);
    is_whole.then_some(starts)
}
