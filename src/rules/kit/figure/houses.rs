//! The lines of a grid.

use super::{Layers, Pen, breaks};
use crate::canvas::{Ends, Page, Path, Rect, Stroke, Weights, point};
use crate::puzzle::Square;

/// Draws every line, heavy round the board, its boxes or regions, and the walled groups.
pub fn lines(pen: &Pen, layers: &Layers, page: &mut Page) {
    let (walled, first) = (&layers.walled, page.items.len());
    let board = pen.board;
    let mut rooms = vec![0; board.square_count()];
    let groups = board.rooms().map(|house| &house.squares).chain(walled);
    for (i, squares) in groups.enumerate() {
        squares.iter().for_each(|square| rooms[square.index()] = i + 1);
    }

    let Weights { thick: usual, rim, .. } = pen.weights;
    let has_frame = pen.wall() != usual || rim != usual || pen.style.grid.round_corners;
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
                    Edge::Rim if has_frame => {}
                    Edge::Thin => thin.push(path()),
                    Edge::Thick | Edge::Rim => thick.push(path()),
                }
                start += run.len();
            }
        }
    }
    page.stroke(thin.into_iter().collect(), pen.hairline());
    // A wall runs on to square its corners, but one that is heavier than the rim stops inside it.
    let grid = Rect::around(pen.at(0.0, 0.0), 0.0)
        .union(Rect::around(pen.at(board.height() as f32, board.width() as f32), 0.0))
        .grown(((rim - pen.wall()) / 2.0).min(0.0));
    let mut thick: Path = thick.into_iter().collect();
    thick.map(|end| point(end.x.clamp(grid.left, grid.right), end.y.clamp(grid.top, grid.bottom)));
    page.stroke(thick, Stroke { ends: Ends::Square, ..Stroke::black(pen.wall()) });
    breaks::cut(&mut page.items[first..], &layers.breaks);
    if has_frame {
        frame(pen, page);
    }
}

/// The line round the board, where that is more than a wall like the others.
fn frame(pen: &Pen, page: &mut Page) {
    let (outside, inside) = (pen.weights.rim / 2.0, pen.wall() / 2.0);
    let squares: Vec<Square> = pen.board.squares().collect();
    let contours = pen.contours(&squares, (inside - outside) / 2.0).into_iter();
    // Any rounder, and a tinted square in a corner would show outside it.
    let radius = (1.2 * (outside + inside)).min(0.16 * pen.square);
    let path = contours.map(|corners| match pen.style.grid.round_corners {
        true => Path::rounded(&corners, radius),
        false => Path::polygon(corners),
    });
    page.stroke(path.collect(), Stroke::black(outside + inside));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    None,
    Thin,
    Thick,
    Rim,
}

impl Edge {
    fn between(rooms: (Option<usize>, Option<usize>)) -> Edge {
        match rooms {
            (None, None) => Edge::None,
            (None, _) | (_, None) => Edge::Rim,
            (a, b) if a == b => Edge::Thin,
            _ => Edge::Thick,
        }
    }
}
