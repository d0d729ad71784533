//! Playing a puzzle: what each square has to do with others, what is broken, and what to do next.
//!
//! It keeps nothing between moves. Its words are English, as those of explanations are.

mod advice;
mod cells;
mod fleet;
mod mistakes;
#[cfg(test)]
mod tests;

pub use advice::{Advice, advise};
pub use cells::{Cell, cells};
pub use mistakes::{Mistake, Review, review};
use serde::{Deserialize, Serialize};

use crate::design::{Design, Wording};
use crate::error::Fault;
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::rules::Puzzle;
use crate::puzzle::{Graded, Grid, Square};

/// What a player has put in one square.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Entry {
    /// From 1, or 0 for none. A given stands whatever this is.
    pub digit: u8,
    /// Its pencil marks.
    pub notes: Vec<u8>,
    /// In a puzzle with a fleet, whether it is ship or water.
    pub mark: Option<Mark>,
}

/// What a square is to a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mark {
    /// Part of a ship.
    Ship,
    /// No part of one.
    Water,
}

/// The givens with a player's entries.
pub struct Sheet {
    digits: Grid,
    notes: Vec<Digits>,
    afloat: Squares,
    water: Squares,
}

impl Sheet {
    pub fn new(puzzle: &Puzzle, entries: &[Entry]) -> Result<Sheet, Fault> {
        let (board, size) = (&puzzle.board, puzzle.board.size());
        let refuse = |cause| Err(Fault::new(cause, "start this puzzle again"));
        if entries.len() != board.square_count() {
            let (found, wanted) = (entries.len(), board.square_count());
            return refuse(format!("this game has {found} squares, and its puzzle {wanted}"));
        }
        let each = || board.squares().zip(entries);
        let is_stray = |entry: &Entry| {
            entry.digit > size || entry.notes.iter().any(|note| !(1..=size).contains(note))
        };
        if let Some((square, _)) = each().find(|(_, entry)| is_stray(entry)) {
            return refuse(format!(
                "{} holds what is not a digit of this grid",
                board.name(square)
            ));
        }
        let marked = |mark| each().filter(|it| it.1.mark == Some(mark)).map(|it| it.0).collect();
        let mut digits = Grid(entries.iter().map(|entry| entry.digit).collect());
        puzzle.givens.filled().for_each(|(square, given)| digits[square] = given);
        Ok(Sheet {
            digits,
            notes: entries.iter().map(|entry| entry.notes.iter().copied().collect()).collect(),
            afloat: marked(Mark::Ship),
            water: marked(Mark::Water),
        })
    }

    /// The squares whose digits are not the answer's.
    fn wrong_digits(&self, graded: &Graded) -> Squares {
        let answer = &graded.solution.grid;
        self.digits.filled().filter(|&(at, digit)| answer[at] != digit).map(|it| it.0).collect()
    }

    fn wrong_marks(&self, graded: &Graded) -> Squares {
        (self.afloat - ships(graded)) | (self.water & ships(graded))
    }

    /// Water need not be marked.
    fn is_solved(&self, graded: &Graded) -> bool {
        self.digits == graded.solution.grid && self.afloat == ships(graded)
    }

    fn entry(&self, square: Square) -> Entry {
        let marks = [(self.afloat, Mark::Ship), (self.water, Mark::Water)];
        Entry {
            digit: self.digits[square],
            notes: self.notes[square.index()].iter().collect(),
            mark: marks.into_iter().find(|(squares, _)| squares.has(square)).map(|it| it.1),
        }
    }
}

fn ships(graded: &Graded) -> Squares {
    graded.solution.groups.iter().flatten().copied().collect()
}

fn places(squares: Squares) -> Vec<usize> {
    squares.iter().map(Square::index).collect()
}

/// The built-in English.
pub fn words() -> Wording {
    Wording::new(&Design::default(), |_| true, &mut Vec::new())
}
