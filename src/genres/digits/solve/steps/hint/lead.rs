//! A hint as the solver finds it.

use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::HIDDEN_SINGLE;

/// Help that gives no digit away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leads {
    /// The digits on the page: the givens, and those of cages of one square.
    pub printed: Grid,
    /// The first move.
    pub start: Lead,
    /// The first place where only the puzzle's hardest level helps, unless `start` gets past it.
    pub stuck: Option<Lead>,
}

/// A way forward for a solver who has written digits and no pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead {
    /// All the digits by then.
    pub ink: Grid,
    /// The squares that are known by then to be part of a hidden piece.
    pub covered: Squares,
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
    /// The square that can be filled in the end, or covered.
    pub square: Square,
    /// All the techniques on the way there, but for a last single.
    pub techniques: Vec<Technique>,
}

/// What the moves rest on, where that is too many steps to list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Groundwork {
    None,
    Marks(Vec<Pencilled>),
    /// These techniques, wherever they apply.
    Techniques(Vec<Technique>),
}

/// What easier steps show of one square. It leaves two candidates or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pencilled {
    Only(Square, Digits),
    Not(Square, Digits),
}

/// A technique, and where to use it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub technique: Technique,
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
    House(HouseId, Square),
    /// By its noun in the wording.
    Clue(&'static str, Square),
    Pair(ClueKind, [Square; 2]),
    Hidden(Phrase),
}

#[cfg(test)]
impl Leads {
    pub fn leads(&self) -> impl Iterator<Item = &Lead> {
        std::iter::once(&self.start).chain(&self.stuck)
    }
}

impl Lead {
    /// Asks which digit has one place left, if it would ask for the place of a certain digit.
    pub fn withhold_digit(&mut self) {
        let singles = self.moves.iter_mut().filter(|each| each.technique == HIDDEN_SINGLE);
        singles.for_each(|single| single.digit = None);
    }

    /// Every square that its words can name, but for `latest`.
    pub fn named(&self) -> Squares {
        let mut named: Vec<Square> = self.narrows.into_iter().collect();
        if let Groundwork::Marks(marks) = &self.groundwork {
            named.extend(marks.iter().map(|mark| mark.parts().0));
        }
        for each in &self.moves {
            named.extend(&each.squares);
            named.extend(each.places.iter().flat_map(Place::squares));
        }
        named[..].into()
    }
}

impl Pencilled {
    pub fn parts(self) -> (Square, Digits) {
        let (Pencilled::Only(square, digits) | Pencilled::Not(square, digits)) = self;
        (square, digits)
    }
}

impl Place {
    pub fn each(squares: impl IntoIterator<Item = Square>) -> Vec<Place> {
        squares.into_iter().map(Place::Square).collect()
    }

    /// The squares that it is named by.
    pub fn squares(&self) -> &[Square] {
        match self {
            Place::Square(square) | Place::House(_, square) | Place::Clue(_, square) => {
                std::slice::from_ref(square)
            }
            Place::Pair(_, pair) => pair,
            Place::Hidden(_) => &[],
        }
    }
}
