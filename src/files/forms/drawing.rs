//! Grids with a line for each row, alone or side by side.

use super::row::{self, EMPTY_CELL, GridRow, LineKind};
use super::{fields, line, notes};
use crate::error::{Fault, quote};
use crate::files::cursor::Cursor;
use crate::files::found::{Found, PENCIL_MARKS};
use crate::files::grid::{self, SIDES};
use crate::files::symbols::{self, highest};
use crate::puzzle::box_shape;
use crate::sorting::Sortable;

/// The widths of rows of several grids, beyond those that one grid can have.
const SIDE_BY_SIDE: [usize; 3] = [18, 24, 27];
/// More rows and ruled lines than any drawing has.
const MOST_LINES: usize = 100;

pub fn read(cursor: &mut Cursor, found: &mut Found) -> bool {
    if !matches!(row::read(cursor.peek()), LineKind::Row(row) if row.squares.len() >= 4) {
        return false;
    }
    let mut drawing = DrawnGrid::default();
    while !cursor.is_at_end() && !drawing.is_complete() && drawing.take(cursor, found) {
        cursor.skip_line();
    }
    drawing.finish(found);
    true
}

#[derive(Default)]
struct DrawnGrid {
    /// 0 until a row shows it.
    width: usize,
    rows: Vec<RowAt>,
    /// The symbols of the rows that cannot be ruled lines.
    used: Vec<char>,
    is_after_gap: bool,
    /// The complaint about a first line of figures, unless the grid is whole without it.
    heading: Option<(usize, Fault)>,
    has_fault: bool,
}

struct RowAt {
    line: usize,
    row: GridRow,
    is_after_gap: bool,
}

impl DrawnGrid {
    /// Its rows, without the ruled lines that look like empty ones.
    fn rows(&self) -> impl Iterator<Item = &RowAt> {
        self.rows.iter().filter(|RowAt { row, .. }| {
            row.squares.len() == self.width
                && row.doubtful_blank().is_none_or(|blank| self.used.contains(&blank))
        })
    }

    fn is_complete(&self) -> bool {
        self.rows.len() >= MOST_LINES || (self.width > 0 && self.rows().count() >= self.width)
    }

    /// Whether the line at the cursor belongs to it.
    fn take(&mut self, cursor: &Cursor, found: &mut Found) -> bool {
        let (number, text) = (cursor.line(), cursor.peek());
        let fault = match row::read(text) {
            LineKind::Passed => return true,
            LineKind::Empty => {
                self.is_after_gap = true;
                return self.bridges_gap() || self.is_completed_after(cursor);
            }
            LineKind::Row(row)
                if row.doubtful_blank().is_some() || row.squares.len() == self.width =>
            {
                self.push(number, row);
                return true;
            }
            LineKind::Row(row) if self.width == 0 => return self.start(cursor, row, found),
            LineKind::Row(row) => uneven(row.squares.len(), self.first_line(), self.width),
            LineKind::Other => notes::signs(&symbols::clean(text)).unwrap_or_else(|| {
                let cause = format!("{} is not a row of the grid above it", quote(text.trim()));
                Fault::new(cause, "a row holds only digits, and `.` or `0` for each empty square")
            }),
        };
        let is_next = || {
            let is_long = |field: &Vec<char>| field.len() > 16 && fields::is_sound(field);
            text.trim_start().starts_with("{\"") || line::fields(text).iter().any(is_long)
        };
        let is_other = !is_width(self.width) || self.tile().is_some();
        if is_other || is_next() {
            return false;
        }
        self.spoil(number, text, fault, found);
        true
    }

    /// Takes the first row, whose width the two after it may overrule.
    fn start(&mut self, cursor: &Cursor, row: GridRow, found: &mut Found) -> bool {
        let (number, own) = (cursor.line(), row.squares.len());
        // What came before were ruled lines, and this may be in any form.
        let is_new = grid::is_whole(own) && !row::is_wide(cursor);
        if self.rows.last().is_some_and(|last| last.row.squares.len() != own || is_new) {
            return false;
        }
        let next = cursor.lines().zip(number..).skip(1).take(8).map(|(t, n)| (row::read(t), n));
        let mut next = next.filter_map(|(line, number)| match line {
            LineKind::Row(row) if row.doubtful_blank().is_none() => {
                Some((row.squares.len(), number))
            }
            LineKind::Other => Some((0, number)),
            _ => None,
        });
        let agreed = next.next().zip(next.next()).filter(|(a, b)| a.0 == b.0 && is_width(a.0));
        match agreed {
            Some(((width, line), _)) if width != own && (width != 16 || own != 4) => {
                self.width = width;
                let fault = uneven(own, line, width);
                let is_number = cursor.peek().trim_matches(|c: char| !c.is_numeric());
                if is_number.chars().all(|c| c.is_ascii_digit()) && own < 12 && width != 16 {
                    self.heading = Some((number, fault));
                } else {
                    self.spoil(number, cursor.peek(), fault, found);
                }
            }
            _ => {
                self.width = own;
                self.push(number, row);
            }
        }
        true
    }

    fn push(&mut self, line: usize, row: GridRow) {
        if row.doubtful_blank().is_none() {
            self.used.extend(&row.squares);
            self.used.order();
            self.used.dedup();
        }
        let is_after_gap = std::mem::take(&mut self.is_after_gap);
        self.rows.push(RowAt { line, row, is_after_gap });
    }

