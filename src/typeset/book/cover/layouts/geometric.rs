//! Flat colour, a large title at the left, and a giant grid of shapes that runs off the edges.

use super::super::back::{Fit, beside, padded};
use super::super::grid::Inks;
use super::super::job::{CoverJob, rule};
use super::super::palette::{
    BLACK, Palette, Rgb, WHITE, apart_from, contrast, is_dark, legible, mix, paint,
};
use super::{Layout, filled};
use crate::canvas::Align::{self, Left, Right};
use crate::canvas::{Block, Page, Path, Point, Rect, Segment, Type, point, size};

const INK: Rgb = [20, 24, 44];
const PAPER: Rgb = [250, 245, 234];

/// A square of the pattern: a digit or a shape, then its colour and its ground's as places among
/// the hues, where `-` is the cover's own. `o` is a disc; `a` to `d` are quarters of one, about each
/// corner in turn. The digits could stand in a sudoku.
const PATTERN: [[&str; 6]; 6] = [
    ["50-", "c12", "301", "o0-", "912", "a30"],
    ["b20", "712", "d1-", "402", "c01", "201"],
    ["901", "o2-", "a02", "810", "b3-", "o10"],
    ["d0-", "210", "603", "c21", "501", "d2-"],
    ["o13", "a1-", "102", "b01", "o20", "710"],
    ["410", "c03", "o1-", "301", "d12", "b0-"],
];

const FRIEZE: [&str; 8] = ["c01", "d21", "o10", "b3-", "a20", "o0-", "d13", "c20"];

pub struct Geometric;

fn hue(job: &CoverJob, place: u8) -> Rgb {
    *job.palette.hues.get(usize::from(place.wrapping_sub(b'0'))).unwrap_or(&job.palette.ground)
}

fn square(job: &CoverJob, code: &str, area: Rect) -> Page {
    let (side, code, hue) = (area.size().width, code.as_bytes(), |place| hue(job, place));
    let (mut page, colour) = (filled(Path::rect(area), hue(code[2])), paint(hue(code[1])));
    match code[0] {
        b'o' => page.fill(Path::circle(area.centre(), 0.36 * side), colour),
        corner @ b'a'..=b'd' => {
            let (x, y) =
                [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)][usize::from(corner - b'a')];
            page.fill(
                quarter(
                    area.corner() + point(x, y) * side,
                    point(1.0 - 2.0 * x, 1.0 - 2.0 * y) * side,
                ),
                colour,
            );
        }
        digit => {
            let shape = job.digit((digit - b'0').into(), 0.56 * side, area.centre());
            page.fill(shape, paint(legible(hue(code[1]), hue(code[2]))));
        }
    }
    page
}

/// A quarter of a disc about a corner, within the square that reaches to the opposite one.
fn quarter(corner: Point, reach: Point) -> Path {
    let at = |x: f32, y: f32| corner + point(x * reach.x, y * reach.y);
    let mut path = Path::line([at(0.0, 1.0), corner, at(1.0, 0.0)]);
    path.0.extend([Segment::Curve(at(1.0, 0.552), at(0.552, 1.0), at(0.0, 1.0)), Segment::Close]);
    path
}

/// The pattern from the corner of an area, cut off at its other sides.
fn squares(job: &CoverJob, area: Rect, side: f32, first_row: usize) -> Page {
    let [columns, rows] = [area.size().width, area.size().height]
        .map(|length| (length / side - 0.01).ceil() as usize);
    let (mut page, at) = (Page::default(), |row: usize, column: usize| {
        area.corner() + point(column as f32, row as f32) * side
    });
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let code = PATTERN[(first_row + row) % 6][column % 6];
        page.place(
            square(job, code, Rect::new(at(row, column), size(side, side))),
            Point::default(),
        );
    }
    let (across, down) = (0..=rows, 0..=columns);
    let across =
        across.map(|row| (row, Rect { right: area.right, ..Rect::around(at(row, 0), 0.0) }));
    let down = down
        .map(|column| (column, Rect { bottom: area.bottom, ..Rect::around(at(0, column), 0.0) }));
    let line = |(i, line): (usize, Rect)| {
        Path::rect(line.grown(side * if i % 3 == 0 { 0.035 } else { 0.011 }))
    };
    page.fill(across.chain(down).map(line).collect(), paint(job.palette.hues[0]));
    let whole = Rect { left: area.left - side, top: area.top - side, ..area };
    page.cropped(whole.within(job.sheet.ground).unwrap_or(area), |_| false)
}

