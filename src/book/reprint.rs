//! Puzzles from files, each proved and graded again.

use std::ops::ControlFlow::{Break, Continue};

use crate::error::{Error, Fault};
use crate::limits;
use crate::puzzle::{Graded, Puzzle};
use crate::workers::Workers;

/// Grades puzzles that are listed with their lines, and names each that is unsound.
pub fn prove(
    file: &str,
    puzzles: &[(usize, &Puzzle)],
    workers: &Workers,
) -> Result<Vec<Graded>, Error> {
    let (mut proved, mut faults) = (Vec::new(), Vec::new());
    let flow = workers.for_each(
        puzzles,
        |(_, puzzle)| puzzle.prove(),
        |&(line, _), verdict| {
            match verdict {
                Ok(graded) => proved.push(graded),
                Err(unsound) => {
                    let hint = "mend it or take it out: only a puzzle with one solution is printed";
                    let fault = Fault::new(format!("this puzzle has {unsound}"), hint);
                    faults.push(fault.in_file(file).on_line(line));
                }
            }
            match workers.proceed() {
                Ok(()) if faults.len() <= limits::FAULTS => Continue(()),
                outcome => Break(outcome),
            }
        },
    );
    flow.break_value().transpose()?;
    Error::unless_empty(faults).map(|()| proved)
}
