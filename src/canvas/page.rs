//! What typesetting yields and every exporter reads: pages of positioned shapes and text.

use super::font::{Face, Fonts};
use super::geometry::{Path, Point, Rect, Size};
use super::image::Placed;
use super::output::Output;

/// An opaque colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// So many percent of black ink.
    Grey(u8),
    Rgb([u8; 3]),
}

impl Paint {
    pub const BLACK: Paint = Paint::Grey(100);
    pub const WHITE: Paint = Paint::Grey(0);

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Paint::Grey(ink) => [(255 - u32::from(ink) * 255 / 100) as u8; 3],
            Paint::Rgb(rgb) => rgb,
        }
    }
}

/// How a line ends and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// At its end points, with sharp corners.
    Flat,
    /// Half its width past them, so that lines which meet make a clean corner.
    Square,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub paint: Paint,
    pub width: f32,
    pub ends: Ends,
    /// The lengths of a dash and of a gap. The line starts in the middle of a dash.
    pub dash: Option<(f32, f32)>,
}

impl Stroke {
    pub fn black(width: f32) -> Stroke {
        Stroke { paint: Paint::BLACK, width, ends: Ends::Flat, dash: None }
    }

    pub fn round(paint: Paint, width: f32) -> Stroke {
        Stroke { paint, width, ends: Ends::Round, dash: None }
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

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Fill(Path, Paint),
    Stroke(Path, Stroke),
    Text(Text),
    Image(Placed),
}

impl Item {
    pub fn paint_mut(&mut self) -> Option<&mut Paint> {
        match self {
            Item::Fill(_, paint) | Item::Stroke(_, Stroke { paint, .. }) => Some(paint),
            Item::Text(text) => Some(&mut text.style.paint),
            Item::Image(_) => None,
        }
    }
}

/// An area that leads somewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub area: Rect,
    pub to: Target,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// Of the same document. It counts from 0, like every page index.
    Page(usize),
    Web(String),
    /// A footnote, by its place in its text. It only tells which line has the mark.
    Note(usize),
}

/// A page, or a part of one. Later items cover earlier ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub items: Vec<Item>,
    pub links: Vec<Link>,
}

impl Page {
    pub fn fill(&mut self, path: Path, paint: Paint) {
        if !path.0.is_empty() {
            self.items.push(Item::Fill(path, paint));
        }
    }

    pub fn stroke(&mut self, path: Path, stroke: Stroke) {
        if !path.0.is_empty() {
            self.items.push(Item::Stroke(path, stroke));
        }
    }

    pub fn outline(&mut self, path: Path, paint: Paint, stroke: Stroke) {
        self.fill(path.clone(), paint);
        self.stroke(path, stroke);
    }

    pub fn text(&mut self, text: Text) {
        if !text.text.is_empty() {
            self.items.push(Item::Text(text));
        }
    }

    /// Its lines of text, in the order that they were set.
    pub fn lines(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(|item| match item {
            Item::Text(line) => Some(line),
            _ => None,
        })
    }

    /// What those lines say.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.lines().map(|line| line.text.clone())
    }

    /// Lays a part on this page, with the part's origin at a point.
    pub fn place(&mut self, part: Page, at: Point) {
        self.items.extend(part.items.into_iter().map(|mut item| {
            match &mut item {
                Item::Fill(path, _) | Item::Stroke(path, _) => path.map(|point| point + at),
                Item::Text(text) => text.origin = text.origin + at,
                Item::Image(placed) => placed.shift(at),
            }
            item
        }));
        self.links.extend(
            part.links.into_iter().map(|Link { area, to }| Link { area: area.shifted(at), to }),
        );
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub title: String,
    pub page: usize,
    pub children: Vec<Bookmark>,
}

/// What a document tells a reader's viewer. A print shop's copy has none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties {
    pub title: String,
    pub author: Option<String>,
    pub language: String,
    pub bookmarks: Vec<Bookmark>,
    /// How many pages at the front are labelled i, ii, iii.
    pub front_pages: usize,
    /// Whether its pages are the sides of sheets that are to be folded.
    pub imposed: bool,
}

/// Pages of one size. They are drawn on demand, so that a long book is never in memory at once.
pub struct Document<'a> {
    pub fonts: &'a Fonts,
    pub size: Size,
    /// How much is trimmed off each edge after printing.
    pub bleed: f32,
    pub output: Output,
    pub page_count: usize,
    pub properties: Option<Properties>,
    pub draw: Box<dyn Fn(usize) -> Page + Send + Sync + 'a>,
}

impl Document<'_> {
    pub fn page(&self, index: usize) -> Page {
        let mut page = self.fonts.drawing_marks((self.draw)(index));
        if self.properties.as_ref().is_none_or(|properties| properties.imposed) {
            page.links.clear();
        }
        page
    }
}