/// The lettering, with `promise` as its last line.
fn head(job: &CoverJob, promise: &str, em: f32, width: f32) -> Block {
    let (matter, Palette { text, accent, .. }) = (&job.matter, job.palette);
    let title = job.lines(&matter.title, Type::heading(1.22 * em), accent, width, Left);
    let lesser = job.lesser(&title, 0.32 * em);
    Block::stack([
        job.label(&matter.series, Type::bold(0.75 * lesser), text, width, Left),
        title.after(0.28 * em),
        job.lines(&matter.subtitle, Type::regular(lesser), text, width, Left).after(0.24 * em),
        job.lines(&matter.author, Type::bold(lesser), text, width, Left).after(0.24 * em),
        job.tag(promise, 0.22 * em, text, 0.0, width, Left).after(0.3 * em),
        job.tag(&matter.large_print, 0.4 * em, accent, 0.0, width, Left).after(0.08 * em),
    ])
}

/// A bar for each level, as long as its share of the puzzles.
fn chart(job: &CoverJob, em: f32, width: f32) -> Block {
    let (rows, text) = (job.level_rows(), job.palette.text);
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    Block::stack(rows.iter().map(|(name, count)| {
        let set = |words: &str, style, align| {
            job.context.fonts.paragraph(words, job.sized(style, text), width, align)
        };
        let line = beside(
            set(name, Type::regular(em), Left),
            set(&count.to_string(), Type::bold(em), Right),
            0.0,
            0.0,
        );
        Block::stack([
            line,
            rule(job.palette.accent, width * *count as f32 / most as f32, 0.3 * em)
                .after(0.12 * em),
        ])
        .after(0.3 * em)
    }))
}

impl Layout for Geometric {
    fn palette(&self, ground: Rgb) -> Palette {
        let [first, second, ..] =
            apart_from(ground, &[[255, 196, 46], [242, 84, 45], [40, 170, 170]]);
        let (dark, text) =
            (mix(INK, ground, 8), legible(if is_dark(ground) { PAPER } else { INK }, ground));
        // A large title can be read with less contrast than small type.
        let accent = if contrast(WHITE, ground) >= 3.0 { WHITE } else { text };
        let dark =
            if contrast(dark, ground) < 1.5 { mix(ground, [90, 110, 160], 60) } else { dark };
        Palette {
            ground,
            text,
            accent: if is_dark(ground) { text } else { accent },
            hues: [dark, PAPER, first, second],
        }
    }

