//! The lines of a grid, and the tints that show houses which have no lines of their own.

use super::Pen;
use crate::canvas::{Ends, Page, Paint, Path, Stroke};
use crate::puzzle::{Cage, HouseKind, Square};

const TINT: Paint = Paint::Grey(14);

/// Tints diagonals, windows, and the squares that lie in more than one grid.
pub(super) fn tint(pen: &Pen, page: &mut Page) {
    let mut rows = vec![0; pen.board.square_count()];
    let mut tinted: Vec<Square> = Vec::new();
    for house in pen.board.houses() {
        match house.kind {
            HouseKind::Diagonal | HouseKind::Window => tinted.extend(&house.squares),
            HouseKind::Row => house.squares.iter().for_each(|square| rows[square.index()] += 1),
            _ => {}
        }
    }
    tinted.extend(pen.board.squares().filter(|square| rows[square.index()] > 1));
    page.fill(pen.area(&tinted), TINT);
}

/// Draws every line, heavy round the board, its boxes or regions, and these cages.
pub(super) fn lines(pen: &Pen, walled: &[Cage], page: &mut Page) {
    let board = pen.board;
    let mut rooms = vec![0; board.square_count()];
    let houses = board.houses().iter().filter(|house| has_walls(house.kind));
    let groups = houses.map(|house| &house.squares).chain(walled.iter().map(|cage| &cage.squares));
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
        for line in 0..=board.side() {
            let sides = |along| (room(line.checked_sub(1), along), room(Some(line), along));
            let edges: Vec<Edge> =
                (0..board.side()).map(|along| Edge::between(sides(along))).collect();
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

/// Whether houses of this kind are shown by heavy lines.
pub(super) fn has_walls(kind: HouseKind) -> bool {
    matches!(kind, HouseKind::Box | HouseKind::Region)
}
