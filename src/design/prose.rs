//! Pages of the user's own text.

use crate::canvas::{Image, QrCode};

#[derive(Clone, Debug, PartialEq)]
pub struct TextPage {
    /// Without one it has no heading, and no line in the contents.
    pub title: Option<String>,
    pub is_at_back: bool,
    pub parts: Vec<Part>,
}

/// A paragraph, or something that stands like one.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub matter: Matter,
    /// The lists and quotations that it is in.
    pub depth: usize,
    /// If it starts an item of a list.
    pub marker: Option<Marker>,
    /// Whether it follows the last more closely than a paragraph would.
    pub is_close: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Matter {
    Paragraph(Vec<Phrase>),
    /// Its rank counts from 1, the largest.
    Heading(usize, Vec<Phrase>),
    Divider,
    /// Side by side.
    Pictures(Vec<Illustration>),
    /// With the address that it holds.
    Code(QrCode, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(u64),
}

/// Words in one style. A line feed in them ends a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub is_bold: bool,
    pub is_italic: bool,
    /// An address that is safe to open.
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Illustration {
    pub image: Image,
    pub width: Option<f32>,
    pub caption: String,
}

impl TextPage {
    /// All that it prints of the user's.
    pub fn words(&self) -> String {
        let words = self.parts.iter().flat_map(|part| match &part.matter {
            Matter::Paragraph(phrases) | Matter::Heading(_, phrases) => {
                phrases.iter().map(|phrase| &phrase.text[..]).collect()
            }
            Matter::Pictures(row) => row.iter().map(|picture| &picture.caption[..]).collect(),
            Matter::Code(_, address) => vec![&address[..]],
            Matter::Divider => Vec::new(),
        });
        words.chain(self.title.as_deref()).collect::<Vec<_>>().join(" ")
    }
}
