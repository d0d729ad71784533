//! Clues that are drawn in squares and on their borders.

use std::collections::BTreeSet;

use super::Pen;
use crate::canvas::{Page, Paint, Path, Point, Rect, Stroke};
use crate::puzzle::{Clues, Dots, Square};

/// How far a ring, circle or bulb reaches from the centre of its square, to its outer edge.
fn reach(pen: &Pen) -> f32 {
    (0.42 * pen.square).min((pen.square - pen.weights.thick) / 2.0 - 0.03 * pen.square)
}

pub(super) fn parity(pen: &Pen, clues: &Clues, page: &mut Page) {
    let paint = if pen.is_answer { Paint::Grey(40) } else { Paint::Grey(65) };
    let width =
        if pen.is_answer { pen.weights.thin } else { pen.weights.thin.max(0.03 * pen.square) };
    let reach = reach(pen) - width / 2.0;
    let rings = clues.odd.iter().map(|&square| Path::circle(pen.centre(square), reach));
    // A frame as wide as a ring would look the larger.
    let frame = |&square: &Square| Path::rect(Rect::around(pen.centre(square), 0.9 * reach));
    let marks = rings.chain(clues.even.iter().map(frame));
    page.stroke(marks.collect(), Stroke { paint, ..Stroke::black(width) });
}

pub(super) fn thermometers(pen: &Pen, thermos: &[Vec<Square>], page: &mut Page) {
    const GLASS: Paint = Paint::Grey(20);
    let bulbs: BTreeSet<Square> = thermos.iter().filter_map(|path| path.first().copied()).collect();
    for &bulb in &bulbs {
        let branches = thermos.iter().filter(|path| path.first() == Some(&bulb));
        let stems: Path = branches
            .map(|path| Path::line(path.iter().map(|&square| pen.centre(square))))
            .collect();
        // A white edge shows which way each goes where two cross.
        page.stroke(stems.clone(), Stroke::round(Paint::WHITE, 0.42 * pen.square));
        page.stroke(stems, Stroke::round(GLASS, 0.32 * pen.square));
    }
    let bulb = |&square: &Square| Path::circle(pen.centre(square), 0.93 * reach(pen));
    page.fill(bulbs.iter().map(bulb).collect(), GLASS);
}

pub(super) fn arrows(pen: &Pen, arrows: &[Vec<Square>], page: &mut Page) {
    let width = (0.05 * pen.square).max(pen.style.least_line);
    let radius = reach(pen) - width / 2.0;
    let mut lines = Vec::new();
    for arrow in arrows.iter().filter(|arrow| arrow.len() > 1) {
        let mut shaft: Vec<Point> = arrow.iter().map(|&square| pen.centre(square)).collect();
        let last = shaft.len() - 1;
        let way = (shaft[last] - shaft[last - 1]).unit();
        lines.push(Path::circle(shaft[0], radius));
        shaft[0] = shaft[0] + (shaft[1] - shaft[0]).unit() * radius;
        // The head lies past the centre, where a written digit does not hide it.
        let tip = shaft[last] + way * (0.3 * pen.square);
        shaft[last] = tip;
        let (back, aside) = (tip - way * (0.2 * pen.square), way.turned() * (0.16 * pen.square));
        lines.extend([Path::line(shaft), Path::line([back + aside, tip, back - aside])]);
    }
    let paint = Paint::Grey(if pen.is_answer { 26 } else { 36 });
    page.stroke(lines.into_iter().collect(), Stroke::round(paint, width));
}

fn border(pen: &Pen, [a, b]: [Square; 2]) -> Point {
    (pen.centre(a) + pen.centre(b)) * 0.5
}

pub(super) fn signs(pen: &Pen, less: &[[Square; 2]], page: &mut Page) {
    let width = (pen.square * if pen.is_answer { 0.03 } else { 0.04 }).max(pen.weights.thin);
    let (depth, spread) = (0.075 * pen.square, 0.125 * pen.square);
    let (mut gaps, mut signs) = (Vec::new(), Vec::new());
    for &pair in less {
        let centre = border(pen, pair);
        let way = (pen.centre(pair[0]) - centre).unit();
        let gap = way.turned() * (spread + 0.05 * pen.square);
        gaps.push(Path::line([centre + gap, centre - gap]));
        let (back, aside) = (centre - way * depth, way.turned() * spread);
        signs.push(Path::line([back + aside, centre + way * depth, back - aside]));
    }
    let eraser = Stroke { paint: Paint::WHITE, ..Stroke::black(pen.weights.thick + 0.5) };
    page.stroke(gaps.into_iter().collect(), eraser);
    page.stroke(signs.into_iter().collect(), Stroke::round(Paint::BLACK, width));
}

pub(super) fn dots(pen: &Pen, dots: &Dots, page: &mut Page) {
    let radius = 0.115 * pen.square;
    let discs = |pairs: &[[Square; 2]], radius: f32| -> Path {
        pairs.iter().map(|&pair| Path::circle(border(pen, pair), radius)).collect()
    };
    let width = pen.weights.thin.max(0.025 * pen.square);
    // The line stops short of a dot, or a black one on a heavy line would be a mere swelling.
    for pairs in [&dots.white, &dots.black] {
        page.fill(discs(pairs, radius + 0.045 * pen.square), Paint::WHITE);
    }
    page.stroke(discs(&dots.white, radius - width / 2.0 + 0.1), Stroke::black(width));
    page.fill(discs(&dots.black, radius), Paint::BLACK);
}
