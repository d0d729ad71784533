//! Puzzles from files, each proved and graded again.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use crate::error::{Error, Fault};
use crate::rules::{Graded, Puzzle};
use crate::workers::Workers;
use crate::{limits, solve};

/// Why a puzzle cannot be printed. It displays as what the puzzle has, such as "no solution".
pub enum Unsound {
    /// With the contradiction, where counting finds one.
    NoSolution(Option<String>),
    /// With the name of a square in which two of them differ.
    ManySolutions(String),
    Undecided,
}

impl fmt::Display for Unsound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unsound::NoSolution(None) => write!(f, "no solution"),
            Unsound::NoSolution(Some(reason)) => write!(f, "no solution: {reason}"),
            Unsound::ManySolutions(square) => {
                write!(f, "more than one solution: two of them differ at {square}")
            }
            Unsound::Undecided => write!(f, "an unknown number of solutions: the search ran out"),
        }
    }
}

pub fn grade(puzzle: &Puzzle) -> Result<Graded, Unsound> {
    match puzzle.grade() {
        solve::Verdict::One(solution, rating) => {
            Ok(Graded { puzzle: puzzle.clone(), solution, rating })
        }
        solve::Verdict::None(reason) => Err(Unsound::NoSolution(reason)),
        solve::Verdict::Many(square) => Err(Unsound::ManySolutions(puzzle.board.name(square))),
        solve::Verdict::Unknown => Err(Unsound::Undecided),
    }
}

/// Grades puzzles that are listed with their lines, and names each that is unsound.
pub fn prove(
    file: &str,
    puzzles: &[(usize, &Puzzle)],
    workers: &Workers,
) -> Result<Vec<Graded>, Error> {
    let (mut proved, mut faults) = (Vec::new(), Vec::new());
    let flow = workers.for_each(
        puzzles,
        |(_, puzzle)| grade(puzzle),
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
