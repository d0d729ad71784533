//! A cloth binding: a deep colour, stamped in gold with a frame, a rosette and a puzzle.

use super::super::parts::*;
use crate::canvas::{Align::Centre, Block, Page, Path, Point, Rect, Segment, Type, point, size};
use crate::typeset::context::ornament::diamond;

const GOLD: Rgb = [214, 178, 104];
const CREAM: Rgb = [250, 243, 224];

pub struct Framed;

fn inks(job: &CoverJob) -> Inks {
    let Palette { ground, text, accent, .. } = job.palette;
    let away = if is_dark(ground) { BLACK } else { WHITE };
    let tints =
        [(accent, 15), (away, 35), (accent, 26), (away, 15)].map(|it| mix(ground, it.0, it.1));
    Inks { paper: ground, line: accent, pen: text, tints }
}

/// A rectangle whose corners are scooped out.
fn scooped(area: Rect, radius: f32) -> Path {
    let corners = area.corners();
    let mut path = Path::default();
    for (i, &corner) in corners.iter().enumerate() {
        let towards = |by: usize| (corners[(i + by) % 4] - corner).unit() * radius;
        let (back, on) = (towards(3), towards(1));
        let (start, end) = (corner + back, corner + on);
        path.0.push(if i == 0 { Segment::Move(start) } else { Segment::Line(start) });
        path.0.push(Segment::Curve(start + on * 0.55, end + back * 0.55, end));
    }
    path.0.push(Segment::Close);
    path
}

/// A pointed leaf from a point to a tip.
fn leaf(from: Point, reach: Point) -> Path {
    let (side, at) = (reach.turned() * 0.3, |share: f32| from + reach * share);
    Path(vec![
        Segment::Move(from),
        Segment::Curve(at(0.3) + side, at(0.65) + side * 0.8, at(1.0)),
        Segment::Curve(at(0.65) - side * 0.8, at(0.3) - side, from),
        Segment::Close,
    ])
}

/// Three leaves that fan out in a direction.
fn spray(from: Point, reach: Point) -> Path {
    let aside = |way: f32| leaf(from, reach * 0.46 + reach.turned() * (0.5 * way));
    [leaf(from, reach), aside(1.0), aside(-1.0)].into_iter().collect()
}

/// A heavy line outside a light one, with a spray of leaves in each corner.
fn frame(job: &CoverJob, area: Rect, unit: f32) -> Page {
    let (gold, inner, mut page) = (job.palette.accent, area.grown(-0.5 * unit), Page::default());
    page.stroke(Path::rect(area), job.stroke(gold, 0.18 * unit));
    page.stroke(scooped(inner, 1.5 * unit), job.stroke(gold, 0.06 * unit));
    for (x, across) in [(inner.left, 1.0), (inner.right, -1.0)] {
        for (y, down) in [(inner.top, 1.0), (inner.bottom, -1.0)] {
            let (corner, inward) = (point(x, y), point(across, down) * unit);
            page.fill(diamond(corner + inward * 0.42, 0.42 * unit), paint(gold));
            page.fill(spray(corner + inward * 1.25, inward * 1.45), paint(gold));
        }
    }
    page
}

/// A diamond between two sprays and two fine lines, centred in a width.
fn flourish(job: &CoverJob, unit: f32, width: f32) -> Block {
    let (gold, mut block) = (job.palette.accent, Block::empty(1.5 * unit));
    let centre = point(width, block.height) * 0.5;
    block.art.fill(diamond(centre, 0.36 * unit), paint(gold));
    for way in [-1.0, 1.0] {
        let at = |units: f32| centre + point(way * (units * unit).min(width / 2.0), 0.0);
        block.art.fill(spray(at(0.6), at(1.5) - centre), paint(gold));
        block.art.stroke(Path::line([at(2.4), at(7.0)]), job.stroke(gold, 0.05 * unit));
    }
    block
}

/// A frame that stands a little outside the place for text, and the room within it.
fn framing(job: &CoverJob, text: Rect) -> (Page, Rect) {
    let unit = text.size().width.min(text.size().height) / 36.0;
    let area = text.grown(0.2 * (job.sheet.front_text.top - job.sheet.front.top));
    (frame(job, area, unit), area.grown(-3.2 * unit))
}

