//! The genres, each a folder, and the variants and kinds by which all else knows them.

mod binary;
mod board;
mod bridges;
#[cfg(not(test))]
mod digits;
#[cfg(test)]
pub mod digits;
mod hitori;
mod logic;
mod maze;
mod nonogram;
mod slitherlink;
mod star_battle;
mod tents;
mod train_tracks;
mod word_search;

mod course;
mod kind;
mod names;
mod variant;

pub use course::{Course, Lesson, Stage};
pub use kind::Kind;
pub use variant::Variant;

use crate::puzzle::Genre;

/// Gives the rules of digit grids their public names. Like the other genres' below, they read as the
/// cases of an enum, and can be matched like them.
macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        #[allow(non_upper_case_globals)]
        impl crate::genres::Variant {
            $($(#[$doc])* pub const $name: Self = Self(crate::genres::Registered::Digits($value));)*
        }
    };
}
use constants;

macro_rules! registry {
    ($($(#[$doc:meta])* $name:ident = $genre:path,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        enum Registered {
            Digits(digits::Rules),
            $($name,)*
        }

        impl Registered {
            const OTHERS: &[Registered] = &[$(Registered::$name),*];

            fn genre(&self) -> &dyn Genre {
                match self {
                    Registered::Digits(rules) => rules,
                    $(Registered::$name => &$genre,)*
                }
            }
        }

        #[allow(non_upper_case_globals)]
        impl Variant {
            $($(#[$doc])* pub const $name: Variant = Variant(Registered::$name);)*
        }
    };
}

registry! {
    /// As many 0s as 1s in each line, never three alike side by side, and no two lines the same.
    Binary = binary::LOGIC,
    /// As many stars in each row, column and region, none of which touch.
    StarBattle = star_battle::LOGIC,
    /// Clues give the runs of black squares in each line, and the answer is a picture.
    Nonogram = nonogram::LOGIC,
    /// A tent beside each tree, none touching, and so many in each line.
    Tents = tents::LOGIC,
    /// Shaded squares leave no number twice in a line, and the rest in one piece.
    Hitori = hitori::LOGIC,
    /// Straight bridges join all the islands, and a number counts an island's.
    Bridges = bridges::LOGIC,
    /// One loop, which takes so many sides of each numbered square.
    Slitherlink = slitherlink::LOGIC,
    /// One track between two ends, through so many squares of each line.
    TrainTracks = train_tracks::LOGIC,
    /// The words of a list are hidden in straight lines among letters.
    WordSearch = word_search::GENRE,
    /// One way leads between the walls, from a start to a finish.
    Maze = maze::GENRE,
}

impl Registered {
    fn all() -> impl Iterator<Item = Registered> {
        digits::Rules::all().map(Registered::Digits).chain(Registered::OTHERS.iter().copied())
    }

    fn of(genre: &dyn Genre) -> Option<Registered> {
        let rules = (genre as &dyn std::any::Any).downcast_ref().copied().map(Registered::Digits);
        // Each is a static with a field, and so has an address of its own.
        let is_it = |other: &Registered| std::ptr::addr_eq(other.genre(), genre);
        rules.or_else(|| Registered::OTHERS.iter().copied().find(is_it))
    }
}
