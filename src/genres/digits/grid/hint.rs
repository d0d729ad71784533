//! Hints, as the solver finds them and a book prints them.

use super::{ClueKind, Digits, House, Squares};
use crate::puzzle::{Grid, Square};

/// Help that gives no digit away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The digits on the page: the givens, and those of cages of one square.
    pub printed: Grid,
    /// The first move.
    pub start: Nudge,
    /// The first place where only the puzzle's hardest level helps, unless `start` gets past it.
    pub stuck: Option<Nudge>,
}

/// A way forward for a solver who has written digits and no pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    /// All the digits by then.
    pub ink: Grid,
    /// The squares that are known by then to be part of a ship.
    pub afloat: Squares,
    /// One of the last squares to be filled by then.
    pub latest: Option<Square>,
    pub groundwork: Groundwork,
    /// At least one, in order. With the groundwork they need nothing else.
    pub moves: Vec<Move>,
    /// The hardest of them, by its place.
    pub key: usize,
    /// If they stop short of `square`, one from which they take a candidate.
    pub narrows: Option<Square>,
    /// The squares where the hardest move is to be seen.
    pub look: Squares,
    /// The square that can be filled in the end, or marked as ship.
    pub square: Square,
    /// The names of all the techniques on the way there, but for a last single.
    pub techniques: Vec<&'static str>,
}

/// What the moves rest on, where that is too many steps to list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Groundwork {
    None,
    Marks(Vec<Mark>),
    /// These techniques, wherever they apply.
    Techniques(Vec<&'static str>),
}

/// What easier steps show of one square. It leaves two candidates or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Only(Square, Digits),
    Not(Square, Digits),
}

/// A technique, and where to use it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub technique: &'static str,
    /// The digit to follow.
    pub digit: Option<u8>,
    /// All of one kind.
    pub places: Vec<Place>,
    /// The squares that a total of several houses tells about.
    pub squares: Vec<Square>,
}

/// Something on the page. The squares that name it are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Square(Square),
    House(House, Square),
    Clue(ClueKind, Square),
    Thermometer(Square),
    Pair(ClueKind, [Square; 2]),
    /// By its length, and the digits that it is listed with.
    Ship(usize, Option<Vec<u8>>),
}

impl Hint {
    pub fn nudges(&self) -> impl Iterator<Item = &Nudge> {
        std::iter::once(&self.start).chain(&self.stuck)
    }

    /// How many squares the solver has filled by the time of a nudge.
    pub fn filled_by(&self, nudge: &Nudge) -> usize {
        nudge.ink.filled().count() - self.printed.filled().count()
    }
}

impl Nudge {
    /// Asks which digit has one place left, if it would ask for the place of a certain digit.
    pub fn withhold_digit(&mut self) {
        let singles = self.moves.iter_mut().filter(|each| each.technique == "hidden-single");
        singles.for_each(|single| single.digit = None);
    }

    /// Every square that its words can name, but for `latest`.
    pub fn named(&self) -> Squares {
        let mut named: Vec<Square> = self.narrows.into_iter().collect();
        if let Groundwork::Marks(marks) = &self.groundwork {
            named
                .extend(marks.iter().map(|&(Mark::Only(square, _) | Mark::Not(square, _))| square));
        }
        for each in &self.moves {
            named.extend(&each.squares);
            named.extend(each.places.iter().flat_map(Place::squares));
        }
        named[..].into()
    }
}

impl Place {
    /// The squares that it is named by.
    pub fn squares(&self) -> &[Square] {
        match self {
            Place::Square(square)
            | Place::House(_, square)
            | Place::Clue(_, square)
            | Place::Thermometer(square) => std::slice::from_ref(square),
            Place::Pair(_, pair) => pair,
            Place::Ship(..) => &[],
        }
    }
}