    /// Reports a line, which then stands in for a row, so that one slip makes one fault.
    fn spoil(&mut self, number: usize, text: &str, fault: Fault, found: &mut Found) {
        found.refuse_text(number, text, fault);
        self.has_fault = true;
        self.push(number, GridRow::new(vec!['.'; self.width]));
    }

    /// Whether it can go on after an empty line: between bands of boxes, or after every row.
    fn bridges_gap(&self) -> bool {
        let band = u8::try_from(self.width).ok().and_then(box_shape).map_or(3, |(high, _)| high);
        self.tile().is_none()
            && (self.rows().count().is_multiple_of(band)
                || self.rows().skip(1).all(|row| row.is_after_gap))
    }

    /// Whether the rows after a stray empty line are just those that it lacks.
    fn is_completed_after(&self, cursor: &Cursor) -> bool {
        let lines = cursor.lines().take(MOST_LINES).map(row::read);
        let lines = lines.filter(|line| !matches!(line, LineKind::Passed));
        let is_row =
            |line: &LineKind| matches!(line, LineKind::Row(row) if row.squares.len() == self.width);
        let rows = lines.skip_while(|line| matches!(line, LineKind::Empty)).take_while(is_row);
        self.tile().is_none() && self.rows().count() + rows.count() == self.width
    }

    fn first_line(&self) -> usize {
        self.rows().next().map_or(0, |row| row.line)
    }

    /// The side of the grids, if its rows so far are those of several side by side.
    fn tile(&self) -> Option<usize> {
        let side = self.rows().count();
        let is_shared = side < self.width && self.width.is_multiple_of(side.max(1));
        // The top of one large grid has higher digits, and wrapped lines have clashes.
        let has_clash = || {
            let column = |at: usize| self.rows().map(move |placed| placed.row.squares[at]);
            (0..self.width).any(|at| symbols::repeats(column(at)))
        };
        let is_tiled = SIDES.contains(&side)
            && is_shared
            && (side - 1..=side).contains(&highest(&self.used))
            && !has_clash();
        is_tiled.then_some(side)
    }

    fn finish(mut self, found: &mut Found) {
        let (line, count, width) = (self.first_line(), self.rows().count(), self.width);
        let is_whole = count == width && SIDES.contains(&width);
        let side = if is_whole { Some(width) } else { self.tile() };
        match (side, self.heading.take()) {
            (None, Some((line, fault))) => found.refuse(line, fault),
            (Some(_), _) if self.has_fault => {}
            (Some(side), _) => self.hand_over(side, found),
            // Dots that lead nowhere are a dotted line.
            _ if self.used.iter().all(|&c| c == '.') && !SIDES.contains(&width) => {}
            _ if !is_width(width) => {
                let first = self.rows().next().map(|placed| placed.row.squares.as_slice());
                found.refuse(line, symbols::damage(first.unwrap_or_default()));
            }
            _ => found.refuse(line, unfinished(count, width)),
        }
    }

    fn hand_over(&self, side: usize, found: &mut Found) {
        let line = self.first_line();
        let is_low = matches!(side, 8 | 12 | 16) && highest(&self.used) <= side / 2;
        let has_clash = |placed: &RowAt| symbols::repeats(placed.row.squares.iter().copied());
        if side == self.width && is_low && self.rows().filter(|row| has_clash(row)).count() > 1 {
            let cause = "these rows may be one large grid, or small ones side by side";
            let hint = "leave an empty line between one row of grids and the next";
            return found.refuse(line, Fault::new(cause, hint));
        }
        // Boxes part every row alike.
        let mut rows = self.rows().filter(|placed| placed.row.doubtful_blank().is_none());
        let first = rows.next().map(|placed| &placed.row.walls);
        if let Some(other) = rows.find(|placed| Some(&placed.row.walls) != first) {
            let what = "the bars of this row differ from those above, so they seem to be clues";
            return found.refuse(other.line, notes::clues(what));
        }
        for left in (0..self.width).step_by(side) {
            let squares = self.rows().flat_map(|placed| &placed.row.squares[left..left + side]);
            let squares: Vec<char> =
                squares.map(|&c| if c == EMPTY_CELL { '.' } else { c }).collect();
            found.drawn(line, &squares);
        }
        if self.rows().any(|placed| placed.row.has_candidates) {
            found.doubt(line, PENCIL_MARKS);
        }
    }
}

fn is_width(width: usize) -> bool {
    SIDES.contains(&width) || SIDE_BY_SIDE.contains(&width)
}

pub fn uneven(own: usize, line: usize, other: usize) -> Fault {
    let cause = format!("this row has {own} squares, but the one on line {line} has {other}");
    Fault::new(cause, "write `.` for each empty square")
}

fn unfinished(rows: usize, side: usize) -> Fault {
    if !SIDES.contains(&side) {
        let cause = format!("the {rows} rows of {side} squares from here make no whole grids");
        return Fault::new(cause, "put each puzzle on one line, or each of its rows on a line");
    }
    let cause = format!("the grid that starts here has only {rows} of its {side} rows");
    Fault::new(cause, format!("give it {side} rows of {side} squares, with `.` for each empty one"))
}
