//! A grid with every fifth line heavier, and its clues above it and on its left.

use super::Nonogram;
use crate::canvas::{Paint, Path, Stroke};
use crate::genres::logic::{EARLIER, NO, Pen};
use crate::puzzle::{Fineness, Margins, Shape};

/// From one clue to the next, above the grid and beside it, in squares.
const PITCH: [f32; 2] = [0.74, 0.82];

fn margins(nonogram: &Nonogram) -> [f32; 2] {
    PITCH.map(|pitch| pitch * nonogram.depth() as f32 + 0.15)
}

pub fn shape(nonogram: &Nonogram) -> Shape {
    let ([top, left], fineness) = (margins(nonogram), Fineness { pencil: 0.55, ems: [1.5, 0.55] });
    Shape::marked(
        nonogram.grid.columns,
        nonogram.grid.rows,
        fineness,
        Margins { top, left, ..Margins::default() },
    )
}

/// An answer is the bare picture.
pub fn draw(nonogram: &Nonogram, pen: &mut Pen) {
    let (grid, thin, thick) = (nonogram.grid, pen.thin(), pen.weights.thick);
    for paint in [EARLIER, Paint::BLACK] {
        pen.fill(
            Vec::from_iter((0..grid.area()).filter(|&it| pen.has(it) && pen.ink(it) == paint)),
            paint,
        );
    }
    if pen.is_answer() {
        let border = Path::rect(pen.cell(0).union(pen.cell(grid.area() - 1)));
        return pen.page.stroke(border, Stroke::black(pen.weights.thin));
    }
    let white = (0..grid.area()).filter(|&it| nonogram.givens.0[it] == NO);
    let dots = white.map(|it| Path::circle(pen.centre(it), 0.11 * pen.square)).collect();
    pen.page.fill(dots, Paint::BLACK);
    let reach @ [top, left] = margins(nonogram);
    let tint = if let Paint::Grey(tint) = thin.paint { tint.min(60) } else { 60 };
    pen.rule(1, reach, Stroke { paint: Paint::Grey(tint), ..thin });
    pen.rule(5, reach, Stroke::black(0.7 * thick));
    let (rows, columns) = (grid.rows as f32, grid.columns as f32);
    let beside = [0.0, rows].map(|row| [pen.at(row, -left), pen.at(row, 0.0)]);
    let above = [0.0, columns].map(|column| [pen.at(-top, column), pen.at(0.0, column)]);
    pen.page.stroke(
        beside.into_iter().chain(above).map(Path::line).collect(),
        Stroke::black(0.7 * thick),
    );
    pen.frame();
    let style = pen.clue_type(0.88);
    for (line, runs) in nonogram.runs.iter().enumerate() {
        let runs = if runs.is_empty() { &[0][..] } else { runs };
        for (nth, run) in runs.iter().rev().enumerate() {
            let out = PITCH.map(|pitch| -0.12 - pitch * (nth as f32 + 0.5));
            let centre = match line.checked_sub(grid.rows) {
                None => pen.at(line as f32 + 0.5, out[1]),
                Some(column) => pen.at(out[0], column as f32 + 0.5),
            };
            pen.write(run, style, centre);
        }
    }
}
