//! The second stage of building: a plan's puzzles, which outlast a change of look.

use std::sync::{Arc, OnceLock};

use crate::book::daily::Calendar;
use crate::book::manuscript::Manuscript;
use crate::design::{Day, Entry};
use crate::error::{Error, Fault};
use crate::generate::Seed;
use crate::puzzle::{Graded, Hint};
use crate::workers::Workers;

/// The puzzles that [`Plan::make_puzzles`](super::Plan::make_puzzles) made.
///
/// They can be set by any plan that wants the same puzzles, whatever its look.
#[derive(Clone)]
pub struct PuzzleSet {
    pub(super) seed: Option<Seed>,
    pub(super) made: MadeFor,
    pub(super) warnings: Vec<Fault>,
}

/// The puzzles, with what they were made for.
#[derive(Clone)]
pub(super) enum MadeFor {
    Book(Arc<Manuscript>, Arc<BookPuzzles>),
    Daily(Arc<Calendar>, Arc<[Day]>),
}

pub(super) struct BookPuzzles {
    puzzles: Vec<Arc<Graded>>,
    /// Found when a look first asks for them.
    hints: OnceLock<Vec<Option<Hint>>>,
}

impl BookPuzzles {
    pub(super) fn new(puzzles: Vec<Arc<Graded>>) -> BookPuzzles {
        BookPuzzles { puzzles, hints: OnceLock::new() }
    }

    pub(super) fn entries(&self, has_hints: bool, workers: &Workers) -> Result<Vec<Entry>, Error> {
        if has_hints && self.hints.get().is_none() {
            let hints = workers.map(&self.puzzles, |graded| graded.puzzle.tutor().hint())?;
            self.hints.get_or_init(|| hints);
        }
        let hints = self.hints.get().filter(|_| has_hints);
        let entry = |(at, graded): (usize, &Arc<Graded>)| Entry {
            graded: graded.clone(),
            hint: hints.and_then(|hints| hints[at].clone()),
        };
        Ok(self.puzzles.iter().enumerate().map(entry).collect())
    }
}

impl PuzzleSet {
    /// The seed of the new puzzles, or `None` if all are kept or came from files.
    pub fn seed(&self) -> Option<&Seed> {
        self.seed.as_ref()
    }
}

debug_briefly!(PuzzleSet, |it| seed: it.seed);
