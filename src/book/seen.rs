//! Telling whether a puzzle, or its solution grid, has been used.

use std::collections::HashSet;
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
}

impl Traces {
    pub fn of(graded: &Graded) -> Traces {
        let is_large = graded.puzzle.digits() >= 9;
        Traces {
            puzzle: Fingerprint::of_puzzle(&graded.puzzle),
            solution: is_large
                .then(|| Fingerprint::of(("solution", &graded.solution.grid), |_| {})),
        }
    }

    fn iter(self) -> impl Iterator<Item = Fingerprint> {
        std::iter::once(self.puzzle).chain(self.solution)
    }
}

/// What has been used.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen(HashSet<Fingerprint>);

impl Seen {
    /// Notes a puzzle if it is new in every way, and tells whether it was.
    pub fn admit(&mut self, traces: Traces) -> bool {
        let is_new = traces.iter().all(|trace| !self.has(trace));
        if is_new {
            self.note(traces);
        }
        is_new
    }

    pub fn note(&mut self, traces: Traces) {
        self.0.extend(traces.iter());
    }

    pub fn exclude(&mut self, puzzle: &Puzzle) {
        self.0.insert(Fingerprint::of_puzzle(puzzle));
    }

    /// Excludes a puzzle of a file, and those that it replaced, which an earlier printing may have had.
    pub fn exclude_listed(&mut self, listed: &FilePuzzle) {
        self.exclude(&listed.puzzle);
        let replaced = listed.stated.replaced.iter().filter_map(|it| code::read(it).ok());
        replaced.for_each(|puzzle| self.exclude(&puzzle));
    }

    pub fn has(&self, fingerprint: Fingerprint) -> bool {
        self.0.contains(&fingerprint)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
