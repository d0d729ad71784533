//! What a genre is asked to make.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Genre, Level, Operator, Symmetry};
use crate::motifs::Motif;
use crate::word_lists::WordList;

/// All that is asked of a puzzle besides its variant, with every choice settled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub size: u8,
    /// Those of an oblong grid, whose columns are its size.
    pub rows: Option<u8>,
    pub level: Level,
    pub symmetry: Symmetry,
    /// Those that its cages may have, if there is a choice.
    pub operators: Vec<Operator>,
    pub givens: Option<RangeInclusive<usize>>,
    pub largest_cage: Option<usize>,
    /// One that it cannot be finished without.
    pub technique: Option<&'static str>,
    /// In each house, if that is not the usual number.
    pub stars: Option<u8>,
    /// What its answer may show, or its grid be shaped like. An answer without any has all the built-in ones.
    pub pictures: Vec<Motif>,
    /// Each puzzle hides the words of one.
    pub lists: Arc<[WordList]>,
    /// How many words are taken from a built-in list, if not as many as suit the grid.
    pub word_count: Option<usize>,
}

impl Options {
    /// With all else as is usual for a variant.
    pub fn usual(genre: &dyn Genre, size: u8, rows: Option<u8>, level: Level) -> Options {
        Options {
            size,
            rows,
            level,
            symmetry: genre.symmetry().unwrap_or(Symmetry::None),
            operators: if genre.has_operators() { Operator::CHOICES.into() } else { Vec::new() },
            givens: None,
            largest_cage: None,
            technique: None,
            stars: None,
            pictures: Vec::new(),
            lists: if genre.has_words() { WordList::built_in("en") } else { Arc::default() },
            word_count: None,
        }
    }

    pub fn shorter_side(&self) -> u8 {
        self.rows.map_or(self.size, |rows| rows.min(self.size))
    }

    /// The level of the hardest techniques that it needs.
    pub fn ceiling(&self) -> Level {
        self.level.ceiling()
    }

    pub fn is_for_beginners(&self) -> bool {
        self.level == Level::Beginner
    }

    /// Its entry in a table that runs from easy to expert.
    pub fn pick<T: Clone>(&self, by_level: [T; 4]) -> T {
        self.level.pick(by_level.each_ref()).clone()
    }

    /// The most squares in a cage, where the recipe by itself would allow so many.
    pub fn cage_limit(&self, usual: usize) -> usize {
        self.largest_cage.map_or(usual, |largest| largest.min(usual))
    }

    /// Whether a setter has asked for something of their own.
    pub fn has_controls(&self) -> bool {
        self.givens.is_some() || self.largest_cage.is_some() || self.technique.is_some()
    }

    /// Whether its operators allow no cage of more than two squares.
    pub fn has_only_pairs(&self) -> bool {
        let takes_two =
            |operator: &Operator| matches!(operator, Operator::Subtract | Operator::Divide);
        !self.operators.is_empty() && self.operators.iter().all(takes_two)
    }
}
