//! Help with a word search: where a word starts, and where it ends.

use std::sync::Arc;

use super::puzzle::WordSearch;
use super::scan::Run;
use crate::genres::board::{Walk, WholeBoard};
use crate::puzzle::{
    Diagram, Entry, Hint, Phrase, Problem, Solution, SolvePath, Square, Step, Tutor, say,
};
use crate::sorting::Sortable;

/// The most words that a printed hint tells of.
const HINTED: usize = 3;

impl WordSearch {
    /// One for each word, the easiest to find first.
    fn steps(&self) -> Vec<Step> {
        let (grid, mut runs) =
            (self.board.grid, Vec::from_iter((0..).zip(self.runs().unwrap_or_default())));
        runs.order_by_key(|it| WordSearch::effort(it.1));
        let step = |(word, run): (usize, Run)| {
            let (word, square) = (self.place(word), Square(run.start as u16));
            let (row, last) = (grid.position(run.start).0, run.end(grid).map(Phrase::at));
            let told = [
                say!("hints.row", row = row + 1),
                say!("search.starts", word, square),
                say!("search.ends", square = last.unwrap_or(Phrase::NOTHING)),
            ];
            Step::seen(square, told, &[word])
        };
        runs.into_iter().map(step).collect()
    }
}

impl Tutor for WordSearch {
    fn path(&self) -> Box<dyn SolvePath + '_> {
        Box::new(Walk::new(Arc::new(self.clone()), self.steps()))
    }

    fn diagrams(&self, found: &Solution) -> Vec<Diagram> {
        vec![WholeBoard::of(self, &found.grid, &[])]
    }

    /// It is for the hardest words, which are those that a solver is left with.
    fn hint(&self) -> Option<Hint> {
        let (steps, count) = (self.steps(), self.found.len().div_ceil(4).min(HINTED));
        let hardest = || steps.iter().rev().take(count);
        let starts = Vec::from_iter(hardest().map(|step| step.look[0]));
        let moves = hardest().map(|step| step.why[0].clone()).collect();
        Some(Hint::pointing(moves, *starts.first()?, WholeBoard::of(self, self.givens(), &starts)))
    }

    fn hint_frames(&self) -> Vec<Diagram> {
        vec![WholeBoard::of(self, self.givens(), &[])]
    }

    fn onward(&self, entries: &[Entry]) -> Vec<Step> {
        let is_left =
            |step: &Step| step.written().any(|(word, _)| entries[word.index()].digit == 0);
        self.steps().into_iter().find(is_left).into_iter().collect()
    }

    fn surroundings(&self) -> Vec<(Vec<Square>, Vec<Phrase>)> {
        let mut all = vec![<(Vec<Square>, Vec<Phrase>)>::default(); self.givens().0.len()];
        for square in self.board.squares() {
            all[square].1.push(Phrase::Word(self.letters[square].into()));
        }
        all
    }
}
