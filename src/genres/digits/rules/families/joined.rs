//! Boards of several classic grids.

use crate::genres::digits::figure::Annotated;
use crate::genres::digits::rules::Puzzle;
use crate::genres::digits::rules::prelude::*;

/// What such a board has of its own, which makes it a [`Rule`].
pub trait JoinedRule: Clone + Debug + Default + Eq + Hash + Into<Clues> {
    const NAME: &str;
    /// As in an [`Offer`].
    const LEAST_SCORES: [u32; 3];
    /// From easy to expert.
    const GIVENS: [RangeInclusive<usize>; 4];
    /// The top row, left column and name of each grid.
    const GRIDS: &[(usize, usize, &str)];

    /// Grids overlap by whole boxes, so one classic grid that repeats like wallpaper solves them all.
    fn solved() -> Example {
        let mut example = Example::new::<Self>(9, Example::NINE);
        let (board, tile) = (&example.puzzle.board, &example.solution.grid);
        let places = board.squares().map(|square| board.position(square));
        example.solution.grid =
            Grid(places.map(|(row, column)| tile.0[row % 9 * 9 + column % 9]).collect());
        example
    }
}

impl<J: JoinedRule> Rule for J {
    const PROFILE: Profile = Profile {
        offers: &[Offer::new(9, &J::LEAST_SCORES)],
        aside: Some(|_, _| aside(&J::solved().puzzle)),
        ..Profile::board(J::NAME, Ink::Tint)
    };

    fn shape(&self, blueprint: &mut Blueprint) {
        blueprint.grids = J::GRIDS.into();
    }

    fn recipe(&self, attempt: &mut Attempt) -> Recipe {
        Recipe::dig(attempt.goal.pick(J::GIVENS), 20).or_generous(attempt, 52)
    }

    /// Tints the squares where the most grids overlap.
    fn draw(&self, pen: &Pen, layers: &mut Layers) {
        let (board, mut grids) = (pen.board, vec![0; pen.board.square_count()]);
        let squares = board.frames().iter().flat_map(|frame| board.squares_of(frame));
        squares.for_each(|square| grids[square.index()] += 1);
        let most = grids.iter().copied().max().unwrap_or(0).max(2);
        layers.tinted.extend(board.squares().filter(|square| grids[square.index()] == most));
    }

    fn example(_: &[Operator]) -> Example {
        J::solved()
    }
}

/// The first shared box, and the lines that reach it from both its grids.
fn aside(puzzle: &Puzzle) -> Aside {
    let board = &puzzle.board;
    let lines = board.houses().iter().filter(|house| !house.kind.is_room());
    let through = |square| lines.clone().filter(move |line| line.squares.contains(&square));
    let shared: Vec<Square> =
        board.squares().filter(|&square| through(square).count() > 2).collect();
    let mut diagram = Annotated::new(puzzle, Grid::empty(board.square_count()));
    diagram.marked = shared.first().copied().into_iter().collect();
    diagram.shaded =
        diagram.marked.iter().flat_map(through).flat_map(|line| line.squares.clone()).collect();
    Aside {
        figures: vec![("caption", diagram.cuts(Squares::NONE, true))],
        ..Aside::new("shared-boxes")
    }
}
