//! What a symmetry does to the squares of a board.

use arrayvec::ArrayVec;

use super::Board;
use crate::puzzle::{Square, Symmetry};

/// Squares that a symmetry moves onto each other.
pub type Orbit = ArrayVec<Square, 4>;

impl Symmetry {
    /// Where one move of the symmetry takes a square. The board must have that symmetry itself.
    pub(crate) fn image(self, board: &Board, square: Square) -> Square {
        let (row, column) = board.position(square);
        let (bottom, right) = (board.height() - 1, board.width() - 1);
        let image = match self {
            Symmetry::HalfTurn => board.at(bottom - row, right - column),
            Symmetry::QuarterTurn => board.at(column, bottom - row),
            Symmetry::Mirror => board.at(row, right - column),
            Symmetry::Diagonal => board.at(column, row),
            Symmetry::None => None,
        };
        image.unwrap_or(square)
    }

    /// Whether it moves every square of a board onto a square.
    pub(crate) fn suits(self, board: &Board) -> bool {
        let images: super::Squares = board.squares().map(|at| self.image(board, at)).collect();
        let stays = |&square: &Square| self.image(board, square) == square;
        // Only the squares of a mirror's axis stay where they are.
        images.len() == board.square_count()
            && (self == Symmetry::None || board.squares().filter(stays).count() <= board.width())
    }

    /// How many moves bring every square back.
    pub(crate) fn order(self) -> usize {
        match self {
            Symmetry::None => 1,
            Symmetry::HalfTurn | Symmetry::Mirror | Symmetry::Diagonal => 2,
            Symmetry::QuarterTurn => 4,
        }
    }

    /// Some squares and then each image of them, square for square.
    pub(crate) fn images(
        self,
        board: &Board,
        squares: &[Square],
    ) -> impl Iterator<Item = Vec<Square>> {
        let moved = move |last: &Vec<Square>| {
            Some(last.iter().map(|&square| self.image(board, square)).collect())
        };
        std::iter::successors(Some(squares.to_vec()), moved).take(self.order())
    }

    /// The board's orbits, in the reading order of their first squares.
    pub(crate) fn orbits(self, board: &Board) -> Vec<Orbit> {
        let orbit = |first: Square| -> Orbit {
            let next =
                |&square: &Square| Some(self.image(board, square)).filter(|&next| next != first);
            std::iter::successors(Some(first), next).collect()
        };
        let orbits = board.squares().map(orbit);
        orbits.filter(|orbit| orbit.iter().all(|&square| square >= orbit[0])).collect()
    }
}
