//! One face at one weight. Metrics are in thousandths of the size.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, Tag, name_id};
use unicode_normalization::char::decompose_canonical;

use super::file::{FontError, FontFile, guarded};
use super::outline::trace;
use super::shaper::{LARGEST_GLYPH, Shaper, Word, scripts};
use crate::canvas::geometry::{Path, Point, Rect};
use crate::sorting::{ascending, set_of};

/// How many words are remembered, and the bytes of the longest. Both only bound memory.
const MOST_WORDS: usize = 20_000;
const LONGEST_WORD: usize = 60;

/// What a font's licence flags let a document hold of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Embedding {
    Subset,
    Whole,
    /// None of it, so its text is drawn as shapes.
    Nothing,
}

impl Embedding {
    /// That of the first face in a file.
    pub fn of(bytes: &[u8]) -> Embedding {
        let face = guarded(|| ttf_parser::Face::parse(bytes, 0).ok()).flatten();
        face.map_or(Embedding::Subset, |face| Embedding::allowed_by(&face))
    }

    fn allowed_by(face: &ttf_parser::Face) -> Embedding {
        match face.tables().os2 {
            Some(flags) if !flags.is_outline_embedding_allowed() => Embedding::Nothing,
            Some(flags) if !flags.is_subsetting_allowed() => Embedding::Whole,
            _ => Embedding::Subset,
        }
    }
}

pub struct Font {
    /// Its PostScript name.
    pub name: String,
    pub ascent: i32,
    pub descent: i32,
    figure_height: OnceLock<f32>,
    pub embedding: Embedding,
    pub file: FontFile,
    /// Where a variable font stands on its weight axis.
    pub(super) weight: Option<f32>,
    pub(super) shaper: Shaper,
    glyphs: Mutex<FxHashMap<u16, Arc<Glyph>>>,
}

#[derive(Default)]
pub struct Glyph {
    pub outline: Path,
    pub ink: Rect,
    /// Before kerning.
    pub advance: i32,
}

const WEIGHT: &[u8; 4] = b"wght";

/// The weight that a variable font is set at, if it is one.
pub(super) fn weight_of(face: &ttf_parser::Face, is_bold: bool) -> Option<f32> {
    let axis =
        face.variation_axes().into_iter().find(|axis| axis.tag == Tag::from_bytes(WEIGHT))?;
    Some(if is_bold { 700f32 } else { 400.0 }.max(axis.min_value).min(axis.max_value))
}

impl Font {
    pub(super) fn new(file: &FontFile, weight: Option<f32>) -> Result<Font, FontError> {
        guarded(|| Font::read(file, weight)).unwrap_or(Err(FontError::ReaderFailed))
    }

    fn read(file: &FontFile, weight: Option<f32>) -> Result<Font, FontError> {
        let face = file.parse()?;
        if !has_sound_names(&face) {
            return Err(FontError::Damaged);
        }
        let shaper = Shaper::new(file, weight).ok_or(FontError::Unreadable)?;
        if is_pictorial(&face, &shaper) {
            return Err(FontError::Pictorial);
        }
        let scaled = |units: i16| i32::from(units) * 1000 / i32::from(face.units_per_em());
        let name = postscript_name(&face);
        Ok(Font {
            name: weight.map_or(name.clone(), |weight| format!("{name}-{weight:.0}")),
            ascent: scaled(face.ascender()),
            descent: scaled(face.descender()),
            figure_height: OnceLock::new(),
            embedding: Embedding::allowed_by(&face),
            file: file.clone(),
            weight,
            shaper,
            glyphs: Mutex::default(),
        })
    }

