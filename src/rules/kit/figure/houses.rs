//! The lines of a grid.

use super::Pen;
use crate::canvas::{Ends, Page, Paint, Path, Stroke};
use crate::puzzle::Square;

/// The tint of houses that have no lines of their own.
pub const TINT: Paint = Paint::Grey(14);

/// Draws every line, heavy round the board, its boxes or regions, and these groups.
pub fn lines(pen: &Pen, walled: &[Vec<Square>], page: &mut Page) {
    let board = pen.board;
    let mut rooms = vec![0; board.square_count()];
    let groups = board.rooms().map(|house| &house.squares).chain(walled);
    for (i, squares) in groups.enumerate() {
        squares.iter().for_each(|square| rooms[square.index()] = i + 1);
    }

    let (mut thin, mut thick) = (Vec::new(), Vec::new());
    for across in [true, false] {
        let turn = |line: usize, along: usize| if across { (line, along) } else { (along, line) };
        let room = |line: Option<usize>, along: usize| {
            let (row, column) = turn(line?, along);
            board.at(row, column).map(|square| rooms[square.index()])
        };
        let (lines, length) = turn(board.height(), board.width());
        for line in 0..=lines {
            let sides = |along| (room(line.checked_sub(1), along), room(Some(line), along));
            let edges: Vec<Edge> = (0..length).map(|along| Edge::between(sides(along))).collect();
            let end = |along: usize| {
                let (row, column) = turn(line, along);
                pen.at(row as f32, column as f32)
            };
            let mut start = 0;
            for run in edges.chunk_by(|a, b| a == b) {
                let path = || Path::line([end(start), end(start + run.len())]);
                match run[0] {
                    Edge::None => {}
                    Edge::Thin => thin.push(path()),
                    Edge::Thick => thick.push(path()),
                }
                start += run.len();
            }
        }
    }
    page.stroke(thin.into_iter().collect(), Stroke::black(pen.weights.thin));
    let wall = Stroke { ends: Ends::Square, ..Stroke::black(pen.weights.thick) };
    page.stroke(thick.into_iter().collect(), wall);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    None,
    Thin,
    Thick,
}

impl Edge {
    fn between(rooms: (Option<usize>, Option<usize>)) -> Edge {
        match rooms {
            (None, None) => Edge::None,
            (a, b) if a == b => Edge::Thin,
            _ => Edge::Thick,
        }
    }
}
