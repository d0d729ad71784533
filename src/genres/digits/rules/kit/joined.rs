//! What the boards of several classic grids share.

use super::prelude::*;
use crate::genres::digits::figure::Diagram;
use crate::genres::digits::rules::{Clues, Puzzle};
use crate::puzzle::Grid;

pub const fn profile(name: &'static str, offers: &'static [Offer]) -> Profile {
    Profile {
        offers,
        ..Profile::new(name, Role::Board, Ink::Tint, DigitUse::Identity, Method::board([&[]; 4]))
    }
}

/// An easy puzzle keeps so many hundredths of its squares. The others keep as few as they can.
pub fn recipe(attempt: &mut Attempt, easy_percent: usize) -> Recipe {
    match attempt.goal.ceiling() {
        _ if attempt.goal.is_for_beginners() => Recipe::generous(attempt, 52),
        Easy => Recipe::dig(attempt.share(easy_percent)..=attempt.share(easy_percent + 4), 20),
        level => Recipe::dig(
            attempt.share(level.pick([0, easy_percent - 6, 0, 0]))
                ..=attempt.share(easy_percent + 4),
            20,
        ),
    }
}

/// Tints the squares where the most grids overlap.
pub fn tint(pen: &Pen, layers: &mut Layers) {
    let (board, size) = (pen.board, usize::from(pen.board.size()));
    let mut grids = vec![0; board.square_count()];
    for frame in board.frames() {
        let rows = &board.houses()[frame.first_row..][..size];
        rows.iter().flat_map(|row| &row.squares).for_each(|square| grids[square.index()] += 1);
    }
    let most = grids.iter().copied().max().unwrap_or(0).max(2);
    layers.tinted.extend(board.squares().filter(|square| grids[square.index()] == most));
}

/// Grids overlap by whole boxes, so one classic grid that repeats like wallpaper solves them all.
pub fn example<R: Rule + Into<Clues>>() -> Example {
    let mut example = Example::new::<R>(9, Example::NINE);
    let (board, tile) = (&example.puzzle.board, &example.solution.grid);
    let places = board.squares().map(|square| board.position(square));
    example.solution.grid =
        Grid(places.map(|(row, column)| tile.0[row % 9 * 9 + column % 9]).collect());
    example
}

/// The first shared box, and the lines that reach it from both its grids.
pub fn aside(puzzle: &Puzzle) -> Aside {
    let board = &puzzle.board;
    let lines = board.houses().iter().filter(|house| !house.kind.is_room());
    let through = |square| lines.clone().filter(move |line| line.squares.contains(&square));
    let shared: Vec<Square> =
        board.squares().filter(|&square| through(square).count() > 2).collect();
    let mut diagram = Diagram::new(puzzle, Grid::empty(board.square_count()));
    diagram.marked = shared.first().copied().into_iter().collect();
    diagram.shaded =
        diagram.marked.iter().flat_map(through).flat_map(|line| line.squares.clone()).collect();
    Aside { figures: vec![("caption", diagram)], ..Aside::new("shared-boxes") }
}
