//! Measuring, placing and wrapping text.

use super::block::Block;
use super::font::{Face, Fonts};
use super::geometry::{Point, greatest, point};
use super::page::{Text, Type};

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
}

/// Spaces that a line never breaks at. They print as plain spaces.
pub const FIXED_SPACES: [char; 2] = ['\u{A0}', '\u{202F}'];

/// Soft hyphens and zero-width marks, which come along with pasted text and print nothing.
const INVISIBLE: [char; 4] = ['\u{AD}', '\u{200B}', '\u{2060}', '\u{FEFF}'];

/// A text with single plain spaces between its words, and nothing invisible.
pub fn tidy(text: &str) -> String {
    let text = text.replace(INVISIBLE, "");
    let words =
        text.split(|letter: char| letter.is_whitespace() && !FIXED_SPACES.contains(&letter));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Fonts {
    /// It takes in the ink of a first or last letter that overhangs, such as the hook of a J.
    pub fn width(&self, text: &str, style: Type) -> f32 {
        if text.contains(FIXED_SPACES) {
            return self.width(&text.replace(FIXED_SPACES, " "), style);
        }
        let (mut thousandths, mut last) = (0, None);
        for (glyph, kerning) in self.font(style.face).shape(text) {
            let before = if last.is_some() { style.tracking } else { glyph.overhang.0 };
            thousandths += i64::from(before + glyph.advance + kerning);
            last = Some(glyph);
        }
        (thousandths + last.map_or(0, |glyph| glyph.overhang.1.into())) as f32 * style.size / 1000.0
    }

    /// One line, aligned on a point of its baseline.
    pub fn set(&self, text: &str, style: Type, at: Point, align: Align) -> Text {
        let text = text.replace(FIXED_SPACES, " ");
        let first = self.font(style.face).shape(&text).next();
        let overhang = first.map_or(0, |(glyph, _)| glyph.overhang.0) as f32 * style.size / 1000.0;
        let origin = point(at.x - align.share(self.width(&text, style)) + overhang, at.y);
        Text { text, origin, style, turned: false }
    }

    /// A number at least as wide as any up to `most`, to leave room for one not yet known.
    pub fn widest_number(&self, most: usize, face: Face) -> String {
        let digits = self.font(face).shape("0123456789").map(|(glyph, _)| glyph);
        let widest = digits.max_by_key(|glyph| glyph.advance).map_or('0', |glyph| glyph.character);
        String::from(widest).repeat(most.to_string().len())
    }

    /// Breaks a tidy text into lines: at spaces, or anywhere in a word too long for a line.
    pub fn wrap<'a>(&self, text: &'a str, style: Type, width: f32) -> Vec<&'a str> {
        let fits = |line: &str| self.width(line, style) <= width + 0.01;
        let mut lines = Vec::new();
        let mut rest = text.trim_matches(' ');
        while let Some(first) = rest.chars().next() {
            let words = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]);
            let letters = rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
            let end = (words.take_while(|&end| fits(&rest[..end])).last())
                .or_else(|| letters.take_while(|&end| fits(&rest[..end])).last())
                .unwrap_or(first.len_utf8());
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start_matches(' ');
        }
        lines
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
        Block::stack(lines.into_iter().map(|line| self.line(line, style, width, align)))
    }

    /// One line in a block of its own.
    pub fn line(&self, text: &str, style: Type, width: f32, align: Align) -> Block {
        let mut block = Block::empty(style.leading());
        block.art.text(self.set(text, style, point(align.share(width), style.size), align));
        block
    }

    /// The largest type, from this size down to the least, that sets a text in so many lines
    /// without breaking a word.
    pub fn shrink(&self, text: &str, style: Type, least: f32, width: f32, lines: usize) -> Type {
        let sizes = std::iter::successors(Some(style.size), |size| Some(size * 0.96));
        // Thai, Lao and the scripts of East Asia put no spaces between their words.
        let spaced = !text
            .contains(|letter| matches!(letter, '\u{E00}'..='\u{EFF}' | '\u{2E80}'..='\u{9FFF}'));
        let fits = |style: &Type| {
            (!spaced || self.longest_word(text, *style) <= width)
                && self.wrap(text, *style, width).len() <= lines
        };
        let mut styles = sizes.take_while(|&size| size > least).map(|size| Type { size, ..style });
        styles.find(fits).unwrap_or(Type { size: least, ..style })
    }
}
