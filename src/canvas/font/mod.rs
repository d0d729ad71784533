//! The fonts of one book, and the glyphs that they set a line of text in.

mod face;
mod file;
mod instance;
mod outline;
mod shaper;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use face::{Face, Text, Type};
pub(crate) use file::built_in_font;
pub use file::{BuiltInFont, Family, FontError, FontFile, Typefaces, families_in};
pub use instance::{Embedding, Font};
pub use shaper::{Shaped, Word};

use super::geometry::{Path, point};
use super::script::runs;
use crate::sorting::set_of;

/// A font that cannot be used, with the spec key that names it.
pub type BadFont = (String, FontError);

pub struct Fonts {
    /// The user's are read at once, to tell of their faults, and a built-in one when it is first used.
    fonts: Vec<(FontFile, OnceLock<Arc<Font>>)>,
    /// For each [`Face`], its font and the one that stands in for words which that lacks.
    places: [[usize; 2]; Face::ALL.len()],
    /// From one baseline of text to the next, in ems.
    spacing: f32,
    /// Those that stand in text as symbols.
    pub pictures: Vec<super::SymbolPicture>,
}

/// The built-in fonts are read once, and keep the words that they have shaped from book to book.
fn built_in(file: &FontFile) -> Arc<Font> {
    static BUILT_IN: Mutex<Vec<Arc<Font>>> = Mutex::new(Vec::new());
    let mut known = BUILT_IN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(font) = known.iter().find(|font| font.file.is(file)) {
        return font.clone();
    }
    known.push(Font::new(file, None).expect("the built-in fonts are sound").into());
    known[known.len() - 1].clone()
}

impl Fonts {
    pub fn new(typefaces: &Typefaces) -> Result<Fonts, Vec<BadFont>> {
        let mut fonts = Fonts {
            fonts: Vec::new(),
            places: Default::default(),
            spacing: 1.38,
            pictures: Vec::new(),
        };
        let (noto, mut faults) = (Typefaces::default(), Vec::new());
        for face in Face::ALL {
            let own = face.file(typefaces);
            // The user chose a font for the text, and is told of what it lacks.
            let spare = if own.key().is_none() || face.is_grid() { face.file(&noto) } else { own };
            for (i, file) in [own, spare].into_iter().enumerate() {
                let fault = |error| (file.key().unwrap_or("theme").to_string(), error);
                match fonts.add(file, face.is_bold()).map_err(fault) {
                    Ok(place) => fonts.places[face as usize][i] = place,
                    Err(fault) if !faults.contains(&fault) => faults.push(fault),
                    Err(_) => {}
                }
            }
        }
        if faults.is_empty() { Ok(fonts) } else { Err(faults) }
    }

    fn add(&mut self, file: &FontFile, is_bold: bool) -> Result<usize, FontError> {
        let is_own = file.key().is_some();
        let weight = if is_own { instance::weight_of(&file.parse()?, is_bold) } else { None };
        let is_it = |(known, font): &(FontFile, OnceLock<Arc<Font>>)| {
            known.is(file) && font.get().and_then(|font| font.weight) == weight
        };
        if let Some(place) = self.fonts.iter().position(is_it) {
            return Ok(place);
        }
        let font = if is_own { Arc::new(Font::new(file, weight)?).into() } else { OnceLock::new() };
        self.fonts.push((file.clone(), font));
        Ok(self.fonts.len() - 1)
    }

    /// With lines of every size at least so many ems apart.
    pub fn spaced(self, spacing: f32) -> Fonts {
        Fonts { spacing, ..self }
    }

    /// From one baseline to the next. Headings are set closer than text, unless it is spaced out.
    pub fn leading(&self, style: Type) -> f32 {
        style.size * if style.size > 20.0 && self.spacing < 1.5 { 1.2 } else { self.spacing }
    }

    pub fn at(&self, place: usize) -> &Font {
        let (file, font) = &self.fonts[place];
        font.get_or_init(|| built_in(file))
    }

    /// The user's fonts, each with the spec key that names it.
    pub fn own(&self) -> impl Iterator<Item = (&str, &Font)> {
        self.fonts.iter().filter_map(|(file, font)| Some((file.key()?, &**font.get()?)))
    }

    pub fn font(&self, face: Face) -> &Font {
        self.at(self.places[face as usize][0])
    }

    /// The height of a face's figures, as a share of its size.
    pub fn figure_height(&self, face: Face) -> f32 {
        self.font(face).figure_height()
    }

    /// Those of some characters that text or headings cannot be set in.
    pub fn lacking(&self, characters: &BTreeSet<char>) -> BTreeSet<char> {
        let lacked = |[own, spare]: [usize; 2]| match self.at(own).lacking(characters) {
            none if none.is_empty() => none,
            some => self.at(spare).lacking(&some),
        };
        // The styles of the built-in fonts all have the same characters, so one stands for them.
        let is_own = |face: &Face| {
            *face == Face::Text || self.fonts[self.places[*face as usize][0]].0.key().is_some()
        };
        let faces = Face::ALL.into_iter().filter(|face| !face.is_grid());
        let faces = faces.filter(|face| *face == Face::Heading || is_own(face));
        set_of(faces.flat_map(|face| lacked(self.places[face as usize])))
    }

    pub fn can_set(&self, text: &str, face: Face) -> bool {
        let mut is_whole = true;
        self.each_word(text, face, |_, word| is_whole &= !word.has_gaps);
        is_whole
    }

    /// The words and spaces of a line from left to right, each with its font's place.
    pub fn each_word(&self, text: &str, face: Face, mut visit: impl FnMut(usize, &Word)) {
        let [own, spare] = self.places[face as usize];
        let mut shape = |text: &str, is_rtl: bool| {
            let word = self.at(own).shape(text, is_rtl, face.is_grid());
            match word.has_gaps && spare != own {
                true => visit(spare, &self.at(spare).shape(text, is_rtl, face.is_grid())),
                false => visit(own, &word),
            }
        };
        // Most texts are single digits.
        if text.len() == 1 {
            return shape(text, false);
        }
        runs(text, |run, is_rtl| {
            let words = run.split_inclusive(' ').flat_map(|word| match word.strip_suffix(' ') {
                Some(word) => [word, " "],
                None => [word, ""],
            });
            let words = words.filter(|word| !word.is_empty());
            match is_rtl {
                true => words.rev().for_each(|word| shape(word, true)),
                false => words.for_each(|word| shape(word, false)),
            }
        });
    }

    /// The ink of a text, where it stands on its page.
    pub fn outline(&self, text: &Text) -> Path {
        let (mut ink, mut pen) = (Path::default(), 0.0);
        self.each_word(&text.text, text.style.face, |place, word| {
            for glyph in &word.glyphs {
                let origin = point(pen + glyph.offset.0 as f32, -glyph.offset.1 as f32);
                let mut outline = self.at(place).glyph(glyph.id).outline.clone();
                outline.map(|at| {
                    let offset = (at + origin) * (text.style.size / 1000.0);
                    text.origin + if text.turned { offset.turned() } else { offset }
                });
                ink.0.append(&mut outline.0);
                pen += glyph.tracked(text.style) as f32;
            }
        });
        ink
    }
}

impl Shaped {
    /// Its advance with the style's tracking, which never parts a mark from its letter.
    pub fn tracked(&self, style: Type) -> i32 {
        self.advance + if self.advance > 0 { style.tracking } else { 0 }
    }
}
