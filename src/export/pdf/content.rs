//! A page's items as printpdf operations.

use printpdf::{
    Cmyk, Color, Greyscale, Line, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint, Op,
    PaintMode, Polygon, PolygonRing, Pt, Rgb, TextMatrix, WindingOrder, XObjectId,
    XObjectTransform,
};

use super::fonts::Subsets;
use super::text::typist;
use crate::canvas::{
    Colours, Document, Ends, Item, Paint, Path, Placed, Point, Segment, Stroke, Text, luma,
};
use crate::export::cmyk::Separation;
use crate::export::rounded;

pub(super) fn ops(items: &[Item], document: &Document, subsets: &Subsets) -> Vec<Op> {
    let mut writer = Painter { ops: Vec::new(), document, subsets, fill: None, stroke: None };
    // Texts that follow each other share a text object, which makes a page several times smaller.
    for run in items.chunk_by(|a, b| matches!((a, b), (Item::Text(_), Item::Text(_)))) {
        match &run[0] {
            Item::Fill(path, paint) => writer.fill(path, *paint),
            Item::Stroke(path, stroke) => writer.stroke(path, *stroke),
            Item::Image(placed) => writer.image(placed),
            Item::Text(_) => writer.texts(run.iter().filter_map(Item::text)),
        }
    }
    writer.ops
}

/// Writes operations, leaving out those that would set what is set already.
struct Painter<'a> {
    ops: Vec<Op>,
    document: &'a Document<'a>,
    subsets: &'a Subsets,
    fill: Option<Paint>,
    stroke: Option<Stroke>,
}

impl Painter<'_> {
    /// PDF's `y` runs up the page.
    fn point(&self, at: Point) -> printpdf::Point {
        printpdf::Point { x: Pt(rounded(at.x)), y: Pt(rounded(self.document.size.height - at.y)) }
    }

    fn contours(&self, path: &Path) -> Vec<Line> {
        let contour = |segments: &[Segment]| {
            let mut points = Vec::with_capacity(segments.len());
            let mut add =
                |at: Point, bezier: bool| points.push(LinePoint { p: self.point(at), bezier });
            for segment in segments {
                match *segment {
                    Segment::Move(a) | Segment::Line(a) => add(a, false),
                    Segment::Curve(a, b, c) => {
                        add(a, true);
                        add(b, true);
                        add(c, false);
                    }
                    Segment::Close => {}
                }
            }
            Line { points, is_closed: segments.last() == Some(&Segment::Close) }
        };
        path.contours().map(contour).collect()
    }

    fn image(&mut self, placed: &Placed) {
        let (area, size) = (placed.area, placed.area.size());
        let transform = XObjectTransform {
            translate_x: Some(Pt(rounded(area.left))),
            translate_y: Some(Pt(rounded(self.document.size.height - area.bottom))),
            scale_x: Some(rounded(size.width)),
            scale_y: Some(rounded(size.height)),
            no_auto_scale: true,
            ..XObjectTransform::default()
        };
        self.ops.push(Op::UseXobject { id: XObjectId(placed.id()), transform });
    }

    fn set_fill(&mut self, paint: Paint) {
        if self.fill.replace(paint) != Some(paint) {
            self.ops.push(Op::SetFillColor { col: colour(paint, self.document.output.colours) });
        }
    }

    fn fill(&mut self, path: &Path, paint: Paint) {
        self.set_fill(paint);
        let rings = self.contours(path).into_iter().map(|line| PolygonRing { points: line.points });
        let (mode, winding_order) = (PaintMode::Fill, WindingOrder::NonZero);
        let polygon = Polygon { rings: rings.collect(), mode, winding_order };
        self.ops.push(Op::DrawPolygon { polygon });
    }

    fn stroke(&mut self, path: &Path, stroke: Stroke) {
        let old = self.stroke.replace(stroke);
        if old.map(|old| old.paint) != Some(stroke.paint) {
            let col = colour(stroke.paint, self.document.output.colours);
            self.ops.push(Op::SetOutlineColor { col });
        }
        if old.map(|old| old.width) != Some(stroke.width) {
            self.ops.push(Op::SetOutlineThickness { pt: Pt(rounded(stroke.width)) });
        }
        if old.map_or(Ends::Flat, |old| old.ends) != stroke.ends {
            let (cap, join) = match stroke.ends {
                Ends::Flat => (LineCapStyle::Butt, LineJoinStyle::Miter),
                Ends::Square => (LineCapStyle::ProjectingSquare, LineJoinStyle::Miter),
                Ends::Round => (LineCapStyle::Round, LineJoinStyle::Round),
            };
            self.ops.extend([Op::SetLineCapStyle { cap }, Op::SetLineJoinStyle { join }]);
        }
        if old.and_then(|old| old.dash) != stroke.dash {
            let dash = LineDashPattern {
                offset: stroke.dash.map_or(0.0, |(dash, _)| dash / 2.0),
                pattern: stroke.dash.into_iter().flat_map(<[f32; 2]>::from).collect(),
            };
            self.ops.push(Op::SetLineDashPattern { dash });
        }
        let lines = self.contours(path);
        self.ops.extend(lines.into_iter().map(|line| Op::DrawLine { line }));
    }

    fn texts<'t>(&mut self, texts: impl Iterator<Item = &'t Text>) {
        self.ops.push(Op::StartTextSection);
        let mut write = typist(self.document.fonts, self.subsets);
        let matrix = |numbers| Op::SetTextMatrix { matrix: TextMatrix::Raw(numbers) };
        // Where the last text began, unless it was turned.
        let mut upright = Some((0.0, 0.0));
        for text in texts {
            self.set_fill(text.style.paint);
            let printpdf::Point { x: Pt(x), y: Pt(y) } = self.point(text.origin);
            // A move takes a third of the numbers of a matrix, and most texts are single digits.
            let last = std::mem::replace(&mut upright, (!text.turned).then_some((x, y)));
            let by = last.map(|(left, up)| [x - left, y - up].map(|length| Pt(rounded(length))));
            self.ops.push(match by {
                _ if text.turned => matrix([0.0, -1.0, 1.0, 0.0, x, y]),
                Some([x, y]) => Op::SetTextCursor { pos: printpdf::Point { x, y } },
                None => matrix([1.0, 0.0, 0.0, 1.0, x, y]),
            });
            write(text, &mut self.ops);
        }
        self.ops.push(Op::EndTextSection);
    }
}

fn colour(paint: Paint, colours: Colours) -> Color {
    let grey = |light: f32| Color::Greyscale(Greyscale::new(light, None));
    match (paint, colours) {
        (Paint::Grey(ink), Colours::Any | Colours::Grey) => grey(f32::from(100 - ink) / 100.0),
        (Paint::Rgb(rgb), Colours::Grey) => grey(f32::from(luma(rgb)) / 255.0),
        (_, Colours::Cmyk { ink_limit }) => {
            let [c, m, y, k] = match paint {
                // Type and barcodes stay sharp only in one ink.
                Paint::Grey(ink) => [0.0, 0.0, 0.0, f32::from(ink) / 100.0],
                Paint::Rgb(rgb) => {
                    Separation::within(ink_limit).inks(rgb).map(|ink| f32::from(ink) / 255.0)
                }
            };
            Color::Cmyk(Cmyk { c, m, y, k, icc_profile: None })
        }
        _ => {
            let [r, g, b] = paint.rgb().map(|part| f32::from(part) / 255.0);
            Color::Rgb(Rgb { r, g, b, icc_profile: None })
        }
    }
}
