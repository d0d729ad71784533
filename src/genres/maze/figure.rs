//! Drawing a maze: its walls as joined lines, an arrow at each opening, and the way.

use super::puzzle::Maze;
use crate::canvas::{Ends, Paint, Path, Point, Stroke, point};
use crate::genres::board::{Pen, Rectangle, SIDES};

/// The way must not be taken for a wall, so one of the two is grey: the walls, in a small figure.
const GREY: Paint = Paint::Grey(45);

/// How far an arrow's head reaches to each side, as a share of the arrow's length.
pub const BARB: f32 = 0.36;

pub fn draw(maze: &Maze, pen: &mut Pen) {
    let (square, least) = (pen.square, pen.style.least_line);
    let outwards = |side: usize| point(SIDES[side].1 as f32, SIDES[side].0 as f32) * square;
    let ([start, finish], openings) = (maze.ends, maze.openings());
    let way = maze.drawn(pen.shown);
    let [way_paint, wall_paint] = if pen.is_answer() || !pen.look.shaded.0.is_empty() {
        [Paint::BLACK, GREY]
    } else {
        [GREY, Paint::BLACK]
    };
    if way.len() > 1 {
        let door = |end: usize, side: Option<usize>| Some(pen.centre(end) + outwards(side?) * 0.3);
        let last = door(finish, openings[1]).filter(|_| way.last() == Some(&finish));
        let turns = (0..way.len()).filter(|&at| {
            at == 0 || at + 1 == way.len() || way[at - 1] + way[at + 1] != 2 * way[at]
        });
        let points = door(start, openings[0]).into_iter();
        let line = Path::line(points.chain(turns.map(|at| pen.centre(way[at]))).chain(last));
        pen.page.stroke(line, Stroke::round(way_paint, (0.36 * square).max(least)));
    }
    let width = (0.13 * square).min(0.035 * square + 1.0).max(least);
    let is_round = pen.style.grid.round_corners;
    let ends = if is_round { Ends::Round } else { Ends::Square };
    pen.fill(maze.board.holes().concat(), Paint::Grey(70));
    // A heavier line round it brings its shape out.
    for (is_outer, width) in [(false, width), (true, (1.9 * width).min(0.2 * square).max(width))] {
        let corner = |(row, column): (usize, usize)| pen.at(row as f32, column as f32);
        let line = |wall: Vec<_>| Path::line(wall.into_iter().map(corner));
        let lines = walls(maze, openings, is_outer).into_iter().map(line).collect();
        pen.page.stroke(
            lines,
            if is_outer {
                Stroke { ends, ..Stroke::black(width) }
            } else {
                Stroke::round(wall_paint, width)
            },
        );
    }

    for (end, side) in maze.ends.into_iter().zip(openings) {
        let (centre, is_start) = (pen.centre(end), end == start);
        match side.map(outwards) {
            Some(out) => {
                let [near, far] = [0.62, 0.5 + maze.reach()].map(|it| centre + out * it);
                let arrow = if is_start { arrow(far, near) } else { arrow(near, far) };
                pen.page.fill(arrow, Paint::BLACK);
            }
            None if is_start => pen.page.fill(Path::circle(centre, 0.3 * square), Paint::BLACK),
            None => pen.page.stroke(Path::circle(centre, 0.26 * square), Stroke::black(width)),
        }
    }
    // A hint's point must show among small squares.
    for point in pen.look.shaded.0 {
        let dot = Path::circle(pen.centre(point.index()), (0.36 * square).max(3.6));
        pen.page.outline(dot, Paint::BLACK, Stroke::round(Paint::WHITE, least));
    }
}

fn arrow(tail: Point, tip: Point) -> Path {
    let (along, across) = (tip - tail, (tip - tail).turned());
    let half = [(0.0, 0.12), (0.48, 0.12), (0.48, BARB)];
    let other = half.into_iter().rev().map(|(far, aside)| (far, -aside));
    let corners = half.into_iter().chain([(1.0, 0.0)]).chain(other);
    Path::polygon(corners.map(|(far, aside)| tail + along * far + across * aside))
}

/// The outer or the inner ones as unbroken lines, each by the corners between squares at which it starts, turns and ends.
fn walls(maze: &Maze, openings: [Option<usize>; 2], is_outer: bool) -> Vec<Vec<(usize, usize)>> {
    let grid = maze.board.grid;
    let corners = Rectangle { rows: grid.rows + 1, columns: grid.columns + 1 };
    // For each corner, whether a wall leaves it on each of the sides.
    let mut leaves = vec![[false; 4]; corners.area()];
    for square in maze.board.squares() {
        let (row, column) = grid.position(square);
        let round =
            [(0, 0), (0, 1), (1, 1), (1, 0)].map(|it| corners.at(row + it.0, column + it.1));
        for side in 0..4 {
            let beyond = grid.step(square, SIDES[side]).filter(|&it| maze.board.has[it]);
            let is_open = beyond.is_none() != is_outer
                || beyond.is_some_and(|to| maze.place(square, to).is_some())
                || (0..2).any(|end| (maze.ends[end], openings[end]) == (square, Some(side)));
            leaves[round[side]][(side + 1) % 4] |= !is_open;
            leaves[round[(side + 1) % 4]][(side + 3) % 4] |= !is_open;
        }
    }
    let mut walls = Vec::new();
    for first in 0..corners.area() {
        while let Some(mut side) = leaves[first].iter().position(|&it| it) {
            let (mut wall, mut at) = (vec![corners.position(first)], first);
            while let Some(next) = corners.step(at, SIDES[side]).filter(|_| leaves[at][side]) {
                (leaves[at][side], leaves[next][(side + 2) % 4], at) = (false, false, next);
                if !leaves[at][side] {
                    wall.push(corners.position(at));
                    side = leaves[at].iter().position(|&it| it).unwrap_or(side);
                }
            }
            walls.push(wall);
        }
    }
    walls
}
