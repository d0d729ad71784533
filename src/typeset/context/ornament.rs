//! The lines, pips and shapes that carry a theme from page to page.
//!
//! Angles are tables and not sines, which differ in their last bit from one processor to another.

use super::Context;
use crate::canvas::{
    Align, Block, Ends, Face, Page, Paint, Path, Point, Rect, Segment, Stroke, Type, greatest,
    point, size,
};
use crate::design::theme::{Divider, Pips};
use crate::puzzle::Level;

/// Something drawn from the origin along a baseline.
#[derive(Clone, Default)]
pub struct Inline {
    pub art: Page,
    pub width: f32,
}

pub fn diamond(centre: Point, reach: f32) -> Path {
    let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
    Path::polygon(corners.map(|(x, y)| centre + point(x, y) * reach))
}

pub fn star(centre: Point, reach: f32) -> Path {
    const TIPS: [(f32, f32); 5] =
        [(0.0, -1.0), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)];
    let tip = |i: usize| point(TIPS[i % 5].0, TIPS[i % 5].1) * reach;
    // Each notch lies opposite a tip.
    Path::polygon((0..5).flat_map(|i| [centre + tip(i), centre - tip(i + 3) * 0.5]))
}

/// A quarter of a disc about a corner, within the square that reaches to the opposite one.
pub fn quarter(corner: Point, reach: Point) -> Path {
    let at = |x: f32, y: f32| corner + point(x * reach.x, y * reach.y);
    let mut path = Path::line([at(0.0, 1.0), corner, at(1.0, 0.0)]);
    path.0.extend([Segment::Curve(at(1.0, 0.552), at(0.552, 1.0), at(0.0, 1.0)), Segment::Close]);
    path
}

impl Context {
    /// A fine line in so many percent of black.
    pub fn grey_line(&self, tint: u8) -> Stroke {
        Stroke { paint: Paint::Grey(tint), ..Stroke::black(self.style.rule()) }
    }

    /// A divider along the top of a width, for type of some size. Short ones stand where `align` says.
    pub fn divider(&self, divider: Divider, width: f32, em: f32, align: Align) -> Page {
        let (mut page, fine) = (Page::default(), self.style.rule());
        let across = |from: f32, to: f32, y: f32| Path::line([point(from, y), point(to, y)]);
        let bar = |left: f32, right: f32, weight: f32| {
            Path::rect(Rect { left, right, top: -weight / 2.0, bottom: weight / 2.0 })
        };
        let short = |length: f32| {
            let left = align.share(width - length.min(width));
            (left, left + length.min(width))
        };
        match divider {
            Divider::None => {}
            Divider::Line => page.stroke(across(0.0, width, 0.0), Stroke::black(fine)),
            Divider::Heavy => page.stroke(across(0.0, width, 0.0), Stroke::black(2.0)),
            Divider::Double => {
                let heavy = (0.11 * em).clamp(2.0 * fine, 4.5);
                page.fill(bar(0.0, width, heavy), Paint::BLACK);
                page.stroke(across(0.0, width, 0.9 * heavy + fine), Stroke::black(fine));
            }
            Divider::Diamond => {
                let ((left, right), reach) = (short(5.5 * em), 0.07 * em + 1.5);
                let middle = (left + right) / 2.0;
                let gap = (2.4 * reach).min(middle - left);
                let arms = [across(left, middle - gap, 0.0), across(middle + gap, right, 0.0)];
                page.stroke(arms.into_iter().collect(), Stroke::black(fine));
                page.fill(diamond(point(middle, 0.0), reach), Paint::BLACK);
            }
            Divider::Bar => {
                let (left, right) = short(1.5 * em);
                page.fill(bar(left, right, (0.13 * em).max(2.0)), Paint::BLACK);
            }
            Divider::Wave => {
                let line = (0.06 * em).max(1.2 * fine);
                let waves = ((width - line) / (0.5 * em + 7.0)).round().max(1.0);
                let (step, height) = ((width - line) / waves, 0.17 * em + 2.0);
                let at = |wave: f32, y: f32| point(line / 2.0 + wave * step, y + 0.2 * height);
                let wave = |i: usize| {
                    let i = i as f32;
                    Segment::Curve(at(i + 0.36, -height), at(i + 0.64, height), at(i + 1.0, 0.0))
                };
                let start = std::iter::once(Segment::Move(at(0.0, 0.0)));
                let path = Path(start.chain((0..waves as usize).map(wave)).collect());
                page.stroke(path, Stroke::round(Paint::Grey(55), line));
            }
        }
        page
    }

