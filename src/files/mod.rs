//! Puzzle files, and text as people save it.

mod drawing;
mod grid;
mod line;
pub mod record;
mod scan;
mod table;
pub mod text;

use std::io::Read;
use std::path::Path;

pub use grid::{check_plain, line, rows};

use crate::error::{Error, Fault};
use crate::limits;
use crate::puzzle::{Puzzle, Variant};
use crate::storage::{Loader, read_stream};

/// A well-formed puzzle from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
    pub section: Heading,
}

/// The section of the book that a puzzle was printed in, as far as its record tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub number: Option<u64>,
    pub title: Option<String>,
}

/// Reads a puzzle file. Grids that do not name their variant are taken to be `plain`.
pub fn open(loader: &Loader, path: &Path, plain: Variant) -> Result<Vec<Listed>, Error> {
    let bytes = loader.read(path, limits::PUZZLE_FILE_BYTES)?;
    decode(&path.display().to_string(), &bytes, plain)
}

/// Reads a puzzle file from a stream.
pub fn read(name: &str, stream: impl Read, plain: Variant) -> Result<Vec<Listed>, Error> {
    decode(name, &read_stream(name, stream, limits::PUZZLE_FILE_BYTES)?, plain)
}

fn decode(name: &str, bytes: &[u8], plain: Variant) -> Result<Vec<Listed>, Error> {
    grid::check_plain(plain)?;
    // Puzzles are ASCII, so an old encoding can garble only comments and names, which do no harm.
    let text = text::decode_loosely(bytes).map_err(|fault| fault.in_file(name))?;
    let mut found = Found::default();
    if text.lines().nth(limits::LINES).is_some() {
        let cause = format!("this file has more than the limit of {} lines", limits::LINES);
        found.faults.push(Fault::new(cause, "split it into several files"));
    } else if let Some(long) = text.lines().position(|line| line.len() > limits::LINE_BYTES) {
        let cause = format!("this line is longer than the limit of {} bytes", limits::LINE_BYTES);
        found.add(long + 1, Err(Fault::new(cause, "put each puzzle on a line of its own")));
    } else if let Some(header) = table::Header::find(&text) {
        table::read(&text, &header, plain, &mut found);
    } else {
        scan::read(&text, plain, &mut found);
    }
    if found.puzzles.is_empty() && found.faults.is_empty() {
        found.faults.push(Fault::new("this file holds no puzzles", FORMS));
    }
    Error::unless_empty(found.faults.into_iter().map(|fault| fault.in_file(name)).collect())?;
    Ok(found.puzzles)
}

const FORMS: &str = "a puzzle is a JSON record, a line of 81 squares or nine lines of nine, \
                     with `.` or `0` for an empty square";

/// The puzzles and faults of a file so far.
#[derive(Default)]
struct Found {
    puzzles: Vec<Listed>,
    faults: Vec<Fault>,
}

impl Found {
    fn add(&mut self, line: usize, read: Result<Puzzle, Fault>) {
        self.add_listed(line, read.map(|puzzle| (puzzle, Heading::default())));
    }

    fn add_listed(&mut self, line: usize, read: Result<(Puzzle, Heading), Fault>) {
        match read {
            Ok((puzzle, section)) => self.puzzles.push(Listed { line, puzzle, section }),
            Err(fault) => self.faults.push(fault.on_line(line)),
        }
        if self.puzzles.len() > limits::PUZZLES_IN_FILE {
            let most = limits::PUZZLES_IN_FILE;
            let cause = format!("this file holds more than the limit of {most} puzzles");
            self.faults.push(Fault::new(cause, "split it into several files").on_line(line));
        }
    }

    /// Whether reading on would be of no use.
    fn is_full(&self) -> bool {
        self.faults.len() > limits::FAULTS || self.puzzles.len() > limits::PUZZLES_IN_FILE
    }
}
