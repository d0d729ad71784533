//! The blocks between the runs, and the totals in them.

use super::Run;
use crate::canvas::{Face, Paint, Path, Stroke, point};
use crate::genres::digits::figure::{Layers, Pen};

/// Black blocks would drink toner, and show through thin paper.
const BLOCK: Paint = Paint::Grey(24);
/// The half of a block that holds a total is paler, for the figures' sake.
const HALF: Paint = Paint::Grey(9);

/// The size of a total, as a share of the square.
const FIGURES: f32 = 0.33;

pub fn draw(runs: &[Run], pen: &Pen, layers: &mut Layers) {
    let board = pen.board;
    let corner = |(row, column): (usize, usize)| pen.at(row as f32, column as f32);
    layers.under.fill(pen.blocks(), BLOCK);
    // In a small answer the totals could not be read, and the digits stand out better without.
    if pen.is_answer && FIGURES * pen.square < pen.style.least_type {
        return;
    }
    let (mut halves, mut slashes) = (Vec::new(), std::collections::BTreeSet::new());
    for run in runs {
        let ((row, column), is_across) = (board.position(run.squares[0]), run.is_across(board));
        let place = if is_across { (row, column - 1) } else { (row - 1, column) };
        // The total down is the mirror image of the total across.
        let at = |x: f32, y: f32| {
            corner(place) + if is_across { point(x, y) } else { point(y, x) } * pen.square
        };
        halves.push(Path::polygon([at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0)]));
        slashes.insert(place);
        let centre = if is_across { at(0.715, 0.27) } else { at(0.745, 0.3) };
        layers.over.text(pen.centred(run.target, pen.figures(Face::BoldDigits, FIGURES), centre));
    }
    layers.under.fill(halves.into_iter().collect(), HALF);
    let slash =
        |&place: &(usize, usize)| Path::line([corner(place), corner((place.0 + 1, place.1 + 1))]);
    layers.under.stroke(slashes.iter().map(slash).collect(), Stroke::black(pen.weights.thin));
}
