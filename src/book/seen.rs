//! Telling whether a puzzle, or its solution grid, has been used.

use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};

use sha2::{Digest, Sha256};

use crate::files::{FilePuzzle, code};
use crate::puzzle::{Graded, Problem, Puzzle};

/// Stands for a puzzle or a solution grid, so that a million of them take little memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    /// The same for every way of listing the same clues. The variant has no part in it, since a
    /// bare grid in an excluded file does not tell its own.
    pub fn of_problem(puzzle: &dyn Problem) -> Fingerprint {
        Fingerprint::of(("puzzle", puzzle.givens()), |bytes| puzzle.hash_clues(bytes))
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Fingerprint {
        Fingerprint::of_problem(&**puzzle)
    }

    fn of_subject(puzzle: &Puzzle) -> Option<Fingerprint> {
        puzzle.subject().map(|name| Fingerprint::of((puzzle.variant(), name), |_| {}))
    }

    fn of(value: impl Hash, more: impl FnOnce(&mut Bytes)) -> Fingerprint {
        let mut bytes = Bytes(Vec::with_capacity(1024));
        value.hash(&mut bytes);
        more(&mut bytes);
        let digest = Sha256::digest(&bytes.0);
        Fingerprint(std::array::from_fn(|at| digest[at]))
    }
}

/// Collects what a value would hash, since the 64 bits of a [`Hasher`] could collide.
struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.len() as u64
    }
}

/// All that must not recur once a puzzle is used.
#[derive(Clone, Copy, Debug)]
pub struct Traces {
    pub puzzle: Fingerprint,
    /// Small boards have too few solution grids to give each puzzle its own.
    solution: Option<Fingerprint>,
    /// The picture, the theme or the pattern of marks that should not recur while there are others.
    answer: Option<Fingerprint>,
}

impl Traces {
    pub fn of(graded: &Graded) -> Traces {
        let (puzzle, solution) =
            (&graded.puzzle, || Fingerprint::of(("solution", &graded.solution.grid), |_| {}));
        let subject = Fingerprint::of_subject(puzzle);
        Traces {
            puzzle: Fingerprint::of_puzzle(puzzle),
            solution: (puzzle.digits() >= 9).then(solution),
            answer: subject.or_else(|| puzzle.genre().marking().map(|_| solution())),
        }
    }

    fn iter(self) -> impl Iterator<Item = Fingerprint> {
        std::iter::once(self.puzzle).chain(self.solution)
    }
}

/// What has been used.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen {
    used: HashSet<Fingerprint>,
    /// How often each has been.
    answers: HashMap<Fingerprint, usize>,
}

impl Seen {
    /// How often a puzzle's picture, theme or pattern of marks has been used.
    pub fn answer_uses(&self, traces: Traces) -> usize {
        traces.answer.and_then(|it| self.answers.get(&it)).map_or(0, |&uses| uses)
    }

    /// Notes a puzzle if it is new, and tells whether it was.
    pub fn admit(&mut self, traces: Traces) -> bool {
        let is_new = traces.iter().all(|trace| !self.has(trace));
        if is_new {
            self.note(traces);
        }
        is_new
    }

    pub fn note(&mut self, traces: Traces) {
        self.used.extend(traces.iter());
        traces.answer.into_iter().for_each(|it| *self.answers.entry(it).or_default() += 1);
    }

    pub fn exclude(&mut self, puzzle: &Puzzle) {
        self.used.insert(Fingerprint::of_puzzle(puzzle));
        Fingerprint::of_subject(puzzle)
            .into_iter()
            .for_each(|it| *self.answers.entry(it).or_default() += 1);
    }

    /// Excludes a puzzle of a file, and those that it replaced, which an earlier printing may have had.
    pub fn exclude_listed(&mut self, listed: &FilePuzzle) {
        self.exclude(&listed.puzzle);
        let replaced = listed.stated.replaced.iter().filter_map(|it| code::read(it).ok());
        replaced.for_each(|puzzle| self.exclude(&puzzle));
    }

    pub fn has(&self, fingerprint: Fingerprint) -> bool {
        self.used.contains(&fingerprint)
    }

    pub fn len(&self) -> usize {
        self.used.len()
    }
}
