//! Shapes and pictures that stand in a line of text as if they were letters.
//!
//! Each is a character from the end of the last private plane, so it is measured, wrapped and placed
//! with its text, and becomes a drawing only when its page is finished.

use super::font::{Fonts, Text, Type};
use super::geometry::{Path, Point, Rect, Segment, point};
use super::image::Image;
use super::page::{Item, Page};
use super::paint::{Paint, Stroke};
use super::script::is_rtl;
use super::silhouettes::{SILHOUETTES, silhouette};
use super::text::Align;

const FIRST: u32 = 0x10_E000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// One of the silhouettes, filled.
    Solid(usize),
    /// The same in outline.
    Hollow(usize),
    /// One of the fonts' pictures.
    Picture(usize),
}

/// What stands for a digit.
#[derive(Clone, Debug, PartialEq)]
pub enum SymbolPicture {
    Image(Image),
    /// About the origin, in a square of side 1.
    Outline(Path),
}

impl Mark {
    pub fn character(self) -> char {
        let place = match self {
            Mark::Solid(shape) => shape,
            Mark::Hollow(shape) => SILHOUETTES + shape,
            Mark::Picture(picture) => 2 * SILHOUETTES + picture,
        };
        char::from_u32(FIRST + place as u32).unwrap_or(char::MAX)
    }

    pub fn of(character: char) -> Option<Mark> {
        let place = u32::from(character).checked_sub(FIRST)? as usize;
        Some(match place / SILHOUETTES {
            0 => Mark::Solid(place),
            1 => Mark::Hollow(place - SILHOUETTES),
            _ => Mark::Picture(place - 2 * SILHOUETTES),
        })
    }

    pub fn is(character: char) -> bool {
        Mark::of(character).is_some()
    }

    /// The side of the square that it fills, in ems.
    fn side(self) -> f32 {
        if matches!(self, Mark::Picture(_)) { 1.25 } else { 0.98 }
    }
}

/// Each stretch of letters, and the mark after it.
fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<Mark>)> {
    let mark = |piece: &str| piece.chars().next_back().and_then(Mark::of);
    text.split_inclusive(Mark::is).map(move |piece| (piece.trim_end_matches(Mark::is), mark(piece)))
}

impl Fonts {
    /// The width of a text, if it has marks.
    pub(super) fn marked_width(&self, text: &str, style: Type) -> Option<f32> {
        let width = |(letters, mark): (&str, Option<Mark>)| {
            self.width(letters, style) + mark.map_or(0.0, Mark::side) * style.size
        };
        text.contains(Mark::is).then(|| pieces(text).map(width).sum())
    }

    /// A page with its marks drawn.
    pub fn drawing_marks(&self, page: Page) -> Page {
        let mut drawn = Page { items: Vec::with_capacity(page.items.len()), links: page.links };
        for item in page.items {
            match item {
                Item::Text(text) if text.text.contains(Mark::is) => {
                    self.draw_marked(&text, &mut drawn)
                }
                item => drawn.items.push(item),
            }
        }
        drawn
    }

    fn draw_marked(&self, Text { text, origin, style, .. }: &Text, page: &mut Page) {
        let (whole, mut done) = (self.width(text, *style), 0.0);
        // The left end of the next so much of the line.
        let mut next = |width: f32| {
            done += width;
            *origin + point(if is_rtl(text) { whole - done } else { done - width }, 0.0)
        };
        for (letters, mark) in pieces(text) {
            page.text(self.set(letters, *style, next(self.width(letters, *style)), Align::Left));
            let Some(mark) = mark else { continue };
            let side = mark.side() * style.size;
            let centre =
                next(side) + point(side, -self.figure_height(style.face) * style.size) * 0.5;
            match mark {
                Mark::Solid(shape) => page.fill(silhouette(shape, centre, side), style.paint),
                Mark::Hollow(shape) => {
                    // No printer's thinnest line is heavier than this.
                    let line = (0.065 * style.size).max(0.75);
                    let outline = silhouette(shape, centre, side - line);
                    page.stroke(outline, Stroke::round(style.paint, line));
                }
                Mark::Picture(picture) => match self.pictures.get(picture) {
                    Some(SymbolPicture::Image(image)) => {
                        let placed = image.within(Rect::around(centre, side / 2.0));
                        page.items.push(Item::Image(placed.on(ground(page, centre))));
                    }
                    Some(SymbolPicture::Outline(outline)) => {
                        let mut outline = outline.clone();
                        outline.map(|at| centre + at * side);
                        page.fill(outline, style.paint);
                    }
                    None => {}
                },
            }
        }
    }
}

/// The tint that lies at a point, since a picture is opaque. A dark one would hide a line drawing.
fn ground(page: &Page, at: Point) -> Paint {
    let mut under = page.items.iter().rev().filter_map(|item| match item {
        Item::Fill(path, paint) if encloses(&path.0, at) => Some(*paint),
        _ => None,
    });
    let is_light = |paint: &Paint| paint.rgb().iter().any(|&light| light > 127);
    under.next().filter(is_light).unwrap_or(Paint::WHITE)
}

/// By the number of sides that a ray from the point crosses, with curves taken as straight.
pub fn encloses(segments: &[Segment], at: Point) -> bool {
    let (mut start, mut from, mut is_inside) = (at, at, false);
    for segment in segments {
        let to = match *segment {
            Segment::Move(to) => {
                (start, from) = (to, to);
                continue;
            }
            Segment::Line(to) | Segment::Curve(_, _, to) => to,
            Segment::Close => start,
        };
        is_inside ^= (from.y > at.y) != (to.y > at.y)
            && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
        from = to;
    }
    is_inside
}
