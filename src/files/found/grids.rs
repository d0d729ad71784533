//! Bare grids, each of which is a puzzle or belongs to an earlier one.

use super::{FilePuzzle, Found};
use crate::files::record::{self, Draft};
use crate::files::{grid, likeness, symbols};
use crate::puzzle::digit;

impl Found {
    /// Adds a bare grid: a symbol, as it was typed, for each place of a whole lattice.
    pub fn grid(&mut self, line: usize, typed: &[char]) {
        self.side = typed.len().isqrt();
        if likeness::is_map(typed) {
            return self.regions(line, typed);
        }
        // In a long list of small puzzles, one may have all the givens of the last by chance.
        if self.side >= 8 && self.is_progress(typed) {
            return self.refuse(line, likeness::progress());
        }
        let read = symbols::normalise(typed).and_then(|(symbols, doubt)| {
            doubt.into_iter().for_each(|doubt| self.warn(line, doubt));
            grid::bare(self.bare, &symbols)
        });
        self.add(line, read, None);
    }

    /// The same for a grid with a line for each row, as puzzles are kept with their answers or clues.
    pub fn drawn(&mut self, line: usize, typed: &[char]) {
        let solves = |index| self.givens(index).is_some_and(|it| likeness::extends(typed, &it));
        let own = [self.answered, self.puzzles.len().saturating_sub(1)].into_iter();
        match own.filter(|_| !likeness::is_open(typed)).find(|&index| solves(index)) {
            Some(index) => (self.answered, self.attached) = (index + 1, self.attached + 1),
            None if self.is_progress(typed) => self.refuse(line, likeness::progress()),
            None if symbols::highest(typed) == 0 => self.refuse(line, likeness::empty()),
            None if likeness::has_rim(typed) => self.refuse(line, likeness::rim()),
            None => self.grid(line, typed),
        }
    }

    /// Those of a bare grid that has empty squares.
    fn givens(&self, index: usize) -> Option<Vec<char>> {
        let FilePuzzle { puzzle, .. } = self.puzzles.get(index).filter(|listed| listed.is_bare)?;
        let givens = Vec::from_iter(puzzle.line()?.chars());
        likeness::is_open(&givens).then_some(givens)
    }

    fn latest_givens(&self) -> Option<Vec<char>> {
        self.givens(self.puzzles.len().checked_sub(1)?)
    }

    fn is_progress(&self, typed: &[char]) -> bool {
        self.latest_givens().is_some_and(|givens| likeness::is_progress(typed, &givens))
    }

    /// Makes a jigsaw of the latest bare grid, with a label for each square's region.
    pub fn regions(&mut self, line: usize, labels: &[char]) {
        let jigsaw =
            self.latest_givens().filter(|it| it.len() == labels.len()).and_then(|givens| {
                let digits = givens.into_iter().map(digit).collect::<Option<_>>()?;
                let mut draft = Draft::given::<u8>(digits).ok()?;
                draft.add_rule(self.bare.to_string());
                draft.set_regions(&draft.lattice.labelled(labels));
                record::read(&draft.into_record()).ok()
            });
        let count = self.puzzles.len();
        match jigsaw.zip(self.puzzles.last_mut()) {
            Some((jigsaw, listed)) => (listed.puzzle, listed.is_bare) = (jigsaw, false),
            None => return self.refuse(line, likeness::map()),
        }
        // Any words between the two were about this puzzle.
        let between = self.mentions.iter_mut().rev().take_while(|(index, ..)| *index == count);
        between.for_each(|(index, ..)| *index -= 1);
        self.attached += 1;
    }
}
