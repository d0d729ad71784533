//! Gaps in the lines of a grid, where a clue stands on a border.
//!
//! They are left out and not painted white, which would show on a tinted square or a tinted page.

use crate::canvas::{Ends, Item, Path, Point, Segment};
use crate::sorting::Sortable;

/// The middle of a gap, and how far it reaches each way.
pub type Break = (Point, f32);

/// Cuts the gaps out of strokes that are straight lines, each across or down from its start.
pub fn cut(lines: &mut [Item], breaks: &[Break]) {
    for item in lines.iter_mut().filter(|_| !breaks.is_empty()) {
        let Item::Stroke(path, stroke) = item else { continue };
        let overrun = if stroke.ends == Ends::Flat { 0.0 } else { stroke.width / 2.0 };
        let pieces = path.contours().map(|line| match *line {
            [Segment::Move(from), Segment::Line(to)] => broken(from, to, breaks, overrun),
            _ => Path(line.into()),
        });
        *path = pieces.collect();
    }
}

fn broken(from: Point, to: Point, breaks: &[Break], overrun: f32) -> Path {
    let way = (to - from).unit();
    let along = |at: Point, way: Point| (at.x - from.x) * way.x + (at.y - from.y) * way.y;
    let on_line = breaks.iter().filter(|(centre, _)| along(*centre, way.turned()).abs() < 0.01);
    let mut gaps: Vec<(f32, f32)> =
        on_line.map(|&(centre, reach)| (along(centre, way), reach + overrun)).collect();
    let length = along(to, way);
    gaps.retain(|&(middle, _)| 0.0 < middle && middle < length);
    gaps.order_by(|a, b| a.0.total_cmp(&b.0));
    let starts = [0.0].into_iter().chain(gaps.iter().map(|(middle, reach)| middle + reach));
    let ends = gaps.iter().map(|(middle, reach)| middle - reach).chain([length]);
    let pieces = starts.zip(ends).filter(|(start, end)| start < end);
    pieces.map(|(start, end)| Path::line([from + way * start, from + way * end])).collect()
}
