//! Editions: the count of the releases that changed what a seed gives.

use std::fmt;

use crate::error::{Fault, quote};
use crate::names::{fold, from_str};

/// The release whose puzzles a seed is expected to give.
///
/// It is a check, and never chooses a recipe: what has changed since an edition is refused in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edition(pub(crate) u8);

impl Edition {
    /// That of this release.
    pub const CURRENT: Edition = Edition(3);

    /// Every recipe is of this edition, or of a later one.
    pub(crate) const OLDEST_RECIPES: Edition = Edition(2);

    /// Since this one, a volume enters its seed, a dated book repeats no puzzle, and a day can go without.
    pub(crate) const SERIES: Edition = Edition(3);

    /// Its number in specs and records.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn read(typed: &str) -> Result<Edition, Fault> {
        let folded = fold(typed);
        let name = folded.trim_end_matches("edition");
        let spelt = (1..).zip(["first", "second", "third"]).find(|&(_, word)| word == name);
        let figures = ["st", "nd", "rd", "th"].iter().find_map(|end| name.strip_suffix(end));
        // Folding drops signs and points, which no edition has.
        let is_whole = !typed.contains(['-', '.', ',']);
        let number = spelt.map(|(number, _)| number).or(figures.unwrap_or(name).parse().ok());
        let current = Edition::CURRENT;
        match number.filter(|&number| is_whole && number > 0).map(Edition) {
            Some(edition) if edition <= current => Ok(edition),
            _ => Err(Fault::new(
                format!("there is no edition {}", quote(typed)),
                format!("this release is edition {current}; a later one needs a newer puzzlebook"),
            )),
        }
    }
}

from_str! {
    /// Reads a number, up to that of this release.
    Edition => Edition::read,
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edition_is_read_as_a_number_or_a_word_up_to_this_one() {
        for (typed, number) in [("1", 1), ("2nd", 2), ("Second Edition", 2), (" 3 ", 3)] {
            assert_eq!(Edition::read(typed), Ok(Edition(number)));
        }
        for typed in ["0", "-2", "0.2", "4", "2027", "latest", ""] {
            assert!(Edition::read(typed).is_err(), "{typed}");
        }
    }
}
