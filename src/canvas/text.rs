//! Measuring, placing and wrapping text.

use std::borrow::Cow;
use std::ops::Range;

use super::block::Block;
use super::font::{Face, Fonts, Text, Type};
use super::geometry::{Point, greatest, point};
use super::script::{FIXED_SPACES, breaks, directed, is_rtl, is_unspaced, starts_cluster};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a width lies to the left of the point that it is aligned on.
    pub fn share(self, width: f32) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        }
    }

    /// For a text that may run from right to left, and then starts at the other side.
    pub fn suiting(self, text: &str) -> Align {
        if self == Align::Left && is_rtl(text) { Align::Right } else { self }
    }
}

/// The longest lines of a text that fit, without the spaces between them.
pub fn break_lines(text: &str, fits: impl Fn(Range<usize>) -> bool) -> Vec<Range<usize>> {
    let (breaks, mut lines, mut start) = (breaks(text), Vec::new(), 0);
    while start < text.len() {
        let later = &breaks[breaks.partition_point(|&at| at <= start)..];
        let words = later.iter().map(|&at| start + text[start..at].trim_end_matches(' ').len());
        let letters =
            text[start..].char_indices().skip(1).filter(|letter| starts_cluster(letter.1));
        let mut letters = letters.map(|(at, _)| start + at).chain([text.len()]).peekable();
        let first = letters.peek().copied().unwrap_or(text.len());
        // No line holds this much, and measuring all the rest for each would take far too long.
        let is_short = |end: usize| end - start < 2000 && fits(start..end);
        let end = (words.take_while(|&end| is_short(end)).last().filter(|&end| end > start))
            .or_else(|| {
                // Long strides first, since each try shapes all the letters so far.
                let strides = letters.clone().step_by(8).take_while(|&end| is_short(end)).count();
                letters.skip(8 * strides.checked_sub(1)?).take_while(|&end| is_short(end)).last()
            })
            .unwrap_or(first);
        lines.push(start..end);
        start = text.len() - text[end..].trim_start_matches(' ').len();
    }
    lines
}

/// The text as its fonts are to set it.
fn plain(text: &str) -> Cow<'_, str> {
    match !text.is_ascii() && text.contains(FIXED_SPACES) {
        true => text.replace(FIXED_SPACES, " ").into(),
        false => text.into(),
    }
}

/// The height of the usual figures, as a share of their size.
pub const FIGURE_HEIGHT: f32 = 0.714;

impl Fonts {
    /// Figures centred on their height.
    pub fn centred(&self, text: impl ToString, style: Type, centre: Point) -> Text {
        let baseline = centre + point(0.0, style.size * self.figure_height(style.face) / 2.0);
        self.set(&text.to_string(), style, baseline, Align::Centre)
    }

    /// What sets the figures of a face to the height of the usual ones.
    pub fn figure_scale(&self, face: Face) -> f32 {
        FIGURE_HEIGHT / self.figure_height(face)
    }

    /// The ink before a text's origin, its advance, and the ink after that.
    fn extent(&self, text: &str, style: Type) -> [f32; 3] {
        if let Some(width) = self.marked_width(text, style) {
            return [0.0, width, 0.0];
        }
        let (mut before, mut advance, mut after) = (None, 0, 0);
        self.each_word(&plain(text), style.face, |_, word| {
            before.get_or_insert(word.overhang.0);
            advance += match style.tracking {
                0 => i64::from(word.advance),
                _ => word.glyphs.iter().map(|glyph| i64::from(glyph.tracked(style))).sum(),
            };
            after = word.overhang.1 - style.tracking;
        });
        [before.unwrap_or(0).into(), advance, after.into()]
            .map(|it| it as f32 * style.size / 1000.0)
    }

    /// It takes in the ink of a first or last letter that overhangs, such as the hook of a J.
    pub fn width(&self, text: &str, style: Type) -> f32 {
        self.extent(text, style).iter().sum()
    }

    /// From a text's origin to that of whatever follows it on its line.
    pub fn advance(&self, text: &str, style: Type) -> f32 {
        self.extent(text, style)[1]
    }

    /// One line, aligned on a point of its baseline.
    pub fn set(&self, text: &str, style: Type, at: Point, align: Align) -> Text {
        let extent = self.extent(text, style);
        let origin = point(at.x - align.share(extent.iter().sum()) + extent[0], at.y);
        Text { text: plain(text).into(), origin, style, turned: false }
    }

