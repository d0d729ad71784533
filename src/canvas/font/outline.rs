//! The ink of a glyph.

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};

use crate::canvas::geometry::{Path, Point, Segment, point};

/// In thousandths of the size, with the origin on the baseline and `y` running down.
pub fn trace(font: &harfrust::Font, id: u16) -> Option<Path> {
    let mut elements = Vec::new();
    let glyph = font.outline_glyphs().get(id.into())?;
    glyph.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements).ok()?;
    let scale = 1000.0 / f32::from(font.units_per_em());
    let (at, mut last) = (|x: f32, y: f32| point(x, -y) * scale, Point::default());
    let segment = |element| {
        let segment = match element {
            PathElement::MoveTo { x, y } => Segment::Move(at(x, y)),
            PathElement::LineTo { x, y } => Segment::Line(at(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => {
                let near = |end: Point| end + (at(cx0, cy0) - end) * (2.0 / 3.0);
                Segment::Curve(near(last), near(at(x, y)), at(x, y))
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                Segment::Curve(at(cx0, cy0), at(cx1, cy1), at(x, y))
            }
            PathElement::Close => Segment::Close,
        };
        if let Segment::Move(end) | Segment::Line(end) | Segment::Curve(.., end) = segment {
            last = end;
        }
        segment
    };
    Some(Path(elements.into_iter().map(segment).collect()))
}
