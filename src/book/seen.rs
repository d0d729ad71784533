//! Telling whether a puzzle, or its solution grid, has been used.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use sha2::{Digest, Sha256};

use crate::puzzle::{Graded, HouseKind, Puzzle};

/// Stands for a puzzle or a solution grid, so that a million of them take little memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    /// The same for every way of listing the same clues. The variant has no part in it, since a
    /// bare grid in an excluded file does not tell its own.
    pub fn of_puzzle(puzzle: &Puzzle) -> Fingerprint {
        let mut clues = puzzle.clues.clone();
        clues.cages.sort_by(|a, b| a.squares.cmp(&b.squares));
        clues.thermos.sort();
        clues.arrows.sort();
        clues.less.sort();
        clues.odd.sort();
        clues.even.sort();
        for pairs in clues.dots.iter_mut().flat_map(|dots| [&mut dots.white, &mut dots.black]) {
            pairs.iter_mut().for_each(|pair| pair.sort());
            pairs.sort();
        }
        if let Some(fleet) = &mut clues.fleet {
            fleet.ships.sort_by(|a, b| (a.length, &a.digits).cmp(&(b.length, &b.digits)));
        }
        let regions = puzzle.board.houses().iter().filter(|house| house.kind == HouseKind::Region);
        let regions: Vec<_> = regions.map(|region| &region.squares).collect();
        Fingerprint::of(&("puzzle", regions, &puzzle.givens, clues))
    }

    fn of(value: &impl Hash) -> Fingerprint {
        let mut bytes = Bytes(Vec::with_capacity(1024));
        value.hash(&mut bytes);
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
pub struct Marks {
    pub puzzle: Fingerprint,
    /// Small boards have too few solution grids to give each puzzle its own.
    solution: Option<Fingerprint>,
}

impl Marks {
    pub fn of(graded: &Graded) -> Marks {
        let is_large = graded.puzzle.board.size() >= 9;
        Marks {
            puzzle: Fingerprint::of_puzzle(&graded.puzzle),
            solution: is_large.then(|| Fingerprint::of(&("solution", &graded.solution.digits))),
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
    pub fn admit(&mut self, marks: Marks) -> bool {
        let is_new = marks.iter().all(|mark| !self.has(mark));
        if is_new {
            self.note(marks);
        }
        is_new
    }

    pub fn note(&mut self, marks: Marks) {
        self.0.extend(marks.iter());
    }

    pub fn exclude(&mut self, puzzle: &Puzzle) {
        self.0.insert(Fingerprint::of_puzzle(puzzle));
    }

    pub fn has(&self, fingerprint: Fingerprint) -> bool {
        self.0.contains(&fingerprint)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