    /// Text that all runs one way.
    pub fn shape(&self, text: &str, is_rtl: bool, is_tabular: bool) -> Arc<Word> {
        let words = &self.shaper.words[2 * usize::from(is_rtl) + usize::from(is_tabular)];
        if let Some(word) = words.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return word.clone();
        }
        let word = Arc::new(self.shape_anew(text, is_rtl, is_tabular));
        if text.len() <= LONGEST_WORD {
            let mut words = words.write().unwrap_or_else(PoisonError::into_inner);
            if words.len() == MOST_WORDS {
                words.clear();
            }
            words.insert(text.into(), word.clone());
        }
        word
    }

    fn shape_anew(&self, text: &str, is_rtl: bool, is_tabular: bool) -> Word {
        let mut word = Word { text: text.into(), is_rtl, ..Word::default() };
        let mut end = text.len();
        for (start, script) in scripts(text).into_iter().rev() {
            let manner = (script, is_rtl, is_tabular);
            let run = guarded(|| self.shaper.run(&text[start..end], start, manner)).flatten();
            let at = if is_rtl { word.glyphs.len() } else { 0 };
            word.has_gaps |= run.is_none();
            word.glyphs.splice(at..at, run.unwrap_or_default());
            end = start;
        }
        let (mut left, mut right) = (0, 0);
        for glyph in &mut word.glyphs {
            let drawn = self.glyph(glyph.id);
            let (ink, origin) = (drawn.ink, word.advance + glyph.offset.0);
            glyph.own_advance = drawn.advance;
            left = left.min(origin + (ink.left as i32).max(-LARGEST_GLYPH));
            right = right.max(origin + (ink.right as i32).min(LARGEST_GLYPH));
            word.advance = word.advance.saturating_add(glyph.advance).min(i32::MAX / 2);
            word.has_gaps |= glyph.id == 0;
        }
        word.overhang = (-left, (right - word.advance).max(0));
        word
    }

    /// As a share of the size.
    pub fn figure_height(&self) -> f32 {
        *self.figure_height.get_or_init(|| {
            // A 7 is flat on top, where a round figure overshoots.
            let seven = self.shape("7", false, true).glyphs.first().map(|glyph| glyph.id);
            let height = seven.filter(|&id| id != 0).map(|id| -self.glyph(id).ink.top / 1000.0);
            height.unwrap_or(0.7).clamp(0.5, 0.85)
        })
    }

    pub fn glyph(&self, id: u16) -> Arc<Glyph> {
        let read = || {
            let font = &*self.shaper.font;
            let advance = font.glyph_metrics().h_advance(id.into());
            let advance = (advance * 1000.0 / f32::from(font.units_per_em())).round() as i32;
            let outline = trace(font, id).unwrap_or_default();
            Glyph { ink: outline.bounds().unwrap_or_default(), outline, advance }
        };
        let mut glyphs = self.glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        glyphs.entry(id).or_insert_with(|| guarded(read).unwrap_or_default().into()).clone()
    }

    fn glyph_of(&self, character: char) -> Option<u16> {
        let id = guarded(|| self.shaper.font.charmap().map_unicode(character))??;
        id.to_u32().try_into().ok().filter(|&id| id != 0)
    }

    /// Those of some characters that it cannot print, whole or as a letter and its marks.
    pub fn lacking(&self, characters: &BTreeSet<char>) -> BTreeSet<char> {
        let has = |character: char| {
            let is_drawn = |id| character.is_whitespace() || !self.glyph(id).outline.0.is_empty();
            self.glyph_of(character).is_some_and(is_drawn)
        };
        let is_lacked = |&character: &char| {
            let mut has_parts = true;
            decompose_canonical(character, |part| has_parts &= has(part));
            // The shaper leaves out what is never seen, such as a joiner.
            let is_unseen = || self.shape(&character.to_string(), false, false).glyphs.is_empty();
            !has_parts && !has(character) && !is_unseen()
        };
        set_of(characters.iter().copied().filter(is_lacked))
    }

    /// Tries the glyphs of some characters, so that a damaged font is known before a book is made.
    pub fn check(&self, characters: &BTreeSet<char>) -> Result<(), FontError> {
        let mut remapper = GlyphRemapper::new();
        for id in characters.iter().filter_map(|&letter| self.glyph_of(letter)) {
            let (glyph, room) =
                (self.glyph(id), Rect::around(Point::default(), LARGEST_GLYPH as f32));
            if glyph.advance > LARGEST_GLYPH || glyph.ink.union(room) != room {
                return Err(FontError::Damaged);
            }
            remapper.remap(id);
        }
        self.cut(&remapper).map(drop)
    }

    /// A font file with these glyphs in this order, and then any others that its licence asks for.
    pub fn program(&self, mut remapper: GlyphRemapper) -> Result<Vec<u8>, FontError> {
        if self.embedding == Embedding::Whole {
            for id in 0..self.shaper.font.num_glyphs() as u16 {
                remapper.remap(id);
            }
        }
        self.cut(&remapper)
    }

    fn cut(&self, remapper: &GlyphRemapper) -> Result<Vec<u8>, FontError> {
        let axes = Vec::from_iter(self.weight.map(|weight| (subsetter::Tag::new(WEIGHT), weight)));
        let (bytes, index) = (self.file.bytes(), self.file.index());
        guarded(|| subsetter::subset_with_variations(bytes, index, &axes, remapper))
            .ok_or(FontError::ReaderFailed)?
            .map_err(|_| FontError::Damaged)
    }
}

/// Whether it has pictures of its letters, and mostly no outlines to print in their place.
fn is_pictorial(face: &ttf_parser::Face, shaper: &Shaper) -> bool {
    let tables = [b"CBDT", b"sbix", b"COLR", b"SVG ", b"EBDT", b"bdat"];
    if tables.iter().all(|tag| face.raw_face().table(Tag::from_bytes(tag)).is_none()) {
        return false;
    }
    let ids = ('!'..'\u{1FB00}').filter_map(|letter| face.glyph_index(letter)).take(200);
    let is_drawn = |id: &GlyphId| trace(&shaper.font, id.0).is_some_and(|it| !it.0.is_empty());
    let (drawn, bare): (Vec<_>, Vec<_>) = ids.partition(is_drawn);
    drawn.len() <= bare.len()
}

/// Whether the names fit the 16-bit offsets that the subsetter adds up unchecked.
fn has_sound_names(face: &ttf_parser::Face) -> bool {
    let table = face.raw_face().table(Tag::from_bytes(b"name")).unwrap_or_default();
    let word =
        |at: usize| table.get(at..at + 2).map_or(0, |b| usize::from(b[0]) << 8 | usize::from(b[1]));
    let (count, most) = (word(2), usize::from(u16::MAX));
    let spans = ascending((0..count).map(|i| (word(16 + 12 * i), word(14 + 12 * i))));
    6 + 12 * count <= most
        && spans.iter().all(|(offset, length)| offset + length <= most)
        && spans.iter().map(|(_, length)| length).sum::<usize>() <= most
}

fn postscript_name(face: &ttf_parser::Face) -> String {
    let names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    // The name is ASCII, so this reads it from one-byte and two-byte encodings alike.
    let plain = |name: ttf_parser::name::Name| -> String {
        let letters =
            name.name.iter().filter(|byte| byte.is_ascii_alphanumeric() || **byte == b'-');
        letters.take(63).map(|&byte| char::from(byte)).collect()
    };
    names.map(plain).find(|name| !name.is_empty()).unwrap_or_else(|| "Unnamed".into())
}
