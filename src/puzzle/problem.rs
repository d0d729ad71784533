//! What a genre must tell of one of its puzzles.

use super::Operator;
use std::any::Any;
use std::fmt::Debug;
use std::hash::Hasher;
use std::panic::RefUnwindSafe;

use super::{
    Fields, Genre, Grid, Level, Marking, Phrase, Segment, Shape, Square, Symbols, Tutor, say,
};
use crate::canvas::{Fonts, Page, Paint, Point, Rect, Size, Style};
use crate::word_lists::WordList;

/// A board with its givens and clues. It is well formed, and may have any number of solutions.
pub trait Problem: Any + Debug + Send + Sync + RefUnwindSafe {
    fn genre(&self) -> &dyn Genre;

    fn equals(&self, other: &dyn Any) -> bool;

    /// Its size as a spec gives it, and its rows if it is oblong.
    fn size(&self) -> (u8, Option<u8>);

    /// What else its room or its rules depend on, as its genre counts that. The usual one is 0.
    fn form(&self) -> u8 {
        0
    }

    /// How many digits or symbols its squares take.
    fn digits(&self) -> u8 {
        Marking::VALUES
    }

    fn givens(&self) -> &Grid;

    /// A square's row and column, from 0.
    fn position(&self, square: Square) -> (usize, usize);

    /// Where a place lies that is a line.
    fn segment(&self, _place: Square) -> Option<Segment> {
        None
    }

    /// What such a place is called.
    fn line_name(&self, _place: Square) -> Option<Phrase> {
        None
    }

    /// The name of the picture that its answer shows.
    fn picture(&self) -> Option<&str> {
        None
    }

    /// The words that it hides.
    fn list(&self) -> Option<&WordList> {
        None
    }

    /// What it is about, which a book should not have twice while there are others.
    fn subject(&self) -> Option<&str> {
        self.picture()
    }

    /// A solution as a record holds it.
    fn rows(&self, grid: &Grid) -> Vec<String>;

    /// The same for what its grid gives.
    fn given_rows(&self) -> Vec<String> {
        self.rows(self.givens())
    }

    /// Adds its own keys to its record.
    fn write(&self, solution: &Solution, record: &mut Fields);

    /// Hashes all but its givens, alike for every way of listing the same clues.
    fn hash_clues(&self, state: &mut dyn Hasher);

    /// Solves and rates it, trusting nothing about it.
    fn grade(&self) -> Result<(Solution, Rating), Unsound>;

    /// Whether the techniques up to a level cannot finish it without this one.
    fn needs(&self, _technique: &str, _level: Level) -> bool {
        false
    }

    /// The one that it ever uses, if it has operators to choose among: see [`Operator::only`].
    fn only_sign(&self) -> Option<Operator> {
        None
    }

    fn shape(&self, symbols: &Symbols) -> Shape;

    /// Draws it with its top left corner at the origin, in the size that its shape gives.
    fn draw(&self, look: &Look, fonts: &Fonts, style: &Style, square: f32) -> Page;

    fn screen(&self, fonts: &Fonts, style: &Style, square: f32) -> Screen;

    fn tutor(&self) -> &dyn Tutor;
}

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub grid: Grid,
    /// The squares of each thing that was hidden, such as a ship, in the order that the puzzle lists them.
    pub groups: Vec<Vec<Square>>,
}

impl From<Grid> for Solution {
    fn from(grid: Grid) -> Solution {
        Solution { grid, groups: Vec::new() }
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// `None` where the ladder of techniques does not finish the puzzle.
    pub level: Option<Level>,
    /// Rises with the time that a person needs.
    pub score: u32,
    /// How often each technique was used, by name, the simplest first.
    pub techniques: Vec<(&'static str, u32)>,
}

/// Why a puzzle cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsound {
    /// With the contradiction, where counting finds one.
    NoSolution(Option<Phrase>),
    /// With a square in which two of them differ.
    ManySolutions(Square),
    /// The search ran out of its budget.
    Undecided,
}

impl Unsound {
    /// What the puzzle has, such as "no solution".
    pub fn phrase(&self) -> Phrase {
        match self.clone() {
            Unsound::NoSolution(None) => say!("verdict.none"),
            Unsound::NoSolution(Some(reason)) => say!("verdict.contradiction", reason),
            Unsound::ManySolutions(square) => say!("verdict.several", square),
            Unsound::Undecided => say!("verdict.unknown"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum View<'a> {
    Puzzle,
    /// Solved, and without what stands outside the grid.
    Answer(&'a Solution),
    /// Solved, with all its clues.
    Example(&'a Solution),
}

impl<'a> View<'a> {
    pub fn solution(self) -> Option<&'a Solution> {
        match self {
            View::Puzzle => None,
            View::Answer(solution) | View::Example(solution) => Some(solution),
        }
    }

    /// What becomes of a puzzle's shape in this view.
    pub fn of(self, shape: Shape) -> Shape {
        match self {
            View::Puzzle => shape,
            View::Answer(_) => shape.solved(),
            View::Example(_) => shape.without_legend(),
        }
    }
}

/// How a puzzle is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    pub view: View<'a>,
    pub symbols: &'a Symbols,
    pub tinted_cages: bool,
    /// Squares that are picked out, and their paint.
    pub shaded: (&'a [Square], Paint),
    /// Squares that have just been found, which stand out. An empty one gets a question mark.
    pub marked: &'a [Square],
    /// Whether it is part-way solved, and so shows a solver's dots and crosses.
    pub is_working: bool,
}

impl<'a> Look<'a> {
    pub fn new(view: View<'a>, symbols: &'a Symbols) -> Look<'a> {
        let shaded = (&[][..], Paint::WHITE);
        Look { view, symbols, tinted_cages: false, shaded, marked: &[], is_working: false }
    }
}

/// A figure to play on: the grid and its clues, and where a screen must put digits and pencil marks.
pub struct Screen {
    /// It has no digit, not even a given. It does have the givens of a puzzle that is marked.
    pub art: Page,
    pub size: Size,
    /// The top left corner of the grid.
    pub corner: Point,
    /// The height of a digit's figure, and how far below the middle of its square it stands.
    pub digit: (f32, f32),
    /// The part of a square that is free for pencil marks.
    pub notes: Rect,
}
