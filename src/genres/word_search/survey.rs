//! Finding a word search's words, and judging how well they are hidden.

use super::puzzle::WordSearch;
use super::scan::{Run, Sought};
use crate::puzzle::{Level, Phrase, Rating, Square, Unsound, say};
use crate::word_lists::{Word, plain};

/// How many of the [directions](super::scan::DIRECTIONS) each level from easy up has.
pub const DIRECTIONS_OF: [usize; 4] = [2, 4, 8, 8];
/// How much longer a word takes to find in each direction.
const EFFORT: [usize; 8] = [2, 3, 5, 6, 6, 7, 9, 8];

/// How many of a word's first letters make a near miss, unless it is too short to have one.
pub fn near_miss(word: &Word) -> Option<usize> {
    (word.letters.len() > 3).then(|| (word.letters.len() / 2).clamp(3, 4))
}

impl WordSearch {
    /// Where each word is, if each is there just once.
    pub fn runs(&self) -> Result<Vec<Run>, Unsound> {
        let run = |(at, (word, runs)): (usize, (&Word, &Vec<Run>))| match runs[..] {
            [only] => Ok(only),
            [] => {
                let word = Phrase::Word(word.text.clone());
                Err(Unsound::NoSolution(Some(say!("search.missing", word))))
            }
            _ => Err(Unsound::ManySolutions(self.place(at))),
        };
        self.list.words.iter().zip(&self.found).enumerate().map(run).collect()
    }

    pub fn place(&self, word: usize) -> Square {
        Square((self.letters.len() + word) as u16)
    }

    /// For each square, whether a word goes through it.
    pub fn covered(&self) -> Vec<bool> {
        let mut is_covered = vec![false; self.letters.len()];
        let squares = self.found.iter().flatten().flat_map(|run| run.squares(self.board.grid));
        squares.for_each(|square| is_covered[square] = true);
        is_covered
    }

    /// The squares that spell its message, which are the first that no word has.
    pub fn message(&self) -> Result<Vec<usize>, Unsound> {
        let Some(message) = &self.list.message else { return Ok(Vec::new()) };
        let is_covered = self.covered();
        let left = self.board.squares().filter(|&square| !is_covered[square]);
        let squares = Vec::from_iter(left.take(message.letters.len()));
        let spelt = squares.iter().map(|&square| plain(self.letters[square]));
        let is_there = spelt.eq(message.plain().chars());
        is_there.then_some(squares).ok_or(Unsound::NoSolution(Some(say!("search.no-message"))))
    }

    /// How often each word begins falsely. Words that merely begin alike do not count.
    fn near_misses(&self) -> Vec<usize> {
        let (words, grid, is_covered) = (&self.list.words, self.board.grid, self.covered());
        let beginnings =
            words.iter().map(|it| &it.letters[..near_miss(it).unwrap_or(it.letters.len())]);
        let mut counts = vec![0; words.len()];
        for (word, run) in Sought::new(beginnings).scan(grid, &self.letters) {
            counts[word] += usize::from(run.squares(grid).any(|square| !is_covered[square]));
        }
        counts
    }

    /// How long a word takes to find, in no unit. A short one is the easier to overlook.
    pub fn effort(run: Run) -> usize {
        EFFORT[run.direction] * (20 - run.length.min(12))
    }

    pub fn rating(&self, runs: &[Run]) -> Rating {
        let (misses, most) = (self.near_misses(), runs.iter().map(|run| run.direction).max());
        let missed = misses.iter().filter(|&&count| count > 0).count();
        let long = self.list.words.iter().filter_map(near_miss).count();
        let level = match Level::LADDER.into_iter().find(|it| most < Some(it.pick(DIRECTIONS_OF))) {
            Some(Level::Hard) if missed > 0 && 3 * missed >= 2 * long => Some(Level::Expert),
            level => level,
        };
        let effort = runs.iter().copied().map(WordSearch::effort).sum::<usize>();
        let score = effort * self.board.count().isqrt() / 100 + 4 * misses.iter().sum::<usize>();
        Rating { level, score: score as u32, techniques: Vec::new() }
    }
}
