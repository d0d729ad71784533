//! The built-in typefaces. Their licence is `fonts/OFL.txt`.

use crate::canvas::{BuiltInFont, Family, FontFile, Typefaces, built_in_font};

/// What a typeface sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontRole {
    Text,
    Heading,
    Grid,
}

#[derive(Debug, PartialEq)]
pub struct Typeface {
    /// Regular, bold, italic and bold italic, as far as it has them. Those of the default are the canvas's.
    styles: &'static [BuiltInFont],
    /// Its weight for headings, if that is not its bold.
    heading: Option<BuiltInFont>,
}

macro_rules! typeface {
    ($family:literal: $($style:literal),+ $(; $heading:literal)?) => {{
        static TYPEFACE: Typeface = Typeface {
            styles: &[$(built_in_font!($family, $style)),+],
            heading: [$(Some(built_in_font!($family, $heading)),)? None][0],
        };
        &TYPEFACE
    }};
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

/// With one of [`TYPEFACES`] in every role.
pub fn all_in(name: &str) -> Typefaces {
    let (_, typeface) = TYPEFACES.iter().find(|it| it.0 == name).expect("it is built in");
    let mut typefaces = Typefaces::default();
    for role in [FontRole::Text, FontRole::Heading, FontRole::Grid] {
        role.give_built_in(&mut typefaces, typeface);
    }
    typefaces
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Face, Fonts};

    #[test]
    fn every_built_in_font_is_sound_and_not_variable() {
        for (name, _) in TYPEFACES {
            let fonts = Fonts::new(&all_in(name)).unwrap();
            use Face::*;
            for face in [Text, BoldText, ItalicText, BoldItalicText, Heading] {
                assert!(!fonts.font(face).file.parse().unwrap().is_variable(), "{name}");
            }
        }
    }
}
