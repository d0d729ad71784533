//! The rows and columns of a board that a diagram shows.

use crate::genres::digits::grid::Board;
use crate::puzzle::{Square, Window};

impl Window {
    pub fn whole(board: &Board) -> Window {
        Window { top: 0, left: 0, bottom: board.height(), right: board.width() }
    }

    /// The least that shows these squares; the whole board if there are none.
    pub fn round(board: &Board, squares: impl IntoIterator<Item = Square>) -> Window {
        let each = squares.into_iter().map(|square| {
            let (top, left) = board.position(square);
            // The totals of runs stand before them.
            let back = usize::from(!board.runs().is_empty());
            Window { top: top - back, left: left - back, bottom: top + 1, right: left + 1 }
        });
        each.reduce(Window::union).unwrap_or(Window::whole(board))
    }

    /// Grown to take in the whole of each box that it cuts, which helps a reader to find the place.
    #[must_use]
    pub fn with_whole_boxes(self, board: &Board) -> Window {
        let rooms = board.rooms().map(|room| (room, Window::round(board, room.squares.clone())));
        let cut = rooms.filter(|(room, bounds)| {
            bounds.rows() * bounds.columns() == room.squares.len()
                && room.squares.iter().any(|&square| self.shows(board, square))
        });
        cut.map(|(_, bounds)| bounds).fold(self, Window::union)
    }

    /// Grown evenly, as far as the board goes, to at least so many rows and columns.
    #[must_use]
    pub fn at_least(self, board: &Board, rows: usize, columns: usize) -> Window {
        let grow = |from: usize, to: usize, wanted: usize, most: usize| {
            let length = wanted.min(most).max(to - from);
            let start = from.saturating_sub((length - (to - from)) / 2).min(most - length);
            (start, start + length)
        };
        let (top, bottom) = grow(self.top, self.bottom, rows, board.height());
        let (left, right) = grow(self.left, self.right, columns, board.width());
        Window { top, left, bottom, right }
    }

    fn union(self, other: Window) -> Window {
        Window {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub fn shows(self, board: &Board, square: Square) -> bool {
        let (row, column) = board.position(square);
        (self.top..self.bottom).contains(&row) && (self.left..self.right).contains(&column)
    }
}
