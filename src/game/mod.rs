//! Playing a puzzle: what each square has to do with others, what is broken, and what to do next.
//!
//! It keeps nothing between moves.

mod advice;
mod review;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Candidates};
pub use review::{Mistake, Review};
use serde::Serialize;

use crate::error::Fault;
use crate::puzzle::{Entry, Graded, Mark, Marking, Puzzle, Square};
use crate::words::{Language, Narrator};

/// One square of a board, or after those one line that can be drawn. Others refer to it by its place
/// in the list, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cell {
    /// From 0.
    pub row: usize,
    /// From 0.
    pub column: usize,
    /// What hints call it, such as `r2c5`.
    pub name: String,
    /// Its given digit, or 0.
    pub given: u8,
    /// The squares that cannot hold the same digit.
    pub sees: Vec<usize>,
    /// All that is drawn on it or about it, in words, for a player who cannot see the picture.
    pub clues: Vec<String>,
    /// The ends of a line: each a row and a column, in half squares from the grid's top left corner.
    pub line: Option<[[usize; 2]; 2]>,
}

pub fn cells(puzzle: &Puzzle, narrator: &Narrator) -> Vec<Cell> {
    let each =
        (0..).map(Square).zip(puzzle.tutor().surroundings()).map(|(square, (sees, clues))| {
            let ((row, column), name) = (puzzle.position(square), narrator.say(&square.into()));
            let clues = clues.iter().map(|clue| narrator.say(clue)).collect();
            let (given, line) = (puzzle.givens()[square], puzzle.segment(square));
            Cell { row, column, name, given, sees: places(&sees), clues, line }
        });
    each.collect()
}

/// A puzzle with its givens and a player's entries.
pub struct Play<'a> {
    graded: &'a Graded,
    entries: Vec<Entry>,
    /// The wrong turnings that are drawn in a maze. They are no mistakes, and not among the entries.
    astray: Vec<usize>,
    narrator: Narrator<'a>,
}

impl<'a> Play<'a> {
    pub fn new(
        graded: &'a Graded,
        entries: &[Entry],
        language: Language,
    ) -> Result<Play<'a>, Fault> {
        let (puzzle, mut entries) = (&graded.puzzle, entries.to_vec());
        let (found, wanted, most) = (entries.len(), puzzle.givens().0.len(), puzzle.digits());
        let refuse = |cause| Err(Fault::new(cause, "start this puzzle again"));
        if found != wanted {
            return refuse(format!("this game has {found} squares, and its puzzle {wanted}"));
        }
        let is_stray =
            |it: &Entry| it.digit > most || it.notes.iter().any(|note| !(1..=most).contains(note));
        if let Some(at) = entries.iter().position(is_stray) {
            let square = Language::ENGLISH.lexicon().square(puzzle.position(Square(at as u16)));
            return refuse(format!("{square} holds what is not a digit of this grid"));
        }
        let is_astray = |&at: &usize| entries[at].digit != 0 && graded.solution.grid.0[at] == 0;
        let is_traced = puzzle.tutor().start().is_some();
        let astray = Vec::from_iter((0..found).filter(|_| is_traced).filter(is_astray));
        astray.iter().for_each(|&at| entries[at].digit = 0);
        puzzle.givens().filled().for_each(|(square, given)| entries[square.index()].digit = given);
        Ok(Play { graded, entries, astray, narrator: Narrator::new(language.lexicon(), &**puzzle) })
    }

    /// The squares whose entries fail a test against the answer's digit and mark.
    fn squares(&self, test: impl Fn(&Entry, u8, Mark) -> bool) -> Vec<Square> {
        let (answer, hidden) = (&self.graded.solution.grid, self.graded.solution.groups.concat());
        let mark = |square| if hidden.contains(&square) { Mark::Ship } else { Mark::Water };
        let each = (0..).map(Square).zip(&self.entries);
        each.filter(|&(it, entry)| test(entry, answer[it], mark(it))).map(|it| it.0).collect()
    }

    fn wrong(&self) -> Vec<Square> {
        self.squares(|entry, digit, mark| {
            has_wrong_digit(entry, digit) || has_wrong_mark(entry, mark)
        })
    }

    /// Those that lack their digit or mark. A square that hides nothing need not be marked.
    fn unfinished(&self) -> Vec<Square> {
        let mut all = self
            .squares(|it, digit, mark| it.digit != digit || it.mark.unwrap_or(Mark::Water) != mark);
        if let Some(marking) = self.marking() {
            let Graded { puzzle, solution, .. } = self.graded;
            let is_needed = |it| {
                solution.grid[it] == Marking::YES
                    && marking.is_solved_by(puzzle.segment(it).is_some())
            };
            all.retain(|&place| self.entries[place.index()].digit != 0 || is_needed(place));
        }
        all
    }

    fn marking(&self) -> Option<Marking> {
        self.graded.puzzle.genre().marking()
    }
}

fn has_wrong_digit(entry: &Entry, digit: u8) -> bool {
    entry.digit != 0 && entry.digit != digit
}

fn has_wrong_mark(entry: &Entry, mark: Mark) -> bool {
    entry.mark.is_some_and(|own| own != mark)
}

fn places(squares: &[Square]) -> Vec<usize> {
    squares.iter().map(|square| square.index()).collect()
}
