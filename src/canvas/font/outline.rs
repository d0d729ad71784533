//! The ink of a glyph.

use ttf_parser::{GlyphId, OutlineBuilder};

use crate::canvas::geometry::{Path, Point, Segment, point};

/// In thousandths of the size, with the origin on the baseline and `y` running down.
pub fn trace(face: &ttf_parser::Face, id: u16) -> Path {
    let scale = 1000.0 / f32::from(face.units_per_em());
    let mut tracer = Tracer { scale, path: Path::default(), last: Point::default() };
    face.outline_glyph(GlyphId(id), &mut tracer);
    tracer.path
}

struct Tracer {
    scale: f32,
    path: Path,
    last: Point,
}

impl Tracer {
    fn at(&mut self, x: f32, y: f32) -> Point {
        self.last = point(x, -y) * self.scale;
        self.last
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.0.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.0.push(Segment::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, control, to) = (self.last, self.at(x1, y1), self.at(x, y));
        let near = |end: Point| end + (control - end) * (2.0 / 3.0);
        self.path.0.push(Segment::Curve(near(from), near(to), to));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let curve = Segment::Curve(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.0.push(curve);
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
