//! The puzzles, faults and warnings of a file so far. Every reader hands what it finds to this.

use serde_json::Value;

use super::{Contents, Heading, Listed, grid, record, symbols, text};
use crate::error::{Error, Fault};
use crate::limits;
use crate::rules::{Puzzle, Rules};

pub const FORMS: &str = "a puzzle is a JSON record, a line of 81 squares or nine lines of nine, \
                         with `.` or `0` for an empty square";

pub struct Found {
    plain: Rules,
    puzzles: Vec<Listed>,
    faults: Vec<Fault>,
    warnings: Vec<Warning>,
    /// The side of the latest bare grid.
    side: usize,
}

/// Told once, however many lines it is true of.
struct Warning {
    fault: Fault,
    line: usize,
    repeats: usize,
}

impl Found {
    pub fn new(plain: Rules) -> Found {
        Found { plain, puzzles: Vec::new(), faults: Vec::new(), warnings: Vec::new(), side: 9 }
    }

    /// Adds a bare grid: a symbol, as it was typed, for each place of a whole lattice.
    pub fn grid(&mut self, line: usize, typed: &[char]) {
        self.side = typed.len().isqrt();
        let read = symbols::normalise(typed).and_then(|(symbols, doubt)| {
            doubt.into_iter().for_each(|doubt| self.warn(line, doubt));
            grid::plain(self.plain, &symbols)
        });
        self.add(line, read.map(|puzzle| (puzzle, Heading::default())), None);
    }

    pub fn record(&mut self, line: usize, value: &Value) {
        let read =
            record::read(value).map_err(|fault| text::garbled(fault.cause()).unwrap_or(fault));
        self.add(line, read, Some(value));
    }

    fn add(&mut self, line: usize, read: Result<(Puzzle, Heading), Fault>, record: Option<&Value>) {
        let (date, is_bare) = (record.and_then(record::date), record.is_none());
        match read {
            _ if self.is_full() => return,
            Ok((puzzle, section)) => {
                self.puzzles.push(Listed { line, puzzle, section, date, is_bare })
            }
            Err(fault) => self.refuse(line, fault),
        }
        if self.puzzles.len() > limits::PUZZLES_IN_FILE {
            let most = limits::PUZZLES_IN_FILE;
            let cause = format!("this file holds more than the limit of {most} puzzles");
            self.refuse(line, Fault::new(cause, "split it into several files"));
        }
    }

    pub fn refuse(&mut self, line: usize, fault: Fault) {
        self.faults.push(fault.on_line(line));
    }

    /// Refuses some text, and blames its encoding instead if that garbled it.
    pub fn refuse_text(&mut self, line: usize, text: &str, fault: Fault) {
        self.refuse(line, text::garbled(text).unwrap_or(fault));
    }

    /// The fault must not quote its line, or a long list would have as many warnings as puzzles.
    pub fn warn(&mut self, line: usize, fault: Fault) {
        match self.warnings.iter_mut().find(|warning| warning.fault == fault) {
            Some(warning) => warning.repeats += 1,
            None => self.warnings.push(Warning { fault, line, repeats: 0 }),
        }
    }

    /// How many puzzles it has met, sound or not.
    pub fn count(&self) -> usize {
        self.puzzles.len() + self.faults.len()
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Whether reading on would be of no use.
    pub fn is_full(&self) -> bool {
        self.faults.len() > limits::FAULTS || self.puzzles.len() > limits::PUZZLES_IN_FILE
    }

    pub fn finish(mut self, name: &str) -> Result<Contents, Error> {
        if self.count() == 0 {
            self.faults.push(Fault::new("this file holds no puzzles", FORMS));
        }
        self.faults.sort_by_key(Fault::line);
        Error::unless_empty(self.faults.into_iter().map(|fault| fault.in_file(name)).collect())?;
        let warnings = self.warnings.into_iter().map(|Warning { fault, line, repeats }| {
            let cause = match repeats {
                0 => fault.cause().into(),
                _ => format!("{} (here and in {repeats} more)", fault.cause()),
            };
            Fault::new(cause, fault.hint().unwrap_or_default()).in_file(name).on_line(line)
        });
        Ok(Contents { puzzles: self.puzzles, warnings: warnings.collect() })
    }
}
