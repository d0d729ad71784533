//! Fonts, cut down to the characters that a book can use. Metrics are in thousandths of the size.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, OutlineBuilder, Permissions, Tag, name_id};

use super::geometry::{Path, Point, Rect, Segment, point};
use super::kerning;
use super::page::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Text,
    BoldText,
    /// What stands in a grid. It is always the built-in font, whose figures are known to fit.
    Digits,
    BoldDigits,
}

/// The height of the built-in font's figures, as a share of its size.
pub const FIGURE_HEIGHT: f32 = 0.714;

/// All that the grid faces print.
const GRID_CHARACTERS: &str = "0123456789ABCDEFG+−×÷";

/// The bytes of a font file.
#[derive(Clone)]
pub enum FontFile {
    BuiltIn(&'static [u8]),
    User(Arc<[u8]>),
}

impl FontFile {
    pub const REGULAR: FontFile =
        FontFile::BuiltIn(include_bytes!("../../fonts/NotoSans-Regular.ttf"));
    pub const BOLD: FontFile = FontFile::BuiltIn(include_bytes!("../../fonts/NotoSans-Bold.ttf"));

    pub fn bytes(&self) -> &[u8] {
        match self {
            FontFile::BuiltIn(bytes) => bytes,
            FontFile::User(bytes) => bytes,
        }
    }

    pub fn parse(&self) -> Result<ttf_parser::Face<'_>, FontError> {
        if self.bytes().starts_with(b"wOF") {
            return Err(FontError::Web);
        }
        let face = guarded(|| ttf_parser::Face::parse(self.bytes(), 0).ok());
        let face = face.flatten().ok_or(FontError::Unreadable)?;
        match face.permissions() {
            Some(Permissions::Restricted) => Err(FontError::Restricted),
            _ => Ok(face),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("this is not a TrueType or OpenType font")]
    Unreadable,
    #[error("this is a compressed web font")]
    Web,
    #[error("this font's licence flag forbids embedding it in a document")]
    Restricted,
    #[error("this font file is damaged")]
    Damaged,
    #[error("this font file is damaged in a way that stopped its reader")]
    ReaderFailed,
}

/// Runs a font reader. The subsetter trusts its input in places, and in a debug build the parser
/// asserts on counts that it would otherwise refuse; neither may bring the program down.
fn guarded<T>(read: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(read)).ok()
}

/// The glyph that prints a character, if the font has one with an outline.
pub fn glyph_of(face: &ttf_parser::Face, character: char) -> Option<GlyphId> {
    let is_drawn = |id: &GlyphId| {
        id.0 != 0 && (character.is_whitespace() || face.glyph_bounding_box(*id).is_some())
    };
    guarded(|| face.glyph_index(character).filter(is_drawn))?
}

pub struct Glyph {
    pub character: char,
    /// Its number in the font's program.
    pub id: u16,
    pub advance: i32,
    /// How far its ink reaches before its origin, and past its advance.
    pub overhang: (i32, i32),
    /// With the origin on the baseline and `y` running down.
    pub outline: Path,
    /// Its number in the whole font.
    source: GlyphId,
    /// Its kerning before each glyph of the font, found when first needed.
    kerning: OnceLock<Vec<i32>>,
}

pub struct Font {
    /// Its PostScript name.
    pub name: String,
    /// A font file that has only these glyphs.
    pub program: Vec<u8>,
    /// In the order of their characters.
    pub glyphs: Vec<Glyph>,
    pub ascent: i32,
    pub descent: i32,
    file: FontFile,
}

impl Font {
    /// Keeps those of the characters that the font has.
    pub fn new(file: FontFile, characters: &BTreeSet<char>) -> Result<Font, FontError> {
        guarded(|| Font::cut(file, characters)).unwrap_or(Err(FontError::ReaderFailed))
    }

    fn cut(file: FontFile, characters: &BTreeSet<char>) -> Result<Font, FontError> {
        let face = file.parse()?;
        if !has_sound_names(&face) {
            return Err(FontError::Damaged);
        }
        let scale = 1000.0 / f32::from(face.units_per_em());
        let scaled = |units: f32| (units * scale).round() as i32;
        let mut remapper = GlyphRemapper::new();
        let mut glyphs = Vec::new();
        for &character in characters {
            let Some(source) = glyph_of(&face, character) else { continue };
            let mut tracer = Tracer { scale, path: Path::default(), last: Point::default() };
            face.outline_glyph(source, &mut tracer);
            let advance = scaled(face.glyph_hor_advance(source).ok_or(FontError::Damaged)?.into());
            // No real glyph is several times its type size, and one that was would wreck the page.
            let (room, ink) =
                (Rect::around(Point::default(), 4000.0), tracer.path.bounds().unwrap_or_default());
            if advance > 4000 || ink.union(room) != room {
                return Err(FontError::Damaged);
            }
            let overhang = ((-ink.left as i32).max(0), (ink.right as i32 - advance).max(0));
            let (id, outline) = (remapper.remap(source.0), tracer.path);
            glyphs.push(Glyph {
                character,
                id,
                advance,
                overhang,
                outline,
                source,
                kerning: OnceLock::new(),
            });
        }
        let program =
            subsetter::subset(file.bytes(), 0, &remapper).map_err(|_| FontError::Damaged)?;
        let (ascent, descent) = (scaled(face.ascender().into()), scaled(face.descender().into()));
        Ok(Font { name: postscript_name(&face), program, glyphs, ascent, descent, file })
    }

