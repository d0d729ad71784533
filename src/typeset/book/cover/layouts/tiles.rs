//! For children: a sunburst, a title like a sticker, and tiles that tumble round a puzzle.

use super::super::parts::*;
use crate::canvas::{
    Align::Centre, Block, Page, Path, Point, Rect, Size, Stroke, Type, point, size,
};
use crate::typeset::context::ornament::star;

const NIGHT: Rgb = [43, 33, 90];
/// White can be read on each.
const SWEETS: [Rgb; 6] =
    [[222, 48, 72], [20, 115, 205], [20, 135, 80], [135, 70, 190], [205, 75, 10], [205, 45, 140]];
const SUN: Rgb = [255, 214, 60];

/// Round the puzzle: how far across and down from its middle in halves of the room, how far it
/// leans, and its size.
const TUMBLE: [(f32, f32, f32, f32); 7] = [
    (-0.88, -0.74, -0.16, 1.1),
    (-0.97, -0.16, 0.12, 0.8),
    (-0.9, 0.42, -0.09, 0.95),
    (-0.7, 0.9, 0.17, 0.85),
    (0.95, 0.04, 0.15, 0.85),
    (0.88, 0.58, -0.14, 1.1),
    (0.5, 0.95, 0.1, 0.75),
];

pub struct Tiles;

fn inks(job: &CoverJob) -> Inks {
    let [red, blue, green, _] = job.palette.hues;
    Inks { line: NIGHT, ..Inks::on_white([[255, 190, 0], red, blue, green], blue) }
}

/// Points round a circle, each a turn by the angle whose half has the tangent `step`.
fn compass(step: f32) -> impl Iterator<Item = Point> {
    let turn = move |at: &Point| (*at * (1.0 - step * step) + at.turned() * (2.0 * step)).unit();
    std::iter::successors(Some(point(0.0, -1.0)), move |at| Some(turn(at)))
}

/// The tangent of half a 32nd of a turn.
const THIRTY_SECOND: f32 = 0.098_491;

/// A rounded card with a dark edge and a shadow.
fn card(job: &CoverJob, area: Rect, radius: f32, colour: Rgb) -> Page {
    let edge = job.weight(0.16 * radius).min(3.0);
    let shadow = area.shifted(point(0.8, 1.4) * edge);
    let mut page = filled(Path::rounded_rect(shadow, radius), NIGHT);
    page.outline(Path::rounded_rect(area, radius), paint(colour), job.stroke(NIGHT, edge));
    page
}

fn tile(job: &CoverJob, number: usize, centre: Point, side: f32, lean: f32) -> Page {
    let mut page =
        card(job, Rect::around(centre, side / 2.0), 0.22 * side, job.palette.hues[number % 4]);
    page.fill(job.context.token(number, number % 9 + 1, 0.58 * side, centre), paint(WHITE));
    job.tilted(page, centre, lean)
}

/// The title in white letters with a thick dark edge and a shadow, which any ground can bear.
fn sticker(job: &CoverJob, em: f32, width: f32) -> Block {
    let inset = 0.12 * em;
    let title = job.lines(&job.matter.title, Type::heading(em), WHITE, width - 2.0 * inset, Centre);
    let edge = job.lesser(&title, f32::MAX) * 0.3;
    let letters = title.art.lines().map(|line| job.context.fonts.outline(line));
    let (letters, mut art): (Path, _) = (letters.collect(), Page::default());
    for drop in [0.4 * edge, 0.0] {
        let mut path = letters.clone();
        path.map(|at| at + point(inset + 0.3 * drop, edge / 2.0 + drop));
        art.outline(path, paint(NIGHT), Stroke::round(paint(NIGHT), edge));
    }
    art.place(title.art, point(inset, edge / 2.0));
    Block { art, ..Block::empty(title.height + 1.4 * edge) }
}

fn lettering(job: &CoverJob, promise: &str, em: f32, width: f32) -> [Block; 2] {
    let (matter, Palette { text, hues, .. }) = (job.matter, job.palette);
    let title = sticker(job, 1.12 * em, width);
    let lesser = job.lesser(&title, 0.33 * em);
    let head = Block::stack([
        job.label(&matter.series, Type::bold(0.8 * lesser), text, width, Centre),
        title.after(0.2 * em),
        job.lines(&matter.subtitle, Type::bold(lesser), text, width, Centre).after(0.16 * em),
        job.tag(promise, 0.25 * em, (hues[0], 1.0), width, Centre).after(0.22 * em),
        job.tag(&matter.large_print, 0.42 * em, (hues[1], 1.0), width, Centre).after(0.1 * em),
    ]);
    [head, job.label(&matter.author, Type::bold(lesser), text, width, Centre)]
}

/// The count of puzzles on a burst so wide.
fn burst(job: &CoverJob, centre: Point, width: f32) -> Option<Page> {
    let colour = apart_from(job.palette.ground, &[SUN, WHITE])[0];
    let count = job.count(NIGHT, 0.9 * width)?;
    let tips = compass(THIRTY_SECOND).zip([0.5, 0.42].into_iter().cycle()).take(32);
    let mut page = Page::default();
    let edge = Stroke::round(paint(NIGHT), job.weight(0.022 * width));
    let outline = Path::polygon(tips.map(|(way, reach)| centre + way * (reach * width)));
    page.outline(outline, paint(colour), edge);
    page.place(count.art, centre - point(0.45 * width, count.height / 2.0));
    Some(job.tilted(page, centre, 0.09))
}

impl Layout for Tiles {
    fn palette(&self, ground: Rgb) -> Palette {
        let text = if is_dark(ground) { ink_on(ground) } else { legible(NIGHT, ground) };
        Palette { ground, text, accent: text, hues: apart_from(ground, &SWEETS) }
    }

