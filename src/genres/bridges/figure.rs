//! Numbered rings on faint lines, which lead the eye from one to the next.

use super::Bridges;
use crate::canvas::{Paint, Path, Stroke};
use crate::genres::logic::{LogicBoard, Pen};

/// In squares.
const RADIUS: f32 = 0.45;

pub fn draw(bridges: &Bridges, pen: &mut Pen) {
    let (grid, square, least) = (bridges.grid, pen.square, pen.style.least_line);
    let ends = |line: usize| [0, grid.length(line) - 1].map(|at| pen.centre(grid.along(line, at)));
    let guides =
        (0..grid.lines()).filter(|_| !pen.is_answer()).map(|line| Path::line(ends(line))).collect();
    pen.page.stroke(guides, Stroke { paint: Paint::Grey(22), ..Stroke::black(least) });
    let (weight, rim) = ((0.07 * square).max(least), (0.045 * square).max(least));
    for span in 0..bridges.spans.len() {
        let [first, second] = bridges.bridges(span);
        let Some([from, to]) = bridges.segment(first).map(|it| pen.ends(it)) else { continue };
        let (along, gap) =
            ((to - from).unit() * (0.9 * RADIUS * square), (0.13 * square).max(weight));
        let apart = along.unit().turned() * (gap * f32::from(pen.has(second)));
        for (place, shift) in [(first, apart), (second, apart * -1.0)]
            .into_iter()
            .filter(|it| pen.shown.0[it.0] == super::YES)
        {
            let line = Path::line([from + along + shift, to - along + shift]);
            pen.page.stroke(line, Stroke { paint: pen.ink(place), ..Stroke::black(weight) });
        }
    }
    let style = pen.clue_type(0.88);
    for island in &bridges.islands {
        let (centre, (shaded, tint)) = (pen.centre(island.square), pen.look.shaded);
        let paper =
            if shaded.iter().any(|it| it.index() == island.square) { tint } else { Paint::WHITE };
        pen.page.outline(Path::circle(centre, RADIUS * square), paper, Stroke::black(rim));
        pen.write(island.number, style, centre);
    }
}
