//! How a game stands.

use serde::Serialize;

use super::{Play, has_wrong_digit, has_wrong_mark, places};
use crate::puzzle::{Breach, Entry, Phrase, Square, say};

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The rules that are broken.
    pub mistakes: Vec<Mistake>,
    /// One for each wrong square that none of those names.
    pub unseen: Vec<Mistake>,
    /// The squares whose digit or mark is not the answer's, whether or not that shows yet.
    pub wrong: Vec<usize>,
    /// Those of them whose digit is wrong.
    pub wrong_digits: Vec<usize>,
    /// Those of them whose mark is wrong.
    pub wrong_marks: Vec<usize>,
    /// Whether every digit is right, and all that is hidden is marked.
    pub is_solved: bool,
    /// What its answer shows, once it is solved.
    pub picture: Option<String>,
    /// What its leftover letters spell, once it is solved.
    pub message: Option<String>,
}

/// A rule that is broken in one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The squares whose digits or marks break it together.
    pub squares: Vec<usize>,
    /// All those of the house, cage or other shape.
    pub shape: Vec<usize>,
    /// What is broken and what it wants.
    pub text: String,
}

impl Play<'_> {
    /// A sentence on what is wrong in a square, and its entry without that.
    pub(super) fn about_wrong(&self, key: &str, square: Square) -> (Phrase, Entry) {
        let entry = self.entries[square.index()].clone();
        match has_wrong_digit(&entry, self.graded.solution.grid[square]) {
            true => {
                let what = if self.marking().is_some() { "mark" } else { "digit" };
                (
                    say!(format!("advice.{key}.{what}"), square, digit = entry.digit),
                    Entry { digit: 0, ..entry },
                )
            }
            false => (say!(format!("advice.{key}.mark"), square), Entry { mark: None, ..entry }),
        }
    }

    pub fn review(&self) -> Review {
        let mistake = |Breach { squares, shape, what }| {
            let text = self.narrator.sentences(&[what]);
            Mistake { squares: places(&squares), shape: places(&shape), text }
        };
        let (wrong, is_solved) = (self.wrong(), self.unfinished().is_empty());
        let breaches = self.graded.puzzle.tutor().breaches(&self.entries);
        let is_unseen = |it: &Square| breaches.iter().all(|breach| !breach.squares.contains(it));
        let unseen = wrong.iter().copied().filter(is_unseen).map(|square| Breach {
            squares: vec![square],
            shape: vec![square],
            what: self.about_wrong("unseen", square).0,
        });
        let message = self.graded.puzzle.list().and_then(|list| list.message.as_ref());
        Review {
            unseen: unseen.map(mistake).collect(),
            mistakes: breaches.into_iter().map(mistake).collect(),
            wrong: places(&wrong),
            wrong_digits: places(&self.squares(|entry, digit, _| has_wrong_digit(entry, digit))),
            wrong_marks: places(&self.squares(|entry, _, mark| has_wrong_mark(entry, mark))),
            is_solved,
            message: message.filter(|_| is_solved).map(|it| it.text.clone()),
            picture: self
                .graded
                .puzzle
                .picture()
                .filter(|_| is_solved)
                .map(|it| self.narrator.words.picture(it)),
        }
    }
}
