//! A variant of any genre. Only the rules of digit grids combine.

use std::sync::LazyLock;

use super::Registered::{self, Digits};
use super::digits::Rules;
use crate::error::Fault;
use crate::puzzle::{Edition, Genre, Level, Puzzle};
use crate::sorting::Sortable;

/// The rules of a puzzle: one rule, or any combination that makes sense.
///
/// Each rule and each featured combination is a constant. Any is read and displayed as names joined
/// by `+`.
///
/// ```
/// use puzzlebook::Variant;
///
/// let variant: Variant = "Kropki + X".parse()?;
/// assert_eq!(variant.to_string(), "diagonal+kropki");
/// assert!(variant.parts().eq([Variant::Diagonal, Variant::Kropki]));
/// assert_eq!("x + killer".parse::<Variant>()?, Variant::KillerDiagonal);
/// assert!("jigsaw+samurai".parse::<Variant>().is_err());
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(pub(super) Registered);

impl Default for Variant {
    /// A classic sudoku.
    fn default() -> Variant {
        Variant::Classic
    }
}

impl Variant {
    /// Every rule by itself, and then the featured combinations.
    pub fn all() -> impl Iterator<Item = Variant> + Clone {
        static ALL: LazyLock<Vec<Variant>> = LazyLock::new(|| {
            let mut all = Vec::from_iter(Registered::all().map(Variant));
            all.order_by_key(|variant| variant.is_combination());
            all
        });
        ALL.iter().copied()
    }

    /// The name in specs and records.
    pub fn name(self) -> String {
        self.genre().name()
    }

    /// The edition in which its recipe last changed, which is that of its records.
    pub fn edition(self) -> Edition {
        self.genre().edition()
    }

    /// Each of its rules, in the order of the variant table.
    pub fn parts(self) -> impl Iterator<Item = Variant> + Clone {
        let rules = self.rules().map(|rules| Vec::from_iter(rules.parts().map(Variant::from)));
        rules.unwrap_or(vec![self]).into_iter()
    }

    /// The size when a request names none.
    pub fn default_size(self) -> u8 {
        self.genre().default_size()
    }

    /// The same at a level, and with or without a shape. Only a maze's depends on those.
    pub fn usual_size(self, level: Level, is_shaped: bool) -> u8 {
        self.genre().usual_size(level, is_shaped)
    }

    /// The sizes that it comes in: a sudoku's digits, or else the columns.
    pub fn sizes(self) -> impl Iterator<Item = u8> + Clone {
        (1..=u8::MAX).filter(move |&size| !self.levels(size).is_empty())
    }

    /// The levels that it comes in at a size; none if the size is not on offer.
    pub fn levels(self, size: u8) -> &'static [Level] {
        self.genre().levels(size)
    }

    /// Whether a grid of digits is all there is to such a puzzle, so that one line can hold it.
    pub fn is_bare(self) -> bool {
        self.genre().is_bare()
    }

    /// Whether its answer is a picture, which [can be chosen](crate::Request::with_pictures).
    pub fn has_pictures(self) -> bool {
        self.genre().has_pictures()
    }

    /// Whether its grid can be [given a shape](crate::Request::with_shapes).
    pub fn has_shapes(self) -> bool {
        self.genre().has_shapes()
    }

    /// Whether it hides words, which [can be chosen](crate::Request::with_words).
    pub fn has_words(self) -> bool {
        self.genre().has_words()
    }

    pub(crate) fn genre(&self) -> &dyn Genre {
        self.0.genre()
    }

    /// Each rule by itself.
    pub(crate) fn singles() -> impl Iterator<Item = Variant> + Clone {
        Variant::all().filter(|variant| !variant.is_combination())
    }

    pub(crate) fn rules(self) -> Option<Rules> {
        if let Digits(rules) = self.0 { Some(rules) } else { None }
    }

    pub(crate) fn is_combination(self) -> bool {
        self.rules().is_some_and(Rules::is_combination)
    }

    /// Whether it is a board, to which the other rules of a combination add.
    pub(crate) fn is_board(self) -> bool {
        self.rules().is_some_and(Rules::is_board)
    }

    /// Both together, unless two of their rules cannot share a grid.
    pub(crate) fn with(self, other: Variant) -> Result<Variant, Fault> {
        match (self.rules(), other.rules()) {
            (Some(own), Some(others)) => own.with(others).map(Variant::from),
            _ if self == other => Ok(self),
            _ => Err(Fault::new(
                format!("{self} and {other} cannot be combined: only the rules of a sudoku can"),
                "take one of the two out",
            )),
        }
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Variant {
        Variant(Digits(rules))
    }
}

impl Puzzle {
    pub fn variant(&self) -> Variant {
        Variant(Registered::of(self.genre()).expect("every genre is in the registry"))
    }
}
