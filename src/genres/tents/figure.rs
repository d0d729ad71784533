//! Round, pale trees and black tents, which differ even at the size of an answer.

use super::Tents;
use crate::canvas::{Paint, Path, Stroke, point};
use crate::genres::logic::Pen;

const TRUNK: [(i8, i8); 4] = [(-5, 10), (5, 10), (7, 39), (-7, 39)];
/// With its door open.
const TENT: [(i8, i8); 6] = [(0, -35), (40, 33), (13, 33), (0, 0), (-13, 33), (-40, 33)];
/// The tufts of a crown: their centres and their radius, in squares.
const TUFTS: [(f32, f32, f32); 3] = [(0.0, -0.17, 0.21), (-0.15, 0.01, 0.18), (0.15, 0.01, 0.18)];

pub fn draw(tents: &Tents, pen: &mut Pen) {
    pen.plain_grid();
    tents.totals.draw(tents.grid, pen);
    let (square, line) = (pen.square, (0.03 * pen.square).max(pen.style.least_line));
    let trunks = tents.trees.iter().map(|&tree| pen.polygon(tree, &TRUNK)).collect();
    pen.page.fill(trunks, Paint::BLACK);
    // Tufts overlap, so each kind is a shape of its own, and the outline lies under them all.
    for (spread, paint) in [(0.5 * line, Paint::BLACK), (-0.5 * line, Paint::Grey(28))] {
        for (x, y, radius) in TUFTS {
            let tuft = |&tree: &usize| {
                Path::circle(pen.centre(tree) + point(x, y) * square, radius * square + spread)
            };
            let tufts = tents.trees.iter().map(tuft).collect();
            pen.page.fill(tufts, paint);
        }
    }
    for tent in (0..tents.grid.area()).filter(|&it| pen.shown.0[it] == super::YES) {
        let (shape, paint) = (pen.polygon(tent, &TENT), pen.ink(tent));
        pen.page.outline(shape, paint, Stroke::round(paint, pen.style.least_line));
    }
}
