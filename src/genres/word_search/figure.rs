//! Drawing a word search: letters within a line, and a ring round each word that is found.

use super::puzzle::{PADDING, WordSearch};
use crate::canvas::{Face, Paint, Path, Point, Stroke, Type};
use crate::genres::board::{Corner, Pen, outline};
use crate::puzzle::{Problem, View};

/// Half the width of a ring, in squares.
const RING: f32 = 0.43;

pub fn draw(puzzle: &WordSearch, pen: &mut Pen) {
    let (board, square, least) = (&puzzle.board, pen.square, pen.style.least_line);
    let places = (0..puzzle.found.len()).map(|word| puzzle.place(word));
    let found = places.filter(|place| pen.has(place.index())).filter_map(|it| puzzle.segment(it));
    let rings = Vec::from_iter(found.map(|it| ring(pen.ends(it), RING * square)));
    // All are filled before any is outlined, so that crossings show both.
    rings.iter().for_each(|ring| pen.page.fill(ring.clone(), Paint::Grey(13)));
    pen.page.stroke(rings.into_iter().collect(), Stroke::black((0.04 * square).max(least)));

    let corner =
        |it: &Corner| pen.at(it.row as f32, it.column as f32) - it.inward * (PADDING * square);
    let is_round = pen.style.grid.round_corners || board.has.contains(&false);
    let line = |corners: Vec<Corner>| {
        let corners = Vec::from_iter(corners.iter().map(corner));
        if is_round { Path::rounded(&corners, 0.3 * square) } else { Path::polygon(corners) }
    };
    let lines = outline(board.squares().map(|it| board.grid.position(it)), false);
    let width = (0.8 * pen.weights.thick).min(pen.weights.rim).max(least);
    pen.page.stroke(lines.into_iter().map(line).collect(), Stroke::black(width));

    let is_answer = matches!(pen.look.view, View::Answer(_));
    let message = if is_answer { puzzle.message().unwrap_or_default() } else { Vec::new() };
    // Capitals are wider than figures, so they take a little less of their squares.
    let large = if let View::Puzzle = pen.look.view { pen.style.least_given } else { 0.0 };
    let size = pen.type_size(Face::Digits, 0.95).max(large.min(0.8 * square));
    let is_bold = pen.style.large_print && !is_answer;
    for at in board.squares() {
        let face = if is_bold || message.contains(&at) { Face::BoldDigits } else { Face::Digits };
        pen.write(puzzle.letters[at], Type::new(face, size), pen.centre(at));
    }
}

/// The line that is so far from the one between two points.
fn ring([from, to]: [Point; 2], radius: f32) -> Path {
    let (along, across) = ((to - from).unit() * radius, (to - from).unit().turned() * radius);
    let (first, last) = (from - along, to + along);
    Path::rounded(&[first - across, last - across, last + across, first + across], radius)
}