    fn pattern(&self, _: &CoverJob) -> Page {
        Page::default()
    }

    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        [head(job, &job.matter.promise, em, width), Block::default()]
    }

    fn front(&self, job: &CoverJob) -> Option<Page> {
        let (sheet, matter) = (job.sheet, &job.matter);
        let lettering =
            |promise| move |em, width| [head(job, promise, em, width), Block::default()];
        let side = |art: Rect| (art.size().width / 3.85).min(art.size().height / 2.3);
        let badge = |art: Rect| {
            job.count(job.palette.hues[0], 1.8 * side(art)).filter(|_| side(art) > 20.0)
        };
        // The count goes on a disc in the grid if it has room there.
        let with_badge = job
            .arrange(sheet.front_text, 0.74, lettering(&matter.range))
            .and_then(|front| Some((badge(front.art)?, front)));
        let (badge, mut front) = match with_badge {
            Some((badge, front)) => (Some(badge), front),
            None => (None, job.arrange(sheet.front_text, 0.6, lettering(&matter.promise))?),
        };
        let side = side(front.art).max(front.art.size().width / 9.0);
        let area = Rect { right: sheet.ground.right, bottom: sheet.ground.bottom, ..front.art };
        if area.size().height > 0.5 * side {
            front.page.place(squares(job, area, side, 0), Point::default());
        }
        if let Some(badge) = badge {
            let block = Rect::new(area.corner() + point(side, 0.0), size(2.0 * side, 2.0 * side));
            front.page.fill(Path::rect(block), paint(job.palette.hues[0]));
            front.page.fill(Path::circle(block.centre(), 0.93 * side), paint(PAPER));
            front.page.place(badge.art, block.centre() - point(0.9 * side, badge.height / 2.0));
        }
        Some(front.page)
    }

    /// A band that runs off the top and both sides.
    fn plate(&self, job: &CoverJob, area: Rect, most: Rect) -> Page {
        filled(Path::rect(Rect { bottom: area.bottom, ..most }), job.palette.ground)
    }

    fn back(
        &self,
        job: &CoverJob,
        Fit { em, width, has_sample, has_lists }: Fit,
    ) -> Option<Vec<Block>> {
        let (matter, Palette { text, accent, hues, ground }) = (&job.matter, job.palette);
        let mut blocks = vec![
            job.lines(&matter.count, Type::heading(2.9 * em), accent, width, Left),
            job.blurb(Type::regular(em), text, width, Left).after(0.6 * em),
        ];
        if !has_lists {
            return Some(blocks);
        }
        let kinds = |width| job.table(&matter.kinds, 0.9 * em, [text, text], width);
        let features = |width| {
            job.features(0.9 * em, text, width, |at, reach| {
                filled(quarter(at + point(-reach, reach), point(reach, -reach) * 1.9), accent)
            })
        };
        let inside = if has_sample {
            let (side, border) = (job.sample_width(0.9 * em, width - 2.0 * em)?, 0.55 * em);
            let sample = job.sample(
                side,
                em,
                Inks::on_white([hues[2], hues[3], ground, hues[0]], hues[0]),
                BLACK,
            )?;
            let card =
                padded(sample, side + 2.0 * border, border, |area| filled(Path::rect(area), WHITE));
            let at = width - side - 2.0 * border;
            let list = Block::stack([
                kinds(at - 1.2 * em),
                chart(job, 0.9 * em, at - 1.2 * em).after(0.7 * em),
            ]);
            beside(list, card, at, 0.0)
        } else {
            beside(kinds(0.52 * width), chart(job, 0.9 * em, 0.42 * width), 0.58 * width, 0.0)
        };
        blocks.extend([inside.after(1.1 * em), features(width).after(0.9 * em)]);
        Some(blocks)
    }

    /// One row of the pattern runs along the top.
    fn back_ground(&self, job: &CoverJob) -> (Page, Rect) {
        let (sheet, text) = (job.sheet, job.sheet.back_text);
        let count = (sheet.spine.left - sheet.back.left) / (0.085 * sheet.back.size().height);
        let side = (sheet.spine.left - sheet.back.left) / count.round();
        let mut page = Page::default();
        for (i, code) in FRIEZE.iter().cycle().take(count.round() as usize + 2).enumerate() {
            let corner = point(sheet.spine.left - (i + 1) as f32 * side, sheet.back.top);
            // What is trimmed off continues each square.
            let above = Rect { top: sheet.ground.top, ..Rect::new(corner, size(side, side)) };
            page.fill(Path::rect(above), paint(hue(job, code.as_bytes()[2])));
            page.place(square(job, code, Rect::new(corner, size(side, side))), Point::default());
        }
        (
            page.cropped(sheet.ground, |_| false),
            Rect { top: (sheet.back.top + 1.4 * side).max(text.top), ..text },
        )
    }

    fn spine_ends(&self, job: &CoverJob, area: Rect) -> (Page, Rect) {
        let reach = (area.size().width / 2.0).min(9.0);
        let disc = |i: usize| {
            filled(
                Path::circle(
                    point(area.centre().x, area.bottom - (1.0 + 2.3 * i as f32) * reach),
                    reach,
                ),
                job.palette.hues[i],
            )
        };
        let page = Page { items: (0..3).flat_map(|i| disc(i).items).collect(), ..Page::default() };
        (page, Rect { bottom: area.bottom - 6.6 * reach - 12.0, ..area })
    }

    fn roundness(&self) -> f32 {
        0.0
    }

    fn align(&self) -> Align {
        Left
    }

    fn shows_puzzle(&self) -> bool {
        false
    }
}
