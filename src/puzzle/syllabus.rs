//! What a variant has to teach, and the words that it needs explained.

use super::{Diagram, Level, Puzzle};

/// The puzzles that a book has of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub size: u8,
    pub level: Level,
    /// Whether they have signs to choose among, and only ever add.
    pub adds_only: bool,
}

/// A technique, and a puzzle that shows it.
#[derive(Clone, Debug)]
pub struct Topic {
    pub technique: &'static str,
    pub level: Level,
    /// Whether it is the same in every variant. A pair is; a forced digit is one thing in a cage,
    /// and another on an arrow.
    pub is_common: bool,
    pub puzzle: Puzzle,
}

/// A lesson that is not about one technique.
#[derive(Clone, Debug, Default)]
pub struct Aside {
    /// Of its wording, under `lessons`.
    pub key: &'static str,
    /// Each with the key of its caption.
    pub figures: Vec<(&'static str, Vec<Diagram>)>,
    /// For each number of squares from two up, the sets of digits that a cage can hold.
    pub combinations: Vec<Vec<Vec<u8>>>,
}

/// What a variant's hints and lessons may speak of.
#[derive(Default)]
pub struct Vocabulary {
    pub techniques: Vec<(&'static str, Level)>,
    /// The keys of what a reader must be told before any hint, and whether before lessons too.
    pub notes: Vec<(&'static str, bool)>,
    /// Placeholders of the glossary, each with a noun under `name` that it stands for.
    pub nouns: Vec<(&'static str, &'static str)>,
}
