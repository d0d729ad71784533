//! Heavily outlined regions, under as many stars as each of them holds.

use super::StarBattle;
use crate::canvas::{Ends, Paint, Path, Point, Stroke, point};
use crate::genres::logic::Pen;

/// The room for the stars over the grid, in squares.
pub const HEADROOM: f32 = 0.7;

/// The right half of a star, from its top, in hundredths of its radius.
const HALF: [(f32, f32); 5] =
    [(0.0, -91.0), (24.0, -24.0), (95.0, -22.0), (39.0, 22.0), (59.0, 90.0)];

fn star(centre: Point, radius: f32) -> Path {
    let left = HALF[1..].iter().rev().map(|&(x, y)| (-x, y));
    let corners = HALF.into_iter().chain([(0.0, 50.0)]).chain(left);
    Path::polygon(corners.map(|(x, y)| centre + point(x, y) * (radius / 100.0)))
}

pub fn draw(battle: &StarBattle, pen: &mut Pen) {
    let (grid, square) = (battle.grid, pen.square);
    // The regions are the only clue, so they stand out more than a sudoku's boxes.
    let (heavy, tint) = ((1.2 * pen.weights.thick).max(0.07 * square), pen.style.grid.line_tint);
    let paint = Paint::Grey(if pen.style.large_print { 65 } else { tint.min(65) });
    pen.rule(1, [0.0; 2], Stroke { paint, ..pen.thin() });
    let inside = pen.cell(0).union(pen.cell(grid.area() - 1)).grown(-heavy / 2.0);
    let within = |it: Point| {
        point(it.x.clamp(inside.left, inside.right), it.y.clamp(inside.top, inside.bottom))
    };
    let border = |(at, offset, corner): (usize, _, usize)| {
        grid.step(at, offset).filter(|&it| battle.regions[it] != battle.regions[at])?;
        Some(Path::line([corner, corner + 1].map(|it| within(pen.cell(at).corners()[it]))))
    };
    let borders = (0..grid.area())
        .flat_map(|at| [(at, (0, 1), 1), (at, (1, 0), 2)])
        .filter_map(border)
        .collect();
    pen.page.stroke(borders, Stroke { ends: Ends::Square, ..Stroke::black(heavy) });
    // The frame thickens inwards, until it is as heavy.
    pen.weights.thick = pen.weights.thick.max(2.0 * heavy - pen.weights.rim);
    pen.frame();
    for nth in 0..if pen.is_answer() { 0 } else { battle.stars } {
        let across =
            (grid.columns as f32 + 0.55 * (2 * nth + 1) as f32 - 0.55 * battle.stars as f32) / 2.0;
        pen.page.fill(star(pen.at(-0.58 * HEADROOM, across), 0.26 * square), Paint::BLACK);
    }
    for at in (0..grid.area()).filter(|&it| pen.shown.0[it] == super::YES) {
        pen.page.fill(star(pen.centre(at), 0.38 * square), pen.ink(at));
    }
}
