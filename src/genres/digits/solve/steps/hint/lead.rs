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
    /// The first place after it where only the hardest level that is still needed helps.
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
    /// At least one. Those that take more for granted come later.
    pub accounts: Vec<Account>,
    /// The hardest technique on the way.
    pub key: Technique,
    /// The squares where the hardest move is to be seen.
    pub look: Squares,
    /// The square that can be filled in the end, or covered.
    pub square: Square,
    /// All the techniques on the way there, but for a last single.
    pub techniques: Vec<Technique>,
}

/// The end of a way in moves, of which the last fills or covers its square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub groundwork: Groundwork,
    /// At least one, in order. With the groundwork they need nothing else.
    pub moves: Vec<Move>,
    /// The hardest of the way by its place, unless that is part of the groundwork.
    pub key: Option<usize>,
    /// The squares where the moves are to be seen.
    pub look: Squares,
}

/// What the moves rest on, where that is too many steps to list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Groundwork {
    None,
    Marks(Vec<Pencilled>),
    /// These techniques, wherever they apply. What is known of hidden pieces has no pencil mark.
    Techniques(Vec<Technique>),
}

/// What earlier steps show of one square.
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
    /// Those of a pair, a triple or the like.
    pub digits: Digits,
    /// All of one kind.
    pub places: Vec<Place>,
    /// The squares that a total of several houses tells about.
    pub squares: Vec<Square>,
}

/// Something on the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Square(Square),
    House(HouseId, Square),
    /// By its noun in the wording.
    Clue(&'static str, Square),
    /// A clue with a total, and the square that names it, unless it takes in a whole line.
    Tally(usize, Option<Square>),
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
        let moves = self.accounts.iter_mut().flat_map(|account| &mut account.moves);
        let singles = moves.filter(|each| each.technique == HIDDEN_SINGLE);
        singles.for_each(|single| single.digit = None);
    }

    /// Every square that its words can name, but for `latest`.
    pub fn named(&self) -> Squares {
        self.accounts.iter().fold(Squares::NONE, |named, account| named | account.named())
    }
}

impl Account {
    pub fn named(&self) -> Squares {
        let each = self
            .moves
            .iter()
            .flat_map(|each| each.places.iter().flat_map(Place::squares).chain(&each.squares));
        each.copied().collect::<Squares>() | self.marked()
    }

    /// The squares whose pencil marks it gives.
    pub fn marked(&self) -> Squares {
        match &self.groundwork {
            Groundwork::Marks(marks) => marks.iter().map(|mark| mark.parts().0).collect(),
            _ => Squares::NONE,
        }
    }
}

impl Pencilled {
    #[cfg(test)]
    pub fn apply(self, position: &mut Position) {
        match self {
            Pencilled::Only(square, digits) => position.strike(square, Digits::ANY - digits),
            Pencilled::Not(square, digits) => position.strike(square, digits),
        };
    }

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
            Place::Tally(_, square) => square.as_slice(),
            Place::Pair(_, pair) => pair,
            Place::Hidden(_) => &[],
        }
    }
}