    /// The glyphs of a text, each with the kerning between it and the next.
    pub fn shape<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a Glyph, i32)> {
        let place = |wanted| self.glyphs.binary_search_by_key(&wanted, |glyph| glyph.character);
        let mut places = text.chars().filter_map(move |character| place(character).ok()).peekable();
        std::iter::from_fn(move || {
            let glyph = &self.glyphs[places.next()?];
            let kerning = places.peek().and_then(|&next| self.kerning(glyph).get(next));
            Some((glyph, kerning.copied().unwrap_or(0)))
        })
    }

    fn kerning<'a>(&'a self, left: &'a Glyph) -> &'a [i32] {
        left.kerning.get_or_init(|| {
            let Ok(face) = self.file.parse() else { return Vec::new() };
            let rights: Vec<GlyphId> = self.glyphs.iter().map(|glyph| glyph.source).collect();
            let scaled = |units: i16| i32::from(units) * 1000 / i32::from(face.units_per_em());
            let pairs = guarded(|| kerning::after(&face, left.source, &rights)).unwrap_or_default();
            pairs.into_iter().map(|units| scaled(units).clamp(-left.advance, 1000)).collect()
        })
    }
}

/// Whether the names fit the 16-bit offsets that the subsetter adds up unchecked.
fn has_sound_names(face: &ttf_parser::Face) -> bool {
    let table = face.raw_face().table(Tag::from_bytes(b"name")).unwrap_or_default();
    let word =
        |at: usize| table.get(at..at + 2).map_or(0, |b| usize::from(b[0]) << 8 | usize::from(b[1]));
    let (count, most) = (word(2), usize::from(u16::MAX));
    let spans: BTreeSet<(usize, usize)> =
        (0..count).map(|i| (word(16 + 12 * i), word(14 + 12 * i))).collect();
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

struct Tracer {
    scale: f32,
    path: Path,
    last: Point,
}

impl Tracer {
    fn at(&mut self, x: f32, y: f32) -> Point {
        self.last = point(x, -y) * self.scale;
        self.last
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.0.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.0.push(Segment::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, control, to) = (self.last, self.at(x1, y1), self.at(x, y));
        let near = |end: Point| end + (control - end) * (2.0 / 3.0);
        self.path.0.push(Segment::Curve(near(from), near(to), to));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let curve = Segment::Curve(self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.0.push(curve);
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}

/// The fonts of one book.
pub struct Fonts {
    fonts: Vec<Font>,
    /// The font of each [`Face`].
    places: [usize; 4],
}

impl Fonts {
    /// The built-in fonts, for the grids and for text made of these characters.
    pub fn built_in(characters: &BTreeSet<char>) -> Fonts {
        let all = characters.iter().copied().chain(GRID_CHARACTERS.chars()).collect();
        let load = |file| Font::new(file, &all).expect("the built-in fonts are sound");
        Fonts { fonts: vec![load(FontFile::REGULAR), load(FontFile::BOLD)], places: [0, 1, 0, 1] }
    }

    /// The built-in fonts for the grids and the user's for the text.
    pub fn with_text(regular: Font, bold: Option<Font>) -> Fonts {
        let mut fonts = Fonts::built_in(&BTreeSet::new()).fonts;
        fonts.push(regular);
        fonts.extend(bold);
        Fonts { places: [2, fonts.len() - 1, 0, 1], fonts }
    }

    pub fn all(&self) -> &[Font] {
        &self.fonts
    }

    /// Where a face's font is among [`Fonts::all`].
    pub fn place(&self, face: Face) -> usize {
        self.places[face as usize]
    }

    pub fn font(&self, face: Face) -> &Font {
        &self.fonts[self.place(face)]
    }

    /// The glyphs of a text, each with its distance along the baseline.
    pub fn glyphs<'a>(&'a self, text: &'a Text) -> impl Iterator<Item = (&'a Glyph, i32)> {
        self.font(text.style.face).shape(&text.text).scan(0, |pen, (glyph, kerning)| {
            let at = *pen;
            *pen += glyph.advance + kerning + text.style.tracking;
            Some((glyph, at))
        })
    }

    /// The ink of a text, where it stands on its page.
    pub fn outline(&self, text: &Text) -> Path {
        let place = |(glyph, along): (&Glyph, i32)| {
            let mut outline = glyph.outline.clone();
            outline.map(|at| {
                let offset = point(at.x + along as f32, at.y) * (text.style.size / 1000.0);
                text.origin + if text.turned { offset.turned() } else { offset }
            });
            outline
        };
        self.glyphs(text).map(place).collect()
    }
}
