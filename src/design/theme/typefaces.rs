//! The built-in typefaces. Their licence is `fonts/OFL.txt`.

use crate::canvas::{Family, FontFile, Typefaces};

/// What a typeface sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontRole {
    Text,
    Heading,
    Grid,
}

type FontBytes = &'static [u8];

#[derive(Debug, PartialEq)]
pub struct Typeface {
    /// Regular, bold, italic and bold italic, as far as it has them. Those of the default are the canvas's.
    styles: &'static [FontBytes],
    /// Its weight for headings, if that is not its bold.
    heading: Option<FontBytes>,
}

macro_rules! typeface {
    ($family:literal: $($style:literal),+ $(; $heading:literal)?) => {{
        static TYPEFACE: Typeface = Typeface {
            styles: &[$(typeface!(@ $family $style)),+],
            heading: [$(Some(typeface!(@ $family $heading) as FontBytes),)? None][0],
        };
        &TYPEFACE
    }};
    (@ $family:literal $style:literal) => {
        include_bytes!(concat!("../../../fonts/", $family, "-", $style, ".ttf"))
    };
}

pub static TYPEFACES: [(&str, &Typeface); 9] = [
    ("noto-sans", &Typeface { styles: &[], heading: None }),
    ("newsreader", typeface!("Newsreader": "Regular", "Bold", "Italic", "BoldItalic")),
    ("libre-franklin", typeface!("LibreFranklin": "Regular", "Bold"; "Black")),
    ("source-serif", typeface!("SourceSerif4": "Regular", "SemiBold", "Italic", "SemiBoldItalic")),
    ("cormorant", typeface!("CormorantGaramond": "SemiBold")),
    ("dm-sans", typeface!("DMSans": "Regular", "Bold", "Italic", "BoldItalic")),
    ("outfit", typeface!("Outfit": "Regular", "Bold")),
    ("nunito", typeface!("Nunito": "Medium", "ExtraBold", "MediumItalic", "ExtraBoldItalic")),
    ("fredoka", typeface!("Fredoka": "Regular", "SemiBold")),
];

impl FontRole {
    pub fn give_built_in(self, typefaces: &mut Typefaces, typeface: &Typeface) {
        let style = |i: usize| typeface.styles.get(i).map(|&file| FontFile::BuiltIn(file));
        let family = style(0).map_or_else(Family::default, |regular| Family {
            regular,
            bold: style(1),
            italic: style(2),
            bold_italic: style(3),
        });
        self.give(typefaces, family);
        if let (FontRole::Heading, Some(file)) = (self, typeface.heading) {
            typefaces.heading = FontFile::BuiltIn(file);
        }
    }

    pub fn give(self, typefaces: &mut Typefaces, family: Family) {
        match self {
            FontRole::Text => typefaces.text = family,
            FontRole::Heading => typefaces.heading = family.bold.unwrap_or(family.regular),
            FontRole::Grid => typefaces.grid = family,
        }
    }
}
