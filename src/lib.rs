//! Print-ready books of sudoku, logic puzzles, word searches and mazes.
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
//! # Building in stages
//!
//! [`Book::build`] is four stages, which can be taken one at a time: a [`Plan`], its [`PuzzleSet`],
//! their [`Pages`], and the bytes of a [`Book`]. Only the second is slow, and its puzzles serve any
//! plan that differs only in its look. Files can come from any [`Storage`].
//!
//! ```
//! use puzzlebook::{MemoryStorage, Plan, Spec, Workers};
//!
//! let text = r#"
//!     wording.file = "german.toml"
//!     section = [{ variant = "thermo", level = "easy", count = 4 }]
//! "#;
//! let files = MemoryStorage::default()
//!     .with_file("book.toml", text)
//!     .with_file("german.toml", r#"level.easy = "Leicht""#);
//! let (spec, workers) = (Spec::open_in(files, "book.toml")?, Workers::per_core()?);
//! let puzzles = Plan::new(&spec, &workers)?.make_puzzles(&workers)?;
//!
//! let smaller = Plan::new(&spec.with_paper("a5")?, &workers)?;
//! let pages = smaller.set(&puzzles, &workers)?;
//! assert!(pages.page(1).is_some_and(|page| page.to_svg().contains("Leicht")));
//! assert_eq!(pages.to_book(&workers)?.seed(), puzzles.seed());
//! # Ok::<(), puzzlebook::Error>(())
//! ```
//!
//! [`Workers`] report the progress of each stage, and can give it up.
//!
//! ```
//! use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
//! use puzzlebook::{Book, ErrorKind, Spec, Workers};
//!
//! static STOP: AtomicBool = AtomicBool::new(false);
//! let workers = Workers::per_core()?
//!     .with_progress(|done, _total| STOP.store(done >= 3, Relaxed))
//!     .with_cancel(|| STOP.load(Relaxed));
//! let spec = Spec::parse(r#"section = [{ variant = "classic", level = "easy", count = 900 }]"#)?;
//! assert_eq!(Book::build(&spec, &workers).unwrap_err().kind(), ErrorKind::Cancelled);
//! # Ok::<(), puzzlebook::Error>(())
//! ```
//!
//! A [`KeptBook`] fixes a book's puzzles, so that no later edit or release changes them.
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
mod arrays;
mod bits;
mod book;
mod canvas;
mod date;
mod design;
mod error;
mod export;
mod files;
mod game;
mod generate;
mod genres;
mod keys;
mod limits;
mod motifs;
mod names;
mod puzzle;
mod random;
mod sorting;
mod spec;
mod storage;
mod typeset;
mod word_lists;
mod words;
mod workers;

pub use crate::words::Language;
pub use api::{
    Book, Figures, GradedPuzzle, Heading, KeptBook, Label, NamePattern, Pages, Picture,
    PictureStyle, Pictures, Plan, Preset, Puzzle, PuzzleFile, PuzzleSet, Specimen, Verdict,
    Walkthrough, WordTheme, generate, generate_distinct,
};
pub use date::Date;
pub use error::{Error, ErrorKind, Fault, Remedy, printable};
pub use export::seal::Seal;
pub use generate::{GivenCount, GridSize, NotOffered, Request, Seed};
pub use genres::Variant;
pub use keys::{Absent, Choice, Form, Key};
pub use puzzle::{Edition, Level, Operator, Symmetry};
pub use spec::{Change, ClassList, Needed, Spec};
pub use storage::{DiskStorage, MemoryStorage, Storage};
pub use typeset::Side;
pub use workers::Workers;

/// Playing a puzzle on a screen: its board, a player's mistakes, and hints.
pub mod play {
    pub use crate::api::{Board, Game, daily_puzzles, linked_codes};
    pub use crate::game::{Advice, Candidates, Cell, Mistake, Review};
    pub use crate::puzzle::{Entry, Mark, Marking, Sign};
}

/// Every word that a book prints in English, as TOML with comments. A spec's `[wording]` replaces any of it.
pub const DEFAULT_WORDING: &str = Language::ENGLISH.wording();

/// The built-in themes, the default first: each one's name, and its file as TOML with comments.
pub const THEMES: &[(&str, &str)] = &design::theme::THEMES;
