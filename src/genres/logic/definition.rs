//! What a logic genre must give.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Claim, Counts, Marks, NO, Pen, Place, Rectangle, Technique, YES};
use crate::error::Fault;
use crate::puzzle::{Fields, Grid, Level, Marking, Node, Options, Phrase, Segment, Shape, Symbols};
use crate::random::Random;

type Boxed = Arc<dyn LogicBoard>;

pub fn boxed(board: impl LogicBoard) -> Boxed {
    Arc::new(board)
}

/// All that is true of a genre before any puzzle exists.
pub struct Logic {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub usual_size: u8,
    /// None at a size that is not made.
    pub levels: fn(u8) -> &'static [Level],
    /// The longest side that is read.
    pub longest: usize,
    /// Its own in a record.
    pub keys: &'static [&'static str],
    /// `None` if its yes and its no are both written, as digits.
    pub marking: Option<Marking>,
    /// The easiest first.
    pub ladder: &'static [Technique],
    /// The record of the small puzzle that shows its rules, and the squares that its note speaks of.
    pub example: (&'static str, &'static [usize]),
    pub extras: Extras,
    /// One of its boards with no clues, in a [form](crate::puzzle::Problem::form).
    pub blank: fn(Rectangle, u8) -> Boxed,
    /// One try at a puzzle. Its level is checked afterwards, and it is proved.
    pub make: fn(&Options, &mut Random) -> Option<super::Draft>,
    pub read: fn(Node, Rectangle) -> Result<Boxed, Fault>,
}

/// The options that a genre takes besides its size and level.
pub struct Extras {
    pub is_oblong: bool,
    pub has_symmetry: bool,
    pub has_givens: bool,
    pub has_pictures: bool,
    pub stars: fn(u8, Level) -> &'static [u8],
    /// What the keys of its rules start with, in a form that is not the usual one.
    pub other_wording: &'static str,
}

impl Logic {
    pub const PLAIN: Extras = Extras {
        is_oblong: true,
        has_symmetry: false,
        has_givens: false,
        has_pictures: false,
        stars: |_, _| &[],
        other_wording: "",
    };
}

/// Marks that break a rule together which is no count, such as that of one loop.
pub struct Clash {
    /// No solution has them all.
    pub places: Vec<usize>,
    /// Of its text under `broken` in the wording.
    pub key: &'static str,
    /// What that text names, if not the square of the first place.
    pub place: Option<Place>,
}

impl Clash {
    pub fn new(key: &'static str, places: Vec<usize>) -> Clash {
        Clash { places, key, place: None }
    }
}

/// One puzzle's clues. Its places are its squares, and then any lines.
pub trait LogicBoard: Any + Debug + Send + Sync + RefUnwindSafe {
    fn logic(&self) -> &'static Logic;

    fn grid(&self) -> Rectangle;

    /// A value for each place. A square that takes no mark is a no.
    fn givens(&self) -> Grid;

    /// Its rules, as far as they are counts.
    fn counts(&self) -> Counts;

    /// The same for the search, if it needs others.
    fn counts_to_search(&self) -> Option<Counts> {
        None
    }

    /// What else a mark breaks, which must be among the clash's places. With the counts, this
    /// decides what is a solution.
    fn clash(&self, _marks: &Marks, _claim: Claim) -> Option<Clash> {
        None
    }

    /// The same for a player, where the search has counts instead.
    fn mistake(&self, marks: &Marks, claim: Claim) -> Option<Clash> {
        self.clash(marks, claim)
    }

    /// What a chain may start from. Its result is the opposite.
    fn suppositions(&self) -> &'static [u8] {
        &[YES, NO]
    }

    /// A sign for each square of its record's `solution`, or without one of its `givens`.
    fn signs(&self, solution: Option<&Grid>) -> Vec<char>;

    /// Adds its own keys to its record, alike for every way of listing the same clues.
    fn write(&self, _record: &mut Fields) {}

    fn form(&self) -> u8 {
        0
    }

    fn picture(&self) -> Option<&str> {
        None
    }

    fn shape(&self, symbols: &Symbols) -> Shape;

    /// Its grid, its clues, and every yes that the pen shows.
    fn draw(&self, pen: &mut Pen);

    /// Where a place past its squares lies.
    fn segment(&self, _place: usize) -> Option<Segment> {
        None
    }

    /// A square's clues, for a player who cannot see them.
    fn clues(&self, square: usize) -> Vec<Phrase>;
}