    /// What a level asks of a solver.
    pub fn level_note(&self, level: Level) -> &str {
        self.words.get(&format!("level-note.{}", level.name()))
    }

    /// A level's word and pips, as far as the theme's captions have them.
    pub fn level_badge(&self, level: Option<Level>, em: f32, paint: Paint) -> Inline {
        let mut badge = Inline::default();
        if self.design.theme.caption.level {
            let (word, style) = self.label(self.words.level(level), Type::regular(em));
            let style = style.painted(paint);
            badge.art.text(self.fonts.set(&word, style, Point::default(), Align::Left));
            badge.width = self.fonts.width(&word, style);
        }
        let pips = self.pips(level, em, paint);
        if pips.width > 0.0 {
            let start = if badge.width > 0.0 { badge.width + 0.5 * em } else { 0.0 };
            badge.art.place(pips.art, point(start, 0.0));
            badge.width = start + pips.width;
        }
        badge
    }

    /// A line for each of some levels, with its pips and then its word, and the width of the widest.
    pub fn level_names(&self, levels: Vec<Option<Level>>, gap: f32) -> (Vec<Block>, f32) {
        let bold = Type::bold(self.style.body);
        let row = |level| (self.pips(level, bold.size, Paint::BLACK), self.words.level(level));
        let rows = Vec::from_iter(levels.into_iter().map(row));
        let start = greatest(rows.iter().map(|(pips, _)| pips.width + gap));
        let end = start + greatest(rows.iter().map(|(_, word)| self.fonts.width(word, bold)));
        let line = |(pips, word): (Inline, &str)| {
            let mut line = self.fonts.line(word, bold, end, Align::Left).indented(start);
            line.art.place(pips.art, point(0.0, bold.size));
            line
        };
        (rows.into_iter().map(line).collect(), end)
    }

    /// Four pips, of which one to four are filled, or half of one for a beginner.
    pub fn pips(&self, level: Option<Level>, em: f32, paint: Paint) -> Inline {
        let Some(level) = level else { return Inline::default() };
        let (form, line) = (self.design.theme.caption.pips, self.style.rule().max(0.06 * em));
        let (reach, step) = match form {
            Pips::None => return Inline::default(),
            Pips::Dots => (0.28 * em, 0.74 * em),
            Pips::Squares => (0.3 * em, 0.8 * em),
            Pips::Diamonds => (0.34 * em, 0.78 * em),
            Pips::Bars => (0.15 * em, 0.44 * em),
            Pips::Stars => (0.48 * em, 1.02 * em),
        };
        let middle = -em * self.fonts.figure_height(Face::Text) / 2.0;
        let centre = |each: Level| point(reach + each.rank() as f32 * step, middle);
        let pip = |each: Level| match form {
            Pips::Squares => Path::rect(Rect::around(centre(each), reach - line / 2.0)),
            Pips::Diamonds => diamond(centre(each), reach - 0.7 * line),
            Pips::Stars => star(centre(each) + point(0.0, 0.03 * em), reach - line / 2.0),
            Pips::Bars => {
                let height = (0.3 + 0.18 * each.rank() as f32) * em;
                let corner = point(centre(each).x - reach, -height);
                Path::rect(Rect::new(corner, size(2.0 * reach, height)))
            }
            Pips::Dots | Pips::None => Path::circle(centre(each), reach - line / 2.0),
        };
        let mut art = Page::default();
        let mut filled: Path =
            Level::Easy.up_to(level.ceiling()).iter().copied().map(pip).collect();
        if level == Level::Beginner {
            filled.map(|at| point(at.x.min(reach), at.y));
        }
        // Master has a pip more than the row that the other levels share.
        let last = level.max(Level::Expert);
        let all = Level::Easy.up_to(last).iter().copied().map(pip).collect();
        let width = 2.0 * reach + last.rank() as f32 * step;
        // Bars are too narrow to show an outline.
        if form == Pips::Bars {
            art.fill(all, Paint::Grey(if paint == Paint::WHITE { 60 } else { 22 }));
            art.fill(filled, paint);
        } else {
            art.fill(filled, paint);
            let ends = if form == Pips::Stars { Ends::Round } else { Ends::Flat };
            art.stroke(all, Stroke { ends, ..Stroke::round(paint, line) });
        }
        Inline { art, width }
    }
}
