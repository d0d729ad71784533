//! Finding the puzzles in a file, line by line: records, lines of squares, and drawn grids.

use super::drawing::{Drawing, Habits};
use super::line::{self, Line};
use super::{FORMS, Found, grid, record, text};
use crate::error::{Fault, quote};
use crate::limits;
use crate::puzzle::Variant;

pub fn read(text: &str, plain: Variant, found: &mut Found) {
    let habits = Habits::of(text);
    let mut scan = Scan { plain, habits, found, drawing: None, words: None, skipping: false };
    let (mut rest, mut number) = (text, 1);
    while !rest.is_empty() && !scan.found.is_full() {
        let line = rest.split_inclusive('\n').next().unwrap_or(rest);
        // Brackets and commas may stand around records, as in a JSON array.
        let inside = line.trim_start_matches(|c: char| c.is_whitespace() || "[],".contains(c));
        let length = if inside.starts_with('{') {
            let start = line.len() - inside.len();
            start + scan.record(number, &rest[start..]).unwrap_or(inside.len())
        } else {
            scan.line(number, line.trim_end_matches('\n'));
            line.len()
        };
        number += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    scan.end_drawing();
    scan.refuse_words();
}

struct Scan<'a> {
    plain: Variant,
    habits: Habits,
    found: &'a mut Found,
    drawing: Option<Drawing>,
    /// The complaint about a line of words, unless it turns out to be the title of a drawn grid.
    words: Option<(usize, Fault)>,
    /// Whether this is the part of an `.sdk` file that saves a game in progress.
    skipping: bool,
}

impl Scan<'_> {
    /// Reads the record at the start of `text`, and returns its length if it is JSON.
    fn record(&mut self, number: usize, text: &str) -> Option<usize> {
        self.end_drawing();
        self.refuse_words();
        let text = &text[..text.floor_char_boundary(limits::LINE_BYTES)];
        let first_line = text.lines().next().unwrap_or_default();
        let (read, length) = record::read(text);
        let is_garbled = |fault: &Fault| text::garbled(fault.cause());
        let read = read.map_err(|fault| match length {
            Some(_) => is_garbled(&fault).unwrap_or(fault),
            None => text::garbled(first_line).unwrap_or(fault),
        });
        self.found.add_listed(number, read);
        length
    }

    fn line(&mut self, number: usize, text: &str) {
        match text.trim().to_ascii_lowercase().as_str() {
            "[puzzle]" => self.skipping = false,
            "[state]" | "[pencilmarks]" | "[colors]" | "[solution]" => self.skipping = true,
            _ if self.skipping => {}
            _ => self.classified(number, text),
        }
    }

    fn classified(&mut self, number: usize, text: &str) {
        match line::classify(text) {
            Line::Comment | Line::Ruled => {}
            Line::Squares(squares) if self.habits.is_ruled(&squares) && squares.len() != 81 => {}
            // A spreadsheet pads an empty line with delimiters, as it does a row of empty squares.
            Line::Squares(squares) if self.is_padding(text, &squares) => {}
            Line::Squares(squares) if self.habits.is_whole(&squares) => {
                self.end_drawing();
                self.refuse_words();
                self.found.add(number, grid::plain(self.plain, &squares));
            }
            Line::Squares(row) => self.row(number, row),
            Line::Empty => {
                if self.drawing.as_mut().is_some_and(|drawing| !drawing.bridges_gap()) {
                    self.end_drawing();
                }
            }
            Line::Words if self.drawing.is_some() => self.spoil(number, text, not_a_row(text)),
            // Whatever stands above the first puzzle is a title or a header.
            Line::Words if self.found.puzzles.is_empty() => {}
            Line::Words => {
                self.words.get_or_insert_with(|| {
                    let cause = format!("{} is not a puzzle", quote(text.trim()));
                    let fault = Fault::new(cause, format!("start a comment with `#`; {FORMS}"));
                    (number, text::garbled(text).unwrap_or(fault))
                });
            }
            Line::Damaged(fault) => self.spoil(number, text, fault),
        }
    }

    fn is_padding(&self, text: &str, squares: &[char]) -> bool {
        let is_bare = text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
        is_bare && self.drawing.is_none() && squares.len() != 9
    }

    fn row(&mut self, number: usize, row: Vec<char>) {
        self.words = None;
        let drawing = self.drawing.get_or_insert_with(|| Drawing::new(number, row.len()));
        if drawing.side != row.len() {
            let (first, side) = (drawing.first_line, drawing.side);
            let fault = |own: usize, line: usize, other: usize| {
                let cause =
                    format!("this row has {own} squares, but the one on line {line} has {other}");
                Fault::new(cause, "write `.` for each empty square")
            };
            if drawing.rows() > 1 || !self.habits.prefers(row.len(), side) {
                return self.spoil(number, "", fault(row.len(), first, side));
            }
            // The slip is in the first row, so the grid starts again at the right width.
            self.drawing = Some(Drawing::new(first, row.len()));
            self.spoil(first, "", fault(side, number, row.len()));
            return self.row(number, row);
        }
        drawing.squares.extend(row);
        self.end_complete_drawing();
    }

    /// Reports a line. Within a grid it stands in for a row, so that one slip makes one fault.
    fn spoil(&mut self, number: usize, text: &str, fault: Fault) {
        self.refuse_words();
        self.found.add(number, Err(text::garbled(text).unwrap_or(fault)));
        if let Some(drawing) = &mut self.drawing {
            drawing.squares.extend(vec!['.'; drawing.side]);
        }
        self.end_complete_drawing();
    }

    fn end_complete_drawing(&mut self) {
        if let Some(drawing) = self.drawing.take_if(|drawing| drawing.is_complete()) {
            self.found.add(drawing.first_line, grid::plain(self.plain, &drawing.squares));
        }
    }

    fn end_drawing(&mut self) {
        if let Some(drawing) = self.drawing.take() {
            self.found.add(drawing.first_line, Err(drawing.unfinished()));
        }
    }

    fn refuse_words(&mut self) {
        if let Some((number, fault)) = self.words.take() {
            self.found.add(number, Err(fault));
        }
    }
}

fn not_a_row(text: &str) -> Fault {
    let cause = format!("{} is not a row of the grid above it", quote(text.trim()));
    Fault::new(cause, "a row holds only digits, and `.` or `0` for each empty square")
}