    fn pattern(&self, job: &CoverJob) -> Page {
        let (front, ground) = (job.sheet.whole_front(), job.palette.ground);
        let centre = job.sheet.front.centre() + point(0.0, 0.14 * front.size().height);
        let far = front.size().width + front.size().height;
        let ends: Vec<Point> =
            compass(THIRTY_SECOND).take(32).map(|way| centre + way * far).collect();
        let rays = ends.chunks(2).map(|pair| Path::polygon([centre, pair[0], pair[1]]));
        let shade = if is_dark(ground) { mix(ground, BLACK, 14) } else { mix(ground, WHITE, 30) };
        let shade =
            if ground.iter().all(|&part| part > 235) { mix(ground, SUN, 30) } else { shade };
        filled(rays.collect(), shade).cropped(front, |_| false)
    }

    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        lettering(job, &job.matter.promise, em, width)
    }

    fn front(&self, job: &CoverJob) -> Option<Page> {
        // The art's middle, and its width and height.
        let place = |art: Rect| {
            let Size { width, height } = art.size();
            (art.centre(), size(width.min(1.35 * height), height.min(1.1 * width)))
        };
        let in_corner = |art: Rect| {
            let ((centre, room), wide) = (place(art), 0.31 * place(art).1.width);
            burst(job, centre + point(room.width - wide, 0.9 * wide - room.height) * 0.5, wide)
        };
        let lettering = |line: &str, em, width| lettering(job, line, em, width);
        let (burst, front) = job.arrange_badged([0.82; 2], lettering, in_corner)?;
        let (centre, room) = place(front.art);
        let (most, border) = (room.height.min(0.86 * room.width), 0.03 * room.width);
        let rooms = [0.88, 0.97].map(|share| size(share * most, share * most));
        let paper = |area| card(job, area, 1.5 * border, WHITE);
        let grid =
            job.tilted(job.mounted((centre, rooms), border, inks(job), &paper), centre, -0.035);
        let tumble = TUMBLE.into_iter().enumerate().filter(|_| room.height > 40.0);
        let tiles = layers(tumble.map(|(i, (x, y, lean, scale))| {
            let side = 0.145 * room.width * scale;
            let at = centre + point(x * (room.width - 0.5 * side), y * (room.height - side)) * 0.5;
            tile(job, i, at, side, lean)
        }));
        Some(layers([front.page, grid, tiles, burst.unwrap_or_default()]))
    }

    fn plate(&self, job: &CoverJob, area: Rect) -> Page {
        card(job, area, 16.0, job.palette.ground)
    }

    fn blurb(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let (padding, white) = (0.9 * em, |area| card(job, area, em, WHITE));
        let blurb = job.blurb(Type::regular(em), NIGHT, width - 2.0 * padding, Centre);
        [sticker(job, 2.2 * em, width), padded(blurb, width, padding, white).after(0.8 * em)]
    }

    fn lists(&self, job: &CoverJob, em: f32, width: f32, has_sample: bool) -> Option<Vec<Block>> {
        let Palette { text, hues, .. } = job.palette;
        let (padding, white) = (0.9 * em, |area| card(job, area, em, WHITE));
        let list = |width: f32| {
            let inside = job.inside(0.88 * em, [NIGHT, hues[0]], width - 2.0 * padding);
            padded(inside, width, padding, white)
        };
        let inside = if has_sample {
            let (side, border) = (job.sample_width(0.88 * em, width - 3.4 * em)?, 0.55 * em);
            let sample =
                padded(job.sample(side, em, inks(job), NIGHT)?, side + 2.0 * border, border, white);
            let centre = point(side / 2.0 + border, sample.height / 2.0);
            let at = width - side - 2.0 * border;
            let sample = Block { art: job.tilted(sample.art, centre, 0.025), ..sample };
            beside(list(at - em), sample, at, 0.5)
        } else {
            let measure = width.min(19.0 * em);
            list(measure).indented((width - measure) / 2.0)
        };
        let features = job.features(em, width, |at, reach| filled(star(at, 1.25 * reach), text));
        Some(vec![inside.after(1.2 * em), job.aligned(features, width, Centre).after(1.1 * em)])
    }

    /// Tiles tumble on beside the barcode, as far as the logo lets them.
    fn back_ground(&self, job: &CoverJob) -> (Page, Rect) {
        let (room, mut page) = (job.sheet.imprint, Page::default());
        let side = 0.62 * room.size().height;
        let left = job.logo_area().map_or(room.left, |logo| logo.right + 0.3 * side);
        for i in 0..((room.right - left) / (1.3 * side)) as usize {
            let way = if i % 2 == 0 { 1.0 } else { -1.0 };
            let centre =
                point(left + (0.6 + 1.3 * i as f32) * side, room.centre().y + 0.14 * way * side);
            page.place(tile(job, i + 6, centre, side, 0.11 * way), Point::default());
        }
        (page, job.sheet.back_text)
    }

    fn spine_ends(&self, job: &CoverJob, area: Rect) -> (Page, Rect) {
        let (reach, mut page) = ((area.size().width / 2.0).min(11.0), Page::default());
        for (i, y) in [area.top + reach, area.bottom - reach].into_iter().enumerate() {
            page.fill(star(point(area.centre().x, y), reach), paint(job.palette.hues[i]));
        }
        let Rect { top, bottom, .. } = area.grown(-2.0 * reach - 10.0);
        (page, Rect { top, bottom, ..area })
    }

    fn roundness(&self) -> f32 {
        0.5
    }
}
