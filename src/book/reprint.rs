//! Puzzles from files, each proved and graded again.

use std::ops::ControlFlow::{Break, Continue};

use crate::error::{Error, Fault};
use crate::limits;
use crate::puzzle::{Graded, Puzzle, Unsound};
use crate::workers::Workers;

/// Grades puzzles, and names each that is unsound. Each comes after its line, and before its grade
/// if an earlier reading has proved it.
pub fn prove<'a>(
    file: &str,
    puzzles: impl Iterator<Item = (usize, &'a Puzzle, Option<&'a Graded>)>,
    workers: &Workers,
) -> Result<Vec<Graded>, Error> {
    let puzzles = Vec::from_iter(puzzles);
    let new = Vec::from_iter(puzzles.iter().filter(|(.., known)| known.is_none()));
    let (mut proved, mut faults) = (Vec::new(), Vec::new());
    let take = |&&(line, puzzle, _): &&(usize, &Puzzle, _), verdict: Result<_, Unsound>| {
        match verdict {
            Ok(graded) => proved.push(graded),
            Err(unsound) => {
                let hint = "mend it or take it out: only a puzzle with one solution is printed";
                let fault = Fault::new(format!("this puzzle has {}", unsound.of(&**puzzle)), hint);
                faults.push(fault.in_file(file).on_line(line));
            }
        }
        match workers.proceed() {
            Ok(()) if faults.len() <= limits::FAULTS => Continue(()),
            outcome => Break(outcome),
        }
    };
    workers.for_each(&new, |(_, puzzle, _)| puzzle.prove(), take).break_value().transpose()?;
    Error::unless_empty(faults)?;
    let mut proved = proved.into_iter();
    Ok(puzzles.iter().filter_map(|(.., known)| known.cloned().or_else(|| proved.next())).collect())
}
