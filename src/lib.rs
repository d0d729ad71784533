//! Print-ready books of graded sudoku variants and calcudoku.
//!
//! # A book from a spec
//!
//! A [`Spec`] is the TOML that the `puzzlebook` command reads. [`Book::build`] turns it into PDF
//! bytes and a puzzle file, and [`Plan`] tells its page count without making a puzzle.
//!
//! ```
//! use puzzlebook::{Book, Spec, Workers};
//!
//! let spec = Spec::parse(
//!     r#"
//!     title = "Winter Puzzles"
//!     seed = 2026
//!
//!     [[section]]
//!     variant = "killer"
//!     level = ["easy", "hard"]
//!     count = 2
//!     "#,
//! )?;
//! let book = Book::build(&spec, &Workers::per_core()?)?;
//! assert_eq!(book.puzzles().len(), 4);
//! assert!(book.pdf().starts_with(b"%PDF-"));
//! # Ok::<(), puzzlebook::Error>(())
//! ```
//!
//! # Making one puzzle
//!
//! A [`Request`] names a kind of puzzle. With a [`Seed`] and an index it always gives the same one.
//!
//! ```
//! use puzzlebook::{Level, Request, Seed, Variant, generate};
//!
//! let request = Request::new(Variant::Thermo, 9, Level::Hard)?;
//! let puzzle = generate(&request, &Seed::new("my seed"), 0)?;
//! assert_eq!(puzzle.level(), Some(Level::Hard));
//! println!("{}", puzzle.to_record());
//! # Ok::<(), puzzlebook::Error>(())
//! ```
//!
//! # Grading one puzzle
//!
//! A [`Puzzle`] is read from a line of squares or a JSON record, and a [`PuzzleFile`] holds many.
//!
//! ```
//! use puzzlebook::{Level, Puzzle, Verdict};
//!
//! let line = ".8.19..4...1..8..2647..5.1....6..4.1.198.372.7.6..4....7.5..9633..4..2...6..79.5.";
//! match line.parse::<Puzzle>()?.grade() {
//!     Verdict::Unique(graded) => assert_eq!(graded.level(), Some(Level::Easy)),
//!     unsound => panic!("it has {unsound}"),
//! }
//! # Ok::<(), puzzlebook::Error>(())
//! ```

#![warn(missing_docs, unnameable_types)]

mod api;
mod book;
mod canvas;
mod date;
mod design;
mod error;
mod export;
mod files;
mod generate;
mod limits;
mod names;
mod puzzle;
mod solve;
mod spec;
mod typeset;
mod workers;

pub use api::{
    Book, GradedPuzzle, Picture, PictureStyle, Pictures, Plan, Puzzle, PuzzleFile, Verdict,
    generate, generate_distinct,
};
pub use date::Date;
pub use error::{Error, ErrorKind, Fault};
pub use generate::{NotOffered, Request, Seed, Symmetry};
pub use puzzle::{Level, Operator, Variant};
pub use spec::Spec;
pub use workers::Workers;

/// Every word that a book prints, as TOML with comments. A spec's `[wording]` replaces any of it.
pub const DEFAULT_WORDING: &str = design::WORDING;