    /// A number at least as wide as any up to `most`, to leave room for one not yet known.
    pub fn widest_number(&self, most: usize, face: Face) -> String {
        let digits = ('0'..='9').map(String::from);
        let width = |digit: &String| self.advance(digit, Type::new(face, 1000.0)) as i32;
        digits.max_by_key(width).unwrap_or_default().repeat(most.to_string().len())
    }

    /// Breaks a tidy text into lines: where Unicode allows, or anywhere in a word too long for one.
    pub fn wrap<'a>(&self, text: &'a str, style: Type, width: f32) -> Vec<&'a str> {
        let text = text.trim_matches(' ');
        let fits = |line: &str| self.width(line, style) <= width + 0.01;
        if text.len() < 200 && !text.is_empty() && fits(text) {
            return vec![text];
        }
        let lines = break_lines(text, |line| fits(&text[line]));
        lines.into_iter().map(|line| &text[line]).collect()
    }

    /// Wraps into as few lines as [`Fonts::wrap`] does, but of even length.
    pub fn wrap_evenly<'a>(&self, text: &'a str, style: Type, width: f32) -> Vec<&'a str> {
        let mut lines = self.wrap(text, style, width);
        if (2..=6).contains(&lines.len()) {
            let word = self.longest_word(text, style);
            for narrower in (12..24).rev().map(|share| width * share as f32 / 24.0) {
                let even = self.wrap(text, style, narrower);
                if narrower < word || even.len() > lines.len() {
                    break;
                }
                lines = even;
            }
        }
        lines
    }

    pub fn longest_word(&self, text: &str, style: Type) -> f32 {
        greatest(text.split(' ').map(|word| self.width(word, style)))
    }

    /// A paragraph. Centred lines are of even length.
    pub fn paragraph(&self, text: &str, style: Type, width: f32, align: Align) -> Block {
        let lines = match align {
            Align::Centre => self.wrap_evenly(text, style, width),
            _ => self.wrap(text, style, width),
        };
        // One line is a label, which stays where the layout puts it.
        let (align, is_rtl) =
            (if lines.len() > 1 { align.suiting(text) } else { align }, is_rtl(text));
        let set = |line| self.line(&directed(line, is_rtl), style, width, align);
        Block::stack(lines.into_iter().map(set))
    }

    /// One line in a block of its own.
    pub fn line(&self, text: &str, style: Type, width: f32, align: Align) -> Block {
        let mut block = Block::empty(self.leading(style));
        block.art.text(self.set(text, style, point(align.share(width), style.size), align));
        block
    }

    /// As much of a text as fits on one line, with dots after it if that is not all.
    pub fn shortened(&self, text: &str, style: Type, width: f32) -> String {
        const DOTS: &str = "...";
        if self.width(text, style) <= width {
            return text.into();
        }
        let lines = self.wrap(text, style, width - self.width(DOTS, style));
        format!("{}{DOTS}", lines.first().unwrap_or(&""))
    }

    /// The largest type, from this size down to the least, that sets a text in so many lines
    /// without breaking a word.
    pub fn shrink(&self, text: &str, style: Type, least: f32, width: f32, lines: usize) -> Type {
        let sizes = std::iter::successors(Some(style.size), |size| Some(size * 0.96));
        let spaced = !text.contains(is_unspaced);
        let fits = |style: &Type| {
            (!spaced || self.longest_word(text, *style) <= width)
                && self.wrap(text, *style, width).len() <= lines
        };
        let mut styles = sizes.take_while(|&size| size > least).map(|size| Type { size, ..style });
        styles.find(fits).unwrap_or(Type { size: least, ..style })
    }
}

/// Whether a line of a paragraph stays with the next, so that neither the first nor the last is alone.
pub(super) fn keeps_next(line: usize, count: usize) -> bool {
    line + 1 < count && (line == 0 || line + 2 == count)
}

/// A paragraph that may break between columns, though never to leave one line alone.
pub fn prose(fonts: &Fonts, text: &str, style: Type, width: f32, space: f32) -> Vec<Block> {
    let (lines, align, is_rtl) =
        (fonts.wrap(text, style, width), Align::Left.suiting(text), is_rtl(text));
    let block = |(i, line): (usize, &&str)| Block {
        space: if i == 0 { space } else { 0.0 },
        keep: keeps_next(i, lines.len()),
        ..fonts.line(&directed(line, is_rtl), style, width, align)
    };
    lines.iter().enumerate().map(block).collect()
}
