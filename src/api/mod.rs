//! The public types, which show the inner modules' work and hide their layout.

/// `Debug` for a type that is too large to show, by a few of its figures.
macro_rules! debug_briefly {
    ($type:ident $(<$life:lifetime>)? $(, |$it:ident| $($name:ident: $value:expr),+)?) => {
        impl std::fmt::Debug for $type $(<$life>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $(let $it = self;)?
                f.debug_struct(stringify!($type))
                    $($(.field(stringify!($name), &$value))+)?
                    .finish_non_exhaustive()
            }
        }
    };
}

mod book;
mod book_plan;
mod choices;
mod figures;
mod kept_book;
mod pages;
mod picture_names;
mod pictures;
mod plan;
mod play;
mod preset;
mod puzzle;
mod puzzle_file;
mod puzzle_set;
mod report;

mod specimen;
#[cfg(test)]
mod tests;
mod walkthrough;

pub use crate::typeset::Label;
pub use book::Book;
pub use choices::WordTheme;
pub use figures::Figures;
pub use kept_book::KeptBook;
pub use pages::{Heading, Pages};
pub use picture_names::NamePattern;
pub use pictures::{Picture, PictureStyle, Pictures};
pub use plan::Plan;
pub use play::{Board, Game, daily_puzzles, linked_codes};
pub use preset::Preset;
pub use puzzle::{GradedPuzzle, Puzzle, Verdict, generate, generate_distinct};
pub use puzzle_file::PuzzleFile;
pub use puzzle_set::PuzzleSet;
pub use specimen::Specimen;
pub use walkthrough::Walkthrough;
