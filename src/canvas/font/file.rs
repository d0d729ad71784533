//! Font files, and the families that they make up.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use ttf_parser::{Permissions, name_id};

/// One face of a font file.
#[derive(Clone, PartialEq, Eq)]
pub enum FontFile {
    BuiltIn(BuiltInFont),
    User {
        bytes: Arc<[u8]>,
        /// Its place in a collection.
        index: u32,
        /// The spec key to blame for it.
        key: String,
    },
}

/// A file of `fonts/`. None of those is a variable font.
#[derive(Clone, Copy, Debug, Eq)]
pub struct BuiltInFont {
    pub name: &'static str,
    /// Behind a function, the static studio fetches them only when that is called.
    pub bytes: fn() -> &'static [u8],
}

impl PartialEq for BuiltInFont {
    fn eq(&self, other: &BuiltInFont) -> bool {
        self.name == other.name
    }
}

macro_rules! built_in_font {
    ($family:literal, $style:literal) => {{
        // A static is stored once, however many use it.
        static BYTES: &[u8] =
            include_bytes!(concat!("../../../fonts/", $family, "-", $style, ".ttf"));
        $crate::canvas::BuiltInFont { name: concat!($family, "-", $style), bytes: || BYTES }
    }};
}
pub(crate) use built_in_font;

/// A style that it lacks is set in the nearest that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    pub regular: FontFile,
    pub bold: Option<FontFile>,
    pub italic: Option<FontFile>,
    pub bold_italic: Option<FontFile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typefaces {
    pub text: Family,
    pub heading: FontFile,
    pub grid: Family,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("this is not a TrueType or OpenType font")]
    Unreadable,
    #[error("this is a compressed web font")]
    Web,
    #[error("this is a colour or bitmap font, whose letters are pictures and not outlines")]
    Pictorial,
    #[error("this font's licence flag forbids embedding it in a document")]
    Restricted,
    #[error("this font file is damaged")]
    Damaged,
    #[error("this font file is damaged in a way that stopped its reader")]
    ReaderFailed,
}

/// Runs a font reader. The subsetter trusts its input in places, and in a debug build the parser
/// asserts on counts that it would otherwise refuse; neither may bring the program down.
pub(super) fn guarded<T>(read: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(read)).ok()
}

impl Default for Family {
    /// Noto Sans, which has the most characters of the built-in fonts.
    fn default() -> Family {
        Family {
            regular: FontFile::BuiltIn(built_in_font!("NotoSans", "Regular")),
            bold: Some(FontFile::BuiltIn(built_in_font!("NotoSans", "Bold"))),
            italic: Some(FontFile::BuiltIn(built_in_font!("NotoSans", "Italic"))),
            bold_italic: Some(FontFile::BuiltIn(built_in_font!("NotoSans", "BoldItalic"))),
        }
    }
}

impl Default for Typefaces {
    fn default() -> Typefaces {
        let noto = Family::default();
        Typefaces { heading: noto.style(true, false).clone(), text: noto.clone(), grid: noto }
    }
}

impl Family {
    pub fn style(&self, is_bold: bool, is_italic: bool) -> &FontFile {
        let styles = [
            (is_bold && is_italic, &self.bold_italic),
            (is_bold, &self.bold),
            (is_italic, &self.italic),
        ];
        let mut suited = styles.into_iter().filter(|style| style.0).flat_map(|style| style.1);
        suited.next().unwrap_or(&self.regular)
    }

    /// The styles that a user's file has of the family with a name, or of its first family. Only a
    /// collection has more than one. `None` if it has no such family.
    pub fn in_file(bytes: Arc<[u8]>, key: &str, name: Option<&str>) -> Option<Family> {
        let file = |index| FontFile::User { bytes: bytes.clone(), index, key: key.into() };
        let members = Member::all(&bytes);
        let is_named = |member: &&Member| match name {
            Some(name) => member.family.eq_ignore_ascii_case(name),
            None => member.family == members[0].family,
        };
        let nearest = |weight: u16, is_italic: bool| {
            let alike = members.iter().filter(is_named).filter(|it| it.is_italic == is_italic);
            alike.min_by_key(|member| member.weight.abs_diff(weight)).map(|member| member.index)
        };
        // What is wrong with a file that cannot be read is told when the book is planned.
        let unread = members.is_empty().then_some(0);
        let regular = nearest(400, false).or(nearest(400, true)).or(unread)?;
        let other = |index: Option<u32>| index.filter(|&index| index != regular).map(file);
        Some(Family {
            regular: file(regular),
            bold: other(nearest(700, false)),
            italic: other(nearest(400, true)),
            bold_italic: other(nearest(700, true)),
        })
    }
}

/// What a file says of one of its faces.
struct Member {
    index: u32,
    family: String,
    weight: u16,
    is_italic: bool,
}

impl Member {
    /// The largest real collections have under a hundred.
    const MOST: u32 = 256;

    fn all(bytes: &[u8]) -> Vec<Member> {
        let read = |index| {
            let face = ttf_parser::Face::parse(bytes, index).ok()?;
            let named = |id| {
                let names = face.names().into_iter().filter(|name| name.name_id == id);
                names.filter_map(|name| name.to_string()).min_by_key(|name| !name.is_ascii())
            };
            let family = named(name_id::TYPOGRAPHIC_FAMILY).or_else(|| named(name_id::FAMILY));
            let (weight, is_italic) = (face.weight().to_number(), face.is_italic());
            Some(Member { index, family: family.unwrap_or_default(), weight, is_italic })
        };
        let count = ttf_parser::fonts_in_collection(bytes).unwrap_or(1).min(Member::MOST);
        (0..count).filter_map(|index| guarded(|| read(index))?).collect()
    }
}

/// The names of the families in a font file.
pub fn families_in(bytes: &[u8]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for Member { family, .. } in Member::all(bytes) {
        if !names.contains(&family) {
            names.push(family);
        }
    }
    names
}

impl FontFile {
    pub fn bytes(&self) -> &[u8] {
        match self {
            FontFile::BuiltIn(font) => (font.bytes)(),
            FontFile::User { bytes, .. } => bytes,
        }
    }

    pub fn index(&self) -> u32 {
        if let FontFile::User { index, .. } = self { *index } else { 0 }
    }

    /// The spec key that names it, if it is the user's.
    pub fn key(&self) -> Option<&str> {
        if let FontFile::User { key, .. } = self { Some(key) } else { None }
    }

    /// Whether it is the same face, by where its bytes are and not by reading them.
    pub(super) fn is(&self, other: &FontFile) -> bool {
        match (self, other) {
            (FontFile::User { bytes, index, .. }, FontFile::User { bytes: theirs, .. }) => {
                Arc::ptr_eq(bytes, theirs) && *index == other.index()
            }
            _ => self == other,
        }
    }

    pub fn parse(&self) -> Result<ttf_parser::Face<'_>, FontError> {
        if self.bytes().starts_with(b"wOF") {
            return Err(FontError::Web);
        }
        let face = guarded(|| ttf_parser::Face::parse(self.bytes(), self.index()).ok());
        let face = face.flatten().ok_or(FontError::Unreadable)?;
        match face.permissions() {
            Some(Permissions::Restricted) => Err(FontError::Restricted),
            _ => Ok(face),
        }
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes, face {})", self.bytes().len(), self.index())
    }
}
