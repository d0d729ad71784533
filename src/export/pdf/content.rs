//! A page's items as its content.

use super::fonts::Subsets;
use super::length::Length;
use super::settings::{Setting, Settings};
use super::text::Typist;
use crate::canvas::{Document, Ends, Item, Paint, Path, Placed, Point, Segment, Stroke, Text};

pub(super) fn content(
    items: &[Item],
    document: &Document,
    (subsets, settings): (&Subsets, &Settings),
) -> Vec<u8> {
    let content = Vec::with_capacity(32 * items.len());
    let mut painter = Painter { content, document, subsets, settings, fill: None, stroke: None };
    // Texts that follow each other share a text object, which makes a page several times smaller.
    for run in items.chunk_by(|a, b| matches!((a, b), (Item::Text(_), Item::Text(_)))) {
        match &run[0] {
            Item::Fill(path, paint) => painter.fill(path, *paint),
            Item::Stroke(path, stroke) => painter.stroke(path, *stroke),
            Item::Image(placed) => painter.image(placed),
            Item::Text(_) => painter.texts(run.iter().filter_map(Item::text)),
        }
    }
    painter.content
}

/// Writes operations, leaving out those that would set what is set already.
struct Painter<'a> {
    content: Vec<u8>,
    document: &'a Document<'a>,
    subsets: &'a Subsets,
    settings: &'a Settings,
    fill: Option<Paint>,
    stroke: Option<Stroke>,
}

impl Painter<'_> {
    /// PDF's `y` runs up the page.
    fn point(&self, at: Point) -> [Length; 2] {
        [Length::new(at.x), Length::new(self.document.size.height - at.y)]
    }

    fn set(&mut self, setting: Setting) {
        self.settings.write(setting, &mut self.content);
    }

    fn write(&mut self, points: &[[Length; 2]], operator: &str) {
        points.as_flattened().iter().for_each(|length| length.write(&mut self.content));
        self.content.extend_from_slice(operator.as_bytes());
        self.content.push(b'\n');
    }

    fn trace(&mut self, segments: &[Segment]) {
        for segment in segments {
            match *segment {
                Segment::Move(a) => self.write(&[self.point(a)], "m"),
                Segment::Line(a) => self.write(&[self.point(a)], "l"),
                Segment::Curve(a, b, c) => {
                    self.write(&[self.point(a), self.point(b), self.point(c)], "c")
                }
                Segment::Close => self.write(&[], "h"),
            }
        }
    }

    fn image(&mut self, placed: &Placed) {
        let (area, size) = (placed.area, placed.area.size());
        let sides = [area.left, self.document.size.height - area.bottom, size.width, size.height];
        self.set(Setting::Image(placed.id(), sides.map(Length::new)));
    }

    fn set_fill(&mut self, paint: Paint) {
        if self.fill.replace(paint) != Some(paint) {
            self.set(Setting::Fill(paint));
        }
    }

    fn fill(&mut self, path: &Path, paint: Paint) {
        if !path.0.is_empty() {
            self.set_fill(paint);
            self.trace(&path.0);
            self.write(&[], "f");
        }
    }

    fn stroke(&mut self, path: &Path, stroke: Stroke) {
        let old = self.stroke.replace(stroke);
        if old.map(|old| old.paint) != Some(stroke.paint) {
            self.set(Setting::Outline(stroke.paint));
        }
        if old.map(|old| old.width) != Some(stroke.width) {
            self.set(Setting::Width(Length::new(stroke.width)));
        }
        if old.map_or(Ends::Flat, |old| old.ends) != stroke.ends {
            self.set(Setting::Ends(stroke.ends));
        }
        if old.and_then(|old| old.dash) != stroke.dash {
            self.set(Setting::Dash(stroke.dash.map(|(dash, gap)| [dash.to_bits(), gap.to_bits()])));
        }
        for contour in path.contours() {
            self.trace(contour);
            self.write(&[], "S");
        }
    }

    fn texts<'t>(&mut self, texts: impl Iterator<Item = &'t Text>) {
        self.write(&[], "BT");
        let mut typist = Typist::new(self.document.fonts, self.subsets, self.settings);
        // Where the last text began, unless it was turned.
        let mut upright = Some([Length::ZERO; 2]);
        for text in texts {
            self.set_fill(text.style.paint);
            let [x, y] = self.point(text.origin);
            // A move takes a third of the numbers of a matrix, and most texts are single digits.
            match std::mem::replace(&mut upright, (!text.turned).then_some([x, y])) {
                Some([left, up]) if !text.turned => {
                    self.write(&[[x.since(left), y.since(up)]], "Td")
                }
                _ => {
                    self.content.extend(if text.turned { "0 -1 1 0 " } else { "1 0 0 1 " }.bytes());
                    self.write(&[[x, y]], "Tm");
                }
            }
            typist.write(text, &mut self.content);
        }
        self.write(&[], "ET");
    }
}
