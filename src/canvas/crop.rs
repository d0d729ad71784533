//! Cutting a drawing down to a rectangle. What is cut off is gone, so no exporter needs to clip.

use super::font::Text;
use super::geometry::{Path, Point, Rect, Segment};
use super::page::{Item, Page};

/// The straight pieces that stand for a curve which is cut.
const PIECES: usize = 32;

impl Page {
    /// Its shapes as far as they lie in a rectangle, and the texts that are chosen, whole.
    pub fn cropped(self, to: Rect, keeps: impl Fn(&Text) -> bool) -> Page {
        let mut page = Page::default();
        for item in self.items {
            match item {
                Item::Fill(path, paint) => page.fill(crop(&path, to, area), paint),
                Item::Stroke(path, stroke) => {
                    // A broad line would otherwise reach past the cut.
                    let spill = (stroke.width / 2.0 - 1.0).max(0.0);
                    page.stroke(crop(&path, to.grown(-spill), line), stroke);
                }
                Item::Text(text) if keeps(&text) => page.text(text),
                Item::Image(placed) if placed.area.union(to) == to => page.image(placed),
                Item::Text(_) | Item::Image(_) => {}
            }
        }
        page
    }
}

fn crop(path: &Path, to: Rect, cut: fn(Vec<Point>, Rect) -> Path) -> Path {
    let cropped = path.contours().map(|segments| {
        let contour = Path(segments.to_vec());
        let is_inside = contour.bounds().is_some_and(|bounds| bounds.union(to) == to);
        if is_inside { contour } else { cut(flatten(segments), to) }
    });
    cropped.collect()
}

fn flatten(contour: &[Segment]) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for segment in contour {
        match *segment {
            Segment::Move(to) | Segment::Line(to) => points.push(to),
            Segment::Close => points.extend(points.first().copied()),
            Segment::Curve(b, c, d) => {
                let a = points.last().copied().unwrap_or(b);
                points.extend((1..=PIECES).map(|i| i as f32 / PIECES as f32).map(|t| {
                    let u = 1.0 - t;
                    (a * u + b * (3.0 * t)) * (u * u) + (c * (3.0 * u) + d * t) * (t * t)
                }));
            }
        }
    }
    points
}

/// How far a point lies inside each side of a rectangle.
fn depths(at: Point, of: Rect) -> [f32; 4] {
    [at.x - of.left, at.y - of.top, of.right - at.x, of.bottom - at.y]
}

/// A polygon, cut by one side after another as Sutherland and Hodgman do.
fn area(mut corners: Vec<Point>, to: Rect) -> Path {
    for side in 0..4 {
        let mut kept = Vec::new();
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (from, onto) = (depths(a, to)[side], depths(b, to)[side]);
            kept.extend((from >= 0.0).then_some(a));
            kept.extend((from * onto < 0.0).then(|| a + (b - a) * (from / (from - onto))));
        }
        corners = kept;
    }
    if corners.len() < 3 { Path::default() } else { Path::polygon(corners) }
}

/// The stretches of a line that lie inside.
fn line(points: Vec<Point>, to: Rect) -> Path {
    let mut segments = Vec::new();
    let mut is_joined = false;
    for pair in points.windows(2) {
        let (mut start, mut end) = (0.0f32, 1.0f32);
        for (from, onto) in depths(pair[0], to).into_iter().zip(depths(pair[1], to)) {
            match (from < 0.0, onto < 0.0) {
                (true, true) => end = -1.0,
                (true, false) => start = start.max(from / (from - onto)),
                (false, true) => end = end.min(from / (from - onto)),
                (false, false) => {}
            }
        }
        let at = |share: f32| pair[0] + (pair[1] - pair[0]) * share;
        if start < end {
            segments.extend((!is_joined).then(|| Segment::Move(at(start))));
            segments.push(Segment::Line(at(end)));
        }
        is_joined = start < end && end >= 1.0;
    }
    Path(segments)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{point, size};

    #[test]
    fn shapes_end_at_the_cut_and_those_inside_are_untouched() {
        let to = Rect::new(point(0.0, 0.0), size(10.0, 10.0));
        let inside = Path::circle(point(5.0, 5.0), 2.0);
        assert_eq!(crop(&inside, to, area), inside);
        assert_eq!(crop(&Path::circle(point(25.0, 5.0), 2.0), to, area), Path::default());
        let half = crop(&Path::rect(Rect::around(point(10.0, 5.0), 2.0)), to, area);
        assert_eq!(half.bounds(), Some(Rect::new(point(8.0, 3.0), size(2.0, 4.0))));
        let hook = [(6.0, 2.0), (14.0, 2.0), (14.0, 4.0), (6.0, 4.0)].map(|(x, y)| point(x, y));
        let ends = [[hook[0], point(10.0, 2.0)], [point(10.0, 4.0), hook[3]]];
        assert_eq!(crop(&Path::line(hook), to, line), ends.map(Path::line).into_iter().collect());
    }
}
