//! Puzzles from files, each proved and graded again.

use std::ops::ControlFlow::{Break, Continue};

use crate::error::{Error, Fault};
use crate::puzzle::{Graded, Puzzle};
use crate::workers::Workers;
use crate::{Verdict, limits};

/// Grades puzzles that are listed with their lines, and names each that is unsound.
pub fn prove(
    file: &str,
    puzzles: &[(usize, &Puzzle)],
    workers: &Workers,
) -> Result<Vec<Graded>, Error> {
    let (mut proved, mut faults) = (Vec::new(), Vec::new());
    let _ = workers.for_each(
        puzzles,
        |(_, puzzle)| Verdict::of(puzzle),
        |&(line, _), verdict| {
            match verdict {
                Verdict::Unique(graded) => proved.push(*graded.0),
                unsound => {
                    let hint = "mend it or take it out: only a puzzle with one solution is printed";
                    let fault = Fault::new(format!("this puzzle has {unsound}"), hint);
                    faults.push(fault.in_file(file).on_line(line));
                }
            }
            if faults.len() > limits::FAULTS { Break(()) } else { Continue(()) }
        },
    );
    Error::unless_empty(faults).map(|()| proved)
}
