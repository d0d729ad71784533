//! A line of text as content.

use super::fonts::{FontSubset, Subsets, clusters};
use super::length::Length;
use super::settings::{Setting, Settings};
use crate::canvas::{Fonts, Shaped, Text, Type, Word};

/// Writes the lines of one text object, each from where it has been put.
pub(super) struct Typist<'a> {
    fonts: &'a Fonts,
    subsets: &'a Subsets,
    settings: &'a Settings,
    /// The place and size of the font that is set.
    font: Option<(usize, Length)>,
}

impl<'a> Typist<'a> {
    pub(super) fn new(fonts: &'a Fonts, subsets: &'a Subsets, settings: &'a Settings) -> Self {
        Typist { fonts, subsets, settings, font: None }
    }

    pub(super) fn write(&mut self, text: &Text, content: &mut Vec<u8>) {
        let (style, size) = (text.style, Length::new(text.style.size));
        let mut line = Line { content, settings: self.settings, style, size, is_showing: false };
        self.fonts.each_word(&text.text, style.face, |place, word| {
            if self.font.replace((place, size)) != Some((place, size)) {
                line.set(Setting::Font(place, size));
            }
            line.word(word, &self.subsets.0[&place]);
        });
        line.stop_showing();
    }
}

struct Line<'a> {
    content: &'a mut Vec<u8>,
    settings: &'a Settings,
    style: Type,
    size: Length,
    /// Whether an array of glyphs is open.
    is_showing: bool,
}

impl Line<'_> {
    fn word(&mut self, word: &Word, subset: &FontSubset) {
        for (glyphs, meaning) in clusters(word) {
            // Readers turn right-to-left text round letter by letter, those of a ligature too.
            let turned = word.is_rtl.then(|| String::from_iter(meaning.chars().rev()));
            let meaning = turned.as_deref().unwrap_or(meaning);
            let is_plain = subset.reads_as(glyphs, meaning);
            self.set_if(!is_plain, || Setting::Meaning(meaning.into()));
            glyphs.iter().for_each(|glyph| self.glyph(glyph, subset.number(glyph.id), is_plain));
            self.set_if(!is_plain, || Setting::EndOfMeaning);
        }
    }

    fn glyph(&mut self, glyph: &Shaped, number: u16, is_plain: bool) {
        let ((right, up), size) = (glyph.offset, self.size.points());
        let length = |thousandths: i32| Length::new(thousandths as f32 * size / 1000.0);
        self.set_if(up != 0, || Setting::Rise(length(up)));
        self.go_back(-right);
        // A mark that leaves the pen short of its letter's end would be copied with a space after
        // it, so what it lacks counts as its own width.
        let back = glyph.own_advance + right - glyph.tracked(self.style);
        let is_widened = !is_plain && back < 0;
        self.set_if(is_widened, || Setting::Spacing(length(-back)));
        let hex = |shift: u16| b"0123456789ABCDEF"[usize::from(number >> shift & 15)];
        self.show(&[b'<', hex(12), hex(8), hex(4), hex(0), b'>']);
        self.go_back(if is_widened { 0 } else { back });
        self.set_if(is_widened, || Setting::Spacing(Length::ZERO));
        self.set_if(up != 0, || Setting::Rise(Length::ZERO));
    }

    fn go_back(&mut self, thousandths: i32) {
        if thousandths != 0 {
            self.show(itoa::Buffer::new().format(thousandths).as_bytes());
            self.content.push(b' ');
        }
    }

    fn show(&mut self, item: &[u8]) {
        if !std::mem::replace(&mut self.is_showing, true) {
            self.content.push(b'[');
        }
        self.content.extend_from_slice(item);
    }

    fn stop_showing(&mut self) {
        if std::mem::take(&mut self.is_showing) {
            self.content.extend_from_slice(b"] TJ\n");
        }
    }

    fn set_if(&mut self, is_due: bool, setting: impl FnOnce() -> Setting) {
        if is_due {
            self.set(setting());
        }
    }

    fn set(&mut self, setting: Setting) {
        self.stop_showing();
        self.settings.write(setting, self.content);
    }
}
