//! Pages of the user's own text.

use crate::canvas::{Align, Image, QrCode};

#[derive(Clone, Debug, PartialEq)]
pub struct TextPage {
    /// Without one it has no heading, and no line in the contents.
    pub title: Option<String>,
    pub is_at_back: bool,
    pub prose: Prose,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    pub parts: Vec<Part>,
    /// Its footnotes, in the order of their marks.
    pub notes: Vec<Vec<Part>>,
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
    pub is_centred: bool,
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
    QrCode(QrCode, String),
    /// Lines that keep their spaces.
    Verbatim(String),
    Table(ProseTable),
    PageBreak,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProseTable {
    pub columns: Vec<Align>,
    /// The first has the headings. Each has a cell for each column.
    pub rows: Vec<Vec<Vec<Phrase>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(u64),
    Box { is_ticked: bool },
}

/// Words in one style. A line feed in them ends a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub look: Emphasis,
    /// An address that is safe to open.
    pub link: Option<String>,
    /// The place of the footnote that it is the mark of.
    pub note: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_struck: bool,
    pub is_underlined: bool,
    pub is_raised: bool,
    /// Whether it keeps the keyboard's quotes and hyphens, as code does.
    pub is_literal: bool,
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
        fn texts(phrases: &[Phrase]) -> impl Iterator<Item = &str> {
            phrases.iter().map(|phrase| &phrase.text[..])
        }
        let parts = self.prose.parts.iter().chain(self.prose.notes.iter().flatten());
        let words = parts.flat_map(|part| match &part.matter {
            Matter::Paragraph(phrases) | Matter::Heading(_, phrases) => texts(phrases).collect(),
            Matter::Table(table) => table.rows.iter().flatten().flat_map(|it| texts(it)).collect(),
            Matter::Pictures(row) => row.iter().map(|picture| &picture.caption[..]).collect(),
            Matter::QrCode(_, text) | Matter::Verbatim(text) => vec![&text[..]],
            Matter::Divider | Matter::PageBreak => Vec::new(),
        });
        words.chain(self.title.as_deref()).collect::<Vec<_>>().join(" ")
    }
}
