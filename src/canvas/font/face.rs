//! The faces of a book, and text in one of them.

use super::file::{FontFile, Typefaces};
use crate::canvas::geometry::Point;
use crate::canvas::paint::Paint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Text,
    BoldText,
    ItalicText,
    BoldItalicText,
    Heading,
    /// What stands in a grid.
    Digits,
    BoldDigits,
}

impl Face {
    pub(super) const ALL: [Face; 7] = {
        use Face::*;
        [Text, BoldText, ItalicText, BoldItalicText, Heading, Digits, BoldDigits]
    };

    pub fn is_grid(self) -> bool {
        matches!(self, Face::Digits | Face::BoldDigits)
    }

    pub(super) fn is_bold(self) -> bool {
        !matches!(self, Face::Text | Face::ItalicText | Face::Digits)
    }

    pub(super) fn file(self, typefaces: &Typefaces) -> &FontFile {
        let is_italic = matches!(self, Face::ItalicText | Face::BoldItalicText);
        match self {
            Face::Heading => &typefaces.heading,
            Face::Digits | Face::BoldDigits => typefaces.grid.style(self.is_bold(), false),
            _ => typefaces.text.style(self.is_bold(), is_italic),
        }
    }
}

/// A face at a size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub face: Face,
    pub size: f32,
    pub paint: Paint,
    /// Extra space between letters, in thousandths of the size.
    pub tracking: i32,
}

impl Type {
    pub fn new(face: Face, size: f32) -> Type {
        Type { face, size, paint: Paint::BLACK, tracking: 0 }
    }

    pub fn regular(size: f32) -> Type {
        Type::new(Face::Text, size)
    }

    pub fn bold(size: f32) -> Type {
        Type::new(Face::BoldText, size)
    }

    pub fn italic(size: f32) -> Type {
        Type::new(Face::ItalicText, size)
    }

    pub fn heading(size: f32) -> Type {
        Type::new(Face::Heading, size)
    }

    pub fn painted(self, paint: Paint) -> Type {
        Type { paint, ..self }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// The start of its baseline.
    pub origin: Point,
    pub style: Type,
    /// Whether it reads down the page, as on a spine.
    pub turned: bool,
}
