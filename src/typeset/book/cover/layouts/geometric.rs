//! Flat colour, a large title at the left, and a giant grid of shapes that runs off the edges.

use super::super::parts::*;
use crate::canvas::Align::{self, Left, Right};
use crate::canvas::{Block, Page, Path, Point, Rect, Type, point, size};
use crate::typeset::context::ornament::quarter;

const INK: Rgb = [20, 24, 44];
const PAPER: Rgb = [250, 245, 234];

/// A square of the pattern: a digit, which stands for a token, or a shape, then its colour and its ground's as places among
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

/// `nth` counts the tokens before it.
fn square(job: &CoverJob, code: &str, nth: usize, area: Rect) -> Page {
    let (side, code, hue) = (area.size().width, code.as_bytes(), |place| hue(job, place));
    let (mut page, colour) = (filled(Path::rect(area), hue(code[2])), paint(hue(code[1])));
    match code[0] {
        b'o' => page.fill(Path::circle(area.centre(), 0.36 * side), colour),
        corner @ b'a'..=b'd' => {
            let [from, far] = [0, 2].map(|by| area.corners()[usize::from(corner - b'a' + by) % 4]);
            page.fill(quarter(from, far - from), colour);
        }
        digit => {
            let shape = job.context.token(nth, (digit - b'0').into(), 0.56 * side, area.centre());
            page.fill(shape, paint(legible(hue(code[1]), hue(code[2]))));
        }
    }
    page
}

/// The pattern from the corner of an area, cut off at its other sides.
fn squares(job: &CoverJob, area: Rect, side: f32) -> Page {
    let [columns, rows] = [area.size().width, area.size().height]
        .map(|length| (length / side - 0.01).ceil() as usize);
    let at = |row: usize, column: usize| area.corner() + point(column as f32, row as f32) * side;
    let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let (is_varied, mut count) = (job.context.tokens() != [Token::Digit], 0);
    let mut page = layers(places.map(|(row, column)| {
        let code = PATTERN[row % 6][column % 6];
        // Where there are other genres to show, they take the places of the discs too.
        let code = if is_varied { &code.replace('o', "6") } else { code };
        let (nth, area) = (count, Rect::new(at(row, column), size(side, side)));
        // Those that the badge or the edge may hide do not use up a genre's turn.
        let is_seen = column < 4 && (row > 1 || !(1..3).contains(&column));
        count += usize::from(is_seen && code.as_bytes()[0].is_ascii_digit());
        square(job, code, nth, area)
    }));
    let line = |i: usize, from: Point, to: Point| {
        let weight = side * if i.is_multiple_of(3) { 0.035 } else { 0.011 };
        Path::rect(Rect { left: from.x, top: from.y, right: to.x, bottom: to.y }.grown(weight))
    };
    let across = (0..=rows).map(|i| line(i, at(i, 0), point(area.right, at(i, 0).y)));
    let down = (0..=columns).map(|i| line(i, at(0, i), point(at(0, i).x, area.bottom)));
    page.fill(across.chain(down).collect(), paint(job.palette.hues[0]));
    let whole = Rect { left: area.left - side, top: area.top - side, ..area };
    page.cropped(whole.within(job.sheet.ground).unwrap_or(area), |_| false)
}

/// The lettering, with `promise` as its last line.
fn lettering(job: &CoverJob, promise: &str, em: f32, width: f32) -> [Block; 2] {
    let (matter, Palette { text, accent, .. }) = (job.matter, job.palette);
    let title = job.lines(&matter.title, Type::heading(1.22 * em), accent, width, Left);
    let lesser = job.lesser(&title, 0.32 * em);
    let head = Block::stack([
        job.label(&matter.series, Type::bold(0.75 * lesser), text, width, Left),
        title.after(0.28 * em),
        job.lines(&matter.subtitle, Type::regular(lesser), text, width, Left).after(0.24 * em),
        job.lines(&matter.author, Type::bold(lesser), text, width, Left).after(0.24 * em),
        job.tag(promise, 0.22 * em, (text, 0.0), width, Left).after(0.3 * em),
        job.tag(&matter.large_print, 0.4 * em, (accent, 0.0), width, Left).after(0.08 * em),
    ]);
    [head, Block::default()]
}

/// A bar for each level, as long as its share of the puzzles.
fn chart(job: &CoverJob, em: f32, width: f32) -> Block {
    let (rows, text) = (&job.matter.levels, job.palette.text);
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    Block::stack(rows.iter().map(|(name, count)| {
        let set = |words: &str, style, align| {
            job.context.fonts.paragraph(words, job.sized(style, text), width, align)
        };
        let bar = rule(job.palette.accent, width * *count as f32 / most as f32, 0.3 * em);
        let count = set(&count.to_string(), Type::bold(em), Right);
        let line = beside(set(name, Type::regular(em), Left), count, 0.0, 0.0);
        Block::stack([line, bar.after(0.12 * em)]).after(0.3 * em)
    }))
}