impl Layout for Framed {
    fn palette(&self, colour: Rgb) -> Palette {
        // Gold needs a deep ground. A pale one is stamped in a dark shade of itself.
        let mut shades = (0..9).map(|step| mix(colour, BLACK, 5 * step));
        let pale = mix(colour, CREAM, 55);
        let dark = legible(mix(colour, [90, 60, 20], 60), mix(pale, BLACK, 20));
        let (ground, text, accent) = match shades.find(|&shade| contrast(shade, GOLD) > 4.2) {
            Some(deep) => (deep, CREAM, GOLD),
            None => (pale, mix(colour, BLACK, 85), dark),
        };
        Palette { ground, text, accent, hues: [accent; 4] }
    }

    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let (matter, Palette { text, accent, .. }) = (job.matter, job.palette);
        let title = job.lines(&matter.title, Type::heading(1.08 * em), text, width, Centre);
        let lesser = job.lesser(&title, 0.34 * em);
        let small = |words, colour| {
            job.label(words, Type::regular(0.72 * lesser), colour, 0.9 * width, Centre)
                .indented(0.05 * width)
        };
        let head = Block::stack([
            small(&matter.series, accent),
            title.after(0.36 * em),
            flourish(job, 0.2 * em, width).after(0.2 * em),
            job.lines(&matter.subtitle, job.context.aside(lesser), text, width, Centre)
                .after(0.2 * em),
            small(&matter.promise, accent).after(0.28 * em),
            job.tag(&matter.large_print, 0.38 * em, (accent, 0.0), width, Centre).after(0.2 * em),
        ]);
        [head, job.label(&matter.author, Type::bold(0.95 * lesser), text, width, Centre)]
    }

    fn front(&self, job: &CoverJob) -> Option<Page> {
        let (frame, area) = framing(job, job.sheet.front_text);
        let drop = 0.03 * area.size().height;
        let area = Rect { top: area.top + drop, bottom: area.bottom - 0.4 * drop, ..area };
        let front = job.arrange(area, 0.74, |em, width| self.lettering(job, em, width))?;
        let (room, border) = (front.art.size(), 0.022 * front.art.size().width);
        let rooms = [0.8, 1.0].map(|share| size(share * room.width, room.height));
        let line = job.stroke(job.palette.accent, 0.0);
        let mount = |area| {
            let outline = scooped(area, 0.9 * border);
            layers([filled(outline.clone(), job.palette.ground), stroked(outline, line)])
        };
        let grid = job.mounted((front.art.centre(), rooms), border, inks(job), &mount);
        Some(layers([frame, front.page, grid]))
    }

    fn plate(&self, job: &CoverJob, area: Rect) -> Page {
        let mut page = filled(scooped(area, 8.0), job.palette.ground);
        page.stroke(scooped(area.grown(-4.0), 9.0), job.stroke(job.palette.accent, 0.0));
        page
    }

    fn blurb(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let (matter, text) = (job.matter, job.palette.text);
        let title = job.lines(&matter.title, Type::heading(2.1 * em), text, 0.9 * width, Centre);
        let blurb = job.blurb(job.context.aside(1.05 * em), text, width, Centre);
        [title.indented(0.05 * width), blurb.after(0.9 * em)]
    }

    fn lists(&self, job: &CoverJob, em: f32, width: f32, has_sample: bool) -> Option<Vec<Block>> {
        let (matter, Palette { text, accent, .. }) = (job.matter, job.palette);
        let list = |width| job.inside(0.9 * em, [text, accent], width);
        let inside = if has_sample {
            let side = job.sample_width(0.9 * em, width)?;
            let sample = job.sample(side, em, inks(job), text)?;
            beside(sample, list(width - side - 1.2 * em), side + 1.2 * em, 0.5)
        } else {
            let measure = width.min(16.0 * em);
            list(measure).indented((width - measure) / 2.0)
        };
        let feature = |text: &String| {
            job.label(text, Type::regular(0.9 * em), accent, 0.8 * width, Centre).after(0.55 * em)
        };
        let features = Block::stack(matter.features.iter().map(feature)).indented(0.1 * width);
        let flourish = flourish(job, 0.7 * em, width);
        Some(vec![flourish.after(0.7 * em), inside.after(0.9 * em), features.after(1.1 * em)])
    }

    fn back_ground(&self, job: &CoverJob) -> (Page, Rect) {
        let text = job.sheet.back_text;
        let (page, area) = framing(job, Rect { bottom: text.bottom - 4.0, ..text });
        let more = 0.25 * (area.left - text.left);
        (page, Rect { left: area.left - more, right: area.right + more, ..area })
    }

    /// Raised bands, as on a sewn book.
    fn spine_ends(&self, job: &CoverJob, area: Rect) -> (Page, Rect) {
        let (gold, mut page) = (job.palette.accent, Page::default());
        for (end, way) in [(area.top, 1.0), (area.bottom, -1.0)] {
            let at = |x: f32, down: f32| point(x, end + way * down);
            for (down, weight) in [(-6.0, 1.8), (-2.0, 0.0), (16.0, 0.0), (20.0, 1.8)] {
                let band = Path::line([at(area.left, down), at(area.right, down)]);
                page.stroke(band, job.stroke(gold, weight));
            }
            let reach = (0.4 * area.size().width).min(4.5);
            page.fill(diamond(at(area.centre().x, 7.0), reach), paint(gold));
        }
        (page, Rect { top: area.top + 32.0, bottom: area.bottom - 32.0, ..area })
    }

    fn roundness(&self) -> f32 {
        1.0
    }
}
