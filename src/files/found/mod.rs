//! The puzzles, faults and warnings of a file so far. Every reader hands what it finds to this.

mod doubts;
mod grids;

use std::mem::take;

use serde_json::Value;

pub use doubts::{COLOURS, PENCIL_MARKS, RULES_IN_WORDS};

use super::record::{self, Draft, SectionRef};
use super::rule_words::Mention;
use super::text;
use crate::date::Date;
use crate::error::{Error, Fault};
use crate::genres::Variant;
use crate::limits;
use crate::puzzle::Puzzle;
use crate::sorting::Sortable;

pub const FORMS: &str = "a puzzle is a JSON record, a line of 81 squares or nine lines of nine, \
                         with `.` or `0` for an empty square";

/// For a form that tells a player's digits from the givens.
pub fn in_progress() -> Fault {
    Fault::new("a game in progress is dropped, and only its puzzle is read", "")
}

/// What a puzzle file holds.
#[derive(Clone, Debug)]
pub struct Contents {
    /// At least one.
    pub puzzles: Vec<FilePuzzle>,
    /// What its lines carry that the puzzles do not.
    pub warnings: Vec<Fault>,
}

/// A well-formed puzzle from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FilePuzzle {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
    pub section: SectionRef,
    /// Of its daily sheet or its page.
    pub date: Option<Date>,
    pub stated: record::Stated,
    /// Whether the file left its variant unsaid.
    pub is_bare: bool,
}

#[derive(Default)]
pub struct Found {
    /// The rules of grids that do not name theirs.
    pub bare: Variant,
    /// Whether a puzzle that could be of two variants is wanted as both.
    pub takes_any_variant: bool,
    puzzles: Vec<FilePuzzle>,
    faults: Vec<Fault>,
    warnings: Vec<Warning>,
    /// The rules that titles and notes tell of, each after its puzzle's index and its line.
    mentions: Vec<(usize, usize, Mention)>,
    /// How many puzzles have been followed by their solutions, in their order.
    answered: usize,
    /// How many grids were no puzzle, but belonged to one.
    attached: usize,
    /// The side of the latest bare grid.
    pub side: usize,
    /// How many characters its links have expanded to.
    expanded: usize,
}

/// Told once, however many lines it is true of.
struct Warning {
    fault: Fault,
    line: usize,
    repeats: usize,
}

impl Found {
    pub fn new(bare: Option<Variant>) -> Found {
        let (bare, takes_any_variant) = (bare.unwrap_or_default(), bare.is_none());
        Found { bare, takes_any_variant, side: 9, ..Found::default() }
    }

    pub fn record(&mut self, line: usize, value: &Value) {
        let read =
            record::read(value).map_err(|fault| text::garbled(fault.cause()).unwrap_or(fault));
        self.add(line, read, Some(value));
    }

    /// Adds a puzzle from another program's form, or the reason why that could not be read.
    pub fn draft(&mut self, line: usize, draft: Result<Draft, Fault>) {
        let Ok(mut draft) = draft.map_err(|fault| self.refuse(line, fault)) else { return };
        draft.dropped.drain(..).for_each(|fault| self.warn(line, fault));
        self.expanded += draft.expanded;
        if self.expanded > limits::ALL_EXPANDED_PAYLOADS {
            let most = limits::ALL_EXPANDED_PAYLOADS;
            let cause = format!("these links expand to more than the limit of {most} characters");
            return self.refuse(line, Fault::new(cause, "split the file into several"));
        }
        let (doubts, stated) = (take(&mut draft.doubts), take(&mut draft.stated));
        self.record(line, &draft.into_record());
        self.doubt_all(line, &doubts, &stated);
    }

    /// Adds a puzzle that has named its own variant.
    pub fn puzzle(&mut self, line: usize, read: Result<Puzzle, Fault>) {
        self.add(line, read, Some(&Value::Null));
    }

    fn add(&mut self, line: usize, read: Result<Puzzle, Fault>, record: Option<&Value>) {
        let (date, is_bare) = (record.and_then(record::date), record.is_none());
        match read {
            _ if self.is_full() => return,
            Ok(puzzle) => {
                let section = record.map(record::section).unwrap_or_default();
                let stated = record.map(record::Stated::of).unwrap_or_default();
                self.puzzles.push(FilePuzzle { line, puzzle, section, date, stated, is_bare })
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

    /// The same, with the solutions and maps that belonged to them.
    pub fn grids(&self) -> usize {
        self.count() + self.attached
    }

    /// Whether reading on would be of no use.
    pub fn is_full(&self) -> bool {
        self.faults.len() > limits::FAULTS
            || self.puzzles.len() > limits::PUZZLES_IN_FILE
            || self.expanded > limits::ALL_EXPANDED_PAYLOADS
    }

    pub fn finish(mut self, name: &str) -> Result<Contents, Error> {
        if self.count() == 0 {
            self.faults.push(Fault::new("this file holds no puzzles", FORMS));
        }
        if self.faults.is_empty() && !self.takes_any_variant {
            self.faults = self.unmet_mentions().take(limits::FAULTS + 1).collect();
        }
        self.faults.order_by_key(Fault::line);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_links_stops_when_together_they_have_expanded_too_far() {
        let mut found = Found::new(Some(Variant::default()));
        for (line, expanded) in [(1, limits::ALL_EXPANDED_PAYLOADS), (2, 1)] {
            assert!(!found.is_full());
            let mut draft = Draft::given(vec![0u8; 16]).unwrap();
            draft.expanded = expanded;
            found.draft(line, Ok(draft));
        }
        assert!(found.is_full());
        let error = found.finish("links").unwrap_err();
        assert!(error.to_string().contains("links:2") && error.to_string().contains("the limit"));
    }
}