impl Layout for Geometric {
    fn palette(&self, ground: Rgb) -> Palette {
        let [first, second, ..] =
            apart_from(ground, &[[255, 196, 46], [242, 84, 45], [40, 170, 170]]);
        let dark = mix(INK, ground, 8);
        let text = legible(if is_dark(ground) { PAPER } else { INK }, ground);
        // A large title can be read with less contrast than small type.
        let accent = if !is_dark(ground) && contrast(WHITE, ground) >= 3.0 { WHITE } else { text };
        let dark =
            if contrast(dark, ground) < 1.5 { mix(ground, [90, 110, 160], 60) } else { dark };
        Palette { ground, text, accent, hues: [dark, PAPER, first, second] }
    }

    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        lettering(job, &job.matter.promise, em, width)
    }

    fn front(&self, job: &CoverJob) -> Option<Page> {
        let (sheet, lettering) =
            (job.sheet, |line: &str, em, width| lettering(job, line, em, width));
        let side = |art: Rect| (art.size().width / 3.85).min(art.size().height / 2.3);
        let badge = |art: Rect| {
            job.count(job.palette.hues[0], 1.8 * side(art)).filter(|_| side(art) > 20.0)
        };
        // The count goes on a disc in the grid if it has room there.
        let (badge, mut front) = job.arrange_badged([0.74, 0.6], lettering, badge)?;
        let side = side(front.art).max(front.art.size().width / 9.0);
        let area = Rect { right: sheet.ground.right, bottom: sheet.ground.bottom, ..front.art };
        if area.size().height > 0.5 * side {
            front.page.place(squares(job, area, side), Point::default());
        }
        if let Some(badge) = badge {
            let block = Rect::new(area.corner() + point(side, 0.0), size(2.0 * side, 2.0 * side));
            front.page.fill(Path::rect(block), paint(job.palette.hues[0]));
            front.page.fill(Path::circle(block.centre(), 0.93 * side), paint(PAPER));
            front.page.place(badge.art, block.centre() - point(0.9 * side, badge.height / 2.0));
        }
        Some(front.page)
    }

    fn blurb(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2] {
        let Palette { text, accent, .. } = job.palette;
        let blurb = job.blurb(Type::regular(em), text, width, Left).after(0.6 * em);
        [job.lines(&job.matter.count, Type::heading(2.9 * em), accent, width, Left), blurb]
    }

    fn lists(&self, job: &CoverJob, em: f32, width: f32, has_sample: bool) -> Option<Vec<Block>> {
        let (matter, Palette { text, accent, hues, ground }) = (job.matter, job.palette);
        let kinds = |width| job.table(&matter.kinds, 0.9 * em, [text, text], width);
        let features = job.features(0.9 * em, width, |at, reach| {
            filled(quarter(at + point(-reach, reach), point(reach, -reach) * 1.9), accent)
        });
        let inside = if has_sample {
            let (side, border) = (job.sample_width(0.9 * em, width - 2.0 * em)?, 0.55 * em);
            let inks = Inks::on_white([hues[2], hues[3], ground, hues[0]], hues[0]);
            let sample = job.sample(side, em, inks, BLACK)?;
            let card =
                padded(sample, side + 2.0 * border, border, |area| filled(Path::rect(area), WHITE));
            let at = width - side - 2.0 * border;
            let chart = chart(job, 0.9 * em, at - 1.2 * em).after(0.7 * em);
            beside(Block::stack([kinds(at - 1.2 * em), chart]), card, at, 0.0)
        } else {
            beside(kinds(0.52 * width), chart(job, 0.9 * em, 0.42 * width), 0.58 * width, 0.0)
        };
        Some(vec![inside.after(1.1 * em), features.after(0.9 * em)])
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
            page.place(square(job, code, 0, Rect::new(corner, size(side, side))), Point::default());
        }
        let top = (sheet.back.top + 1.4 * side).max(text.top);
        (page.cropped(sheet.ground, |_| false), Rect { top, ..text })
    }

    fn spine_ends(&self, job: &CoverJob, area: Rect) -> (Page, Rect) {
        let reach = (area.size().width / 2.0).min(9.0);
        let centre =
            |i: usize| point(area.centre().x, area.bottom - (1.0 + 2.3 * i as f32) * reach);
        let page =
            layers((0..3).map(|i| filled(Path::circle(centre(i), reach), job.palette.hues[i])));
        (page, Rect { bottom: area.bottom - 6.6 * reach - 12.0, ..area })
    }

    fn align(&self) -> Align {
        Left
    }

    fn shows_puzzle(&self) -> bool {
        false
    }
}
