//! Files of puzzles.

use std::io::Read;
use std::path::Path;

use super::{GradedPuzzle, Puzzle};
use crate::book::reprint::prove;
use crate::date::Date;
use crate::error::{Error, Fault};
use crate::files::{self, Contents, fpuzzles};
use crate::genres::Variant;
use crate::storage::Loader;
use crate::workers::Workers;

/// The puzzles of a file: JSON records, lines of squares, drawn grids, `.sdm`, `.sdk`, CSV, XML,
/// f-puzzles and SudokuPad links, game IDs, or cages as text.
///
/// Reading fails, naming each line, if any part of the file is not a well-formed puzzle. Stated
/// solutions and grades are never read.
///
/// ```
/// use puzzlebook::{PuzzleFile, Variant};
///
/// let text = "# two small ones\n1..4.4....4.4..1\n.2..3....1.4..2.\n";
/// let file = PuzzleFile::read("small.txt", text.as_bytes(), Variant::Classic)?;
/// let lines: Vec<usize> = file.puzzles().iter().map(|(line, _)| *line).collect();
/// assert_eq!(lines, [2, 3]);
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleFile {
    name: String,
    puzzles: Vec<(usize, Puzzle)>,
    dates: Vec<Option<Date>>,
    numbers: Option<Vec<usize>>,
    warnings: Vec<Fault>,
}

impl PuzzleFile {
    /// Reads a file. Bare grids, which do not name their variant, are taken to be `bare`.
    pub fn open(path: impl AsRef<Path>, bare: Variant) -> Result<PuzzleFile, Error> {
        let contents = files::open(&Loader::default(), path.as_ref(), Some(bare))?;
        Ok(PuzzleFile::new(&path.as_ref().display().to_string(), contents))
    }

    /// Reads a stream to its end. Faults call it `name`.
    pub fn read(name: &str, stream: impl Read, bare: Variant) -> Result<PuzzleFile, Error> {
        Ok(PuzzleFile::new(name, files::read(name, stream, bare)?))
    }

    fn new(name: &str, Contents { puzzles, warnings }: Contents) -> PuzzleFile {
        let dates = puzzles.iter().map(|listed| listed.date).collect();
        let numbers: Option<Vec<usize>> =
            puzzles.iter().map(|it| it.date.and(it.stated.number)).collect();
        let numbers = numbers.filter(|all| all.is_sorted_by(|a, b| a < b));
        let puzzles = puzzles.into_iter().map(|listed| (listed.line, Puzzle(listed.puzzle)));
        PuzzleFile { name: name.into(), puzzles: puzzles.collect(), dates, numbers, warnings }
    }

    /// Each puzzle after the line on which it starts, from 1. There is at least one.
    pub fn puzzles(&self) -> &[(usize, Puzzle)] {
        &self.puzzles
    }

    /// Each puzzle's date, if its record has one, as those of daily sheets do.
    pub fn dates(&self) -> &[Option<Date>] {
        &self.dates
    }

    /// Each puzzle's printed number, if they are dated ones whose numbers run on from issue to issue.
    pub fn numbers(&self) -> Option<&[usize]> {
        self.numbers.as_deref()
    }

    /// What its lines carry that the puzzles do not, such as pencil marks.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// Each puzzle's [link](GradedPuzzle::to_link). It fails, naming their lines, if any puzzles
    /// have none or lack exactly one solution.
    pub fn links(&self, workers: &Workers) -> Result<Vec<String>, Error> {
        let faults = self.puzzles.iter().filter_map(|(line, puzzle)| {
            Some(fpuzzles::check(puzzle.variant()).err()?.in_file(&self.name).on_line(*line))
        });
        Error::unless_empty(faults.collect())?;
        self.prove(workers)?.iter().map(GradedPuzzle::to_link).collect()
    }

    /// Grades every puzzle. It fails, naming their lines, if any lack exactly one solution.
    pub fn prove(&self, workers: &Workers) -> Result<Vec<GradedPuzzle>, Error> {
        let puzzles = self.puzzles.iter().map(|(line, puzzle)| (*line, &puzzle.0, None));
        Ok(prove(&self.name, puzzles, workers)?.into_iter().map(GradedPuzzle::new).collect())
    }
}
