//! What a genre must tell of one of its variants, before any puzzle exists.

use std::any::Any;
use std::sync::Arc;

use super::{
    Edition, Example, Level, Node, Options, Problem, Rating, Shape, Solution, Symbols, Symmetry,
};
use crate::error::Fault;
use crate::random::Random;

/// A genre is a type whose values are its variants. Most have just one.
///
/// The methods with a body are about options that most genres lack.
pub trait Genre: Any {
    /// Those that are offered by name.
    fn all() -> Vec<Self>
    where
        Self: Sized;

    /// The name in specs, records and the wording.
    fn name(&self) -> String;

    /// Other names that people use for it.
    fn aliases(&self) -> &'static [&'static str];

    /// That in which its recipe last changed. It names the random stream, so raising it renews
    /// every seed's puzzles, and refuses the specs that expect the earlier ones.
    fn edition(&self) -> Edition;

    fn default_size(&self) -> u8;

    /// None if the size is not on offer.
    fn levels(&self, size: u8) -> &'static [Level];

    /// Its techniques by name, the simplest first. A genre whose levels are not earned by them has none.
    fn techniques(&self) -> Vec<(&'static str, Level)>;

    /// The most digits or symbols that its squares take.
    fn digits(&self, size: u8) -> u8;

    fn squares(&self, size: u8) -> usize;

    /// The room that its puzzles take. `rows` are those of an oblong one.
    fn shape(&self, size: u8, rows: Option<u8>, symbols: &Symbols) -> Shape;

    /// One try at a puzzle, which must add to the [work](super::add_work) that is done.
    /// One that `is_repeat` knows need not be proved.
    fn make(
        &self,
        options: &Options,
        random: &mut Random,
        is_repeat: &mut dyn FnMut(&dyn Problem) -> bool,
    ) -> Result<Made, Miss>;

    /// Its own keys in a record.
    fn keys(&self) -> Vec<&'static str>;

    /// Reads a record's size, givens and own keys.
    fn read(&self, record: Node) -> Result<Arc<dyn Problem>, Fault>;

    /// Reads a symbol for each place of a square lattice. Only a variant without keys is asked.
    fn read_line(&self, _symbols: &[char]) -> Result<Arc<dyn Problem>, Fault> {
        Err(Fault::new(format!("a {} is more than a line", self.name()), "use a JSON record"))
    }

    /// A small solved figure for each of its rules, with no operator but + if `adds_only`.
    fn examples(&self, adds_only: bool) -> Vec<Example>;

    /// A whole puzzle that is in no book, to show what they look like.
    fn specimen(&self, size: u8) -> Option<Example>;

    /// Why no other symbols can stand for its digits.
    fn need_of_numbers(&self) -> Option<&'static str> {
        None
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
