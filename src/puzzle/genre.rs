//! What a genre must tell of one of its variants, before any puzzle exists.

use super::Operator;
use std::any::Any;
use std::sync::Arc;

use super::{
    Aside, Edition, Example, Level, Marking, Need, Node, Options, Problem, Rating, Solution,
    Symbols, Symmetry, Topic, Vocabulary,
};
use crate::error::Fault;
use crate::motifs::Motif;
use crate::random::Random;
use crate::word_lists::Listing;

/// Each variant is a value of such a type: the rules of a digit grid, a logic puzzle's table, or its own.
///
/// The methods with a body are about options that most genres lack.
pub trait Genre: Any {
    /// The name in specs, records and the wording.
    fn name(&self) -> String;

    /// Other names that people use for it.
    fn aliases(&self) -> &'static [&'static str];

    /// That in which its recipe last changed. It names the random stream, so raising it renews
    /// every seed's puzzles, and refuses the specs that expect the earlier ones.
    fn edition(&self) -> Edition;

    fn default_size(&self) -> u8;

    /// The same where that depends on what else is asked.
    fn usual_size(&self, _level: Level, _is_shaped: bool) -> u8 {
        self.default_size()
    }

    /// None if the size is not on offer.
    fn levels(&self, size: u8) -> &'static [Level];

    /// Its techniques by name, the simplest first. One that is not deduced has none.
    fn techniques(&self) -> Vec<(&'static str, Level)> {
        Vec::new()
    }

    /// Whether it is solved by reasoning, and not by looking.
    fn is_deduced(&self) -> bool {
        true
    }

    /// One of its puzzles with no givens or clues, to measure. `rows` are those of an oblong one.
    fn blank(&self, size: u8, rows: Option<u8>, form: u8) -> Arc<dyn Problem>;

    /// The most digits or symbols that its squares take.
    fn digits(&self, _size: u8) -> u8 {
        Marking::VALUES
    }

    fn squares(&self, size: u8) -> usize {
        usize::from(size).pow(2)
    }

    /// One try at a puzzle, which must add to the [work](super::add_work) that is done.
    /// One that `is_repeat` knows need not be proved.
    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss>;

    /// Why no try can succeed with a picture or a list of words, where that shows without trying.
    fn obstacle(&self, _options: &Options) -> Option<Obstacle> {
        None
    }

    /// Its own keys in a record.
    fn keys(&self) -> Vec<&'static str>;

    /// Reads a record's size, givens and own keys.
    fn read(&self, record: Node) -> Result<Arc<dyn Problem>, Fault>;

    /// The most letters in its play code, as measured, where that is far from what most genres have.
    fn longest_code(&self, _squares: usize) -> Option<usize> {
        None
    }

    /// Whether a grid of digits is all there is to it.
    fn is_bare(&self) -> bool {
        false
    }

    /// Reads a symbol for each place of a square lattice. Only a bare variant is asked.
    fn read_line(&self, _symbols: &[char]) -> Result<Arc<dyn Problem>, Fault> {
        Err(Fault::new(
            format!("a {} puzzle is more than a line", self.name()),
            "use a JSON record",
        ))
    }

    /// A small solved figure for each of its rules, with no other operator if it is given a `sign`.
    fn examples(&self, sign: Option<Operator>) -> Vec<Example>;

    /// A whole puzzle that is in no book, to show what they look like.
    fn specimen(&self, size: u8) -> Option<Example>;

    /// What a book with such puzzles teaches, in the order of the ladder.
    fn syllabus(&self, _need: Need) -> Vec<Topic> {
        Vec::new()
    }

    /// What such a book has to say besides.
    fn aside(&self, _size: u8, _level: Level) -> Option<Aside> {
        None
    }

    fn vocabulary(&self, _size: u8) -> Vocabulary {
        Vocabulary { techniques: self.techniques(), ..Vocabulary::default() }
    }

    /// What the keys of its reminder, rules and example start with, where it has several forms of those.
    fn wording(&self, _form: u8, _sign: Option<Operator>) -> &'static str {
        ""
    }

    /// Whether it is a grid of digits, whose solver pencils in candidates, of which a book's general advice then speaks.
    fn is_digit_grid(&self) -> bool {
        false
    }

    /// The minutes that a practised solver takes for a score, where that has been fitted to people's times.
    fn pace(&self, _size: u8) -> Option<fn(u32) -> u32> {
        None
    }

    /// What its solver marks, if that is not digits.
    fn marking(&self) -> Option<Marking> {
        None
    }

    /// What is printed where a book asks for some symbols, or by default for digits.
    fn signs(&self, symbols: Symbols) -> Symbols {
        symbols
    }

    /// Why no other symbols can stand for its digits.
    fn need_of_numbers(&self) -> Option<&'static str> {
        None
    }

    /// Whether a size that is on offer also comes with so many rows.
    fn takes_rows(&self, _size: u8, _rows: u8) -> bool {
        false
    }

    /// The levels that it then comes in; none if it does not.
    fn oblong_levels(&self, size: u8, rows: u8) -> &'static [Level] {
        if self.takes_rows(size, rows) { self.levels(size) } else { &[] }
    }

    /// Whether an oblong is no strip, and has as many rows as some square that is on offer.
    fn is_like_a_square(&self, size: u8, rows: u8) -> bool {
        2 * u16::from(size.max(rows)) <= 3 * u16::from(size.min(rows))
            && !self.levels(rows).is_empty()
    }

    /// Its usual symmetry, if one can be chosen.
    fn symmetry(&self) -> Option<Symmetry> {
        None
    }

    fn takes_symmetry(&self, _size: u8, symmetry: Symmetry) -> bool {
        symmetry == Symmetry::None
    }

    fn has_givens(&self, _level: Level) -> bool {
        true
    }

    /// The stars that each house can have, the usual number first.
    fn stars(&self, _size: u8, _level: Level) -> &'static [u8] {
        &[]
    }

    /// Whether its answer is a picture.
    fn has_pictures(&self) -> bool {
        false
    }

    /// Whether its grid can have the shape of one.
    fn has_shapes(&self) -> bool {
        false
    }

    /// Those that its puzzles are cut from, where so much is asked.
    fn pictures(&self, options: &Options) -> Vec<Motif> {
        let side = options.shorter_side();
        let is_any = self.has_pictures() && options.pictures.is_empty();
        let all = if is_any { Motif::built_in() } else { &options.pictures };
        all.iter().filter(|motif| motif.least_side() <= side.into()).cloned().collect()
    }

    /// Whether each puzzle comes with a list of words.
    fn has_words(&self) -> bool {
        false
    }

    /// Those of the lists that are asked for which its puzzles can have.
    fn listings(&self, _options: &Options) -> Vec<Listing> {
        Vec::new()
    }

    fn has_operators(&self) -> bool {
        false
    }

    fn has_cages(&self) -> bool {
        false
    }

    /// Whether it has cages inside boxes or regions, and no grey that tinting them would hide.
    fn can_tint_cages(&self) -> bool {
        false
    }
}

/// A new puzzle, proved and rated.
pub type Made = (Arc<dyn Problem>, Solution, Rating);

/// What stands in the way of a puzzle: the spec's key to blame, and the fault.
pub type Obstacle = (&'static str, Fault);

/// Why a try ended without a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It did not so much as fill its grid.
    NoGrid,
    /// It missed the level or a standard.
    Standard,
    /// The search did not agree with the techniques, which is a fault of ours.
    Unconfirmed,
    /// The caller has the puzzle already.
    Repeat,
}
