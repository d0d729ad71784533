//! The lines of a grid.

use super::{Layers, Pen, breaks};
use crate::canvas::{Ends, Page, Paint, Path, Rect, Stroke, Weights, point};
use crate::genres::digits::rules::Ink;
use crate::puzzle::Square;

/// Draws every line, heavy round the board, its boxes or regions, and the walled groups.
pub fn lines(pen: &Pen, layers: &Layers, page: &mut Page) {
    if pen.rules.has_ink(Ink::Gaps) {
        return boxes(pen, page);
    }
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
            let is_blocked = is_solid(pen) && row < board.height() && column < board.width();
            board.at(row, column).map(|square| rooms[square.index()]).or(is_blocked.then_some(0))
        };
        let (lines, length) = turn(board.height(), board.width());
        for line in 0..=lines {
            let sides = |along| (room(line.checked_sub(1), along), room(Some(line), along));
            let edges: Vec<Ruling> =
                (0..length).map(|along| Ruling::between(sides(along))).collect();
            let end = |along: usize| {
                let (row, column) = turn(line, along);
                pen.at(row as f32, column as f32)
            };
            let mut start = 0;
            for run in edges.chunk_by(|a, b| a == b) {
                let path = || Path::line([end(start), end(start + run.len())]);
                match run[0] {
                    Ruling::None => {}
                    Ruling::Rim if has_frame => {}
                    Ruling::Thin => thin.push(path()),
                    Ruling::Thick | Ruling::Rim => thick.push(path()),
                }
                start += run.len();
            }
        }
    }
    if layers.line_tint != Some(0) {
        let paint = layers.line_tint.map_or(pen.hairline().paint, Paint::Grey);
        page.stroke(thin.into_iter().collect(), Stroke { paint, ..pen.hairline() });
    }
    // A wall runs on to square its corners, but one that is heavier than the rim stops inside it.
    let grid = pen.lattice().grown(((rim - pen.wall()) / 2.0).min(0.0));
    let mut thick: Path = thick.into_iter().collect();
    thick.map(|end| point(end.x.clamp(grid.left, grid.right), end.y.clamp(grid.top, grid.bottom)));
    page.stroke(thick, Stroke { ends: Ends::Square, ..Stroke::black(pen.wall()) });
    breaks::cut(&mut page.items[first..], &layers.breaks);
    if has_frame {
        frame(pen, page);
    }
}

/// Whether the places without a square are ruled too, since they hold the totals of runs.
fn is_solid(pen: &Pen) -> bool {
    !pen.board.runs().is_empty()
}

/// Each square by itself.
fn boxes(pen: &Pen, page: &mut Page) {
    let radius = if pen.style.grid.round_corners { 0.08 * pen.square } else { 0.0 };
    let outline = |square| {
        let rect = Rect::around(pen.centre(square), super::BOX * pen.square / 2.0);
        if radius > 0.0 { Path::rounded_rect(rect, radius) } else { Path::rect(rect) }
    };
    let width = (pen.weights.thin + pen.weights.thick) / 2.0;
    let line = Stroke::black(0.8 * width.max(pen.style.least_line / 0.8));
    page.stroke(pen.board.squares().map(outline).collect(), line);
}

/// The line round the board, where that is more than a wall like the others.
fn frame(pen: &Pen, page: &mut Page) {
    let (outside, inside) = (pen.weights.rim / 2.0, pen.wall() / 2.0);
    let squares: Vec<Square> = pen.board.squares().collect();
    let inset = (inside - outside) / 2.0;
    let whole = pen.lattice().grown(-inset).corners();
    let contours = if is_solid(pen) { vec![whole.to_vec()] } else { pen.contours(&squares, inset) };
    // Any rounder, and a tinted square in a corner would show outside it.
    let radius = (1.2 * (outside + inside)).min(0.16 * pen.square);
    let path = contours.into_iter().map(|corners| match pen.style.grid.round_corners {
        true => Path::rounded(&corners, radius),
        false => Path::polygon(corners),
    });
    page.stroke(path.collect(), Stroke::black(outside + inside));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ruling {
    None,
    Thin,
    Thick,
    Rim,
}

impl Ruling {
    fn between(rooms: (Option<usize>, Option<usize>)) -> Ruling {
        match rooms {
            (None, None) => Ruling::None,
            (None, _) | (_, None) => Ruling::Rim,
            (a, b) if a == b => Ruling::Thin,
            _ => Ruling::Thick,
        }
    }
}
