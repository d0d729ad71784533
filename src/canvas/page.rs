//! What typesetting yields and every exporter reads: pages of positioned shapes and text.

use super::font::Text;
use super::geometry::{Path, Point, Rect, Size};
use super::image::Placed;
use super::paint::{Paint, Stroke};

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Fill(Path, Paint),
    Stroke(Path, Stroke),
    Text(Text),
    Image(Placed),
}

impl Item {
    pub fn text(&self) -> Option<&Text> {
        if let Item::Text(text) = self { Some(text) } else { None }
    }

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
        self.items.iter().filter_map(Item::text)
    }

    /// What those lines say.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.lines().map(|line| line.text.clone())
    }

    pub fn image(&mut self, placed: Placed) {
        let Size { width, height } = placed.area.size();
        if width > 0.0 && height > 0.0 {
            self.items.push(Item::Image(placed));
        }
    }

    pub fn images(&self) -> impl Iterator<Item = &Placed> {
        self.items.iter().filter_map(|item| match item {
            Item::Image(placed) => Some(placed),
            _ => None,
        })
    }

    /// Lays a part on this page, with the part's origin at a point.
    pub fn place(&mut self, part: Page, at: Point) {
        self.items.extend(part.items.into_iter().map(|mut item| {
            match &mut item {
                Item::Fill(path, _) | Item::Stroke(path, _) => path.map(|point| point + at),
                Item::Text(text) => text.origin = text.origin + at,
                Item::Image(placed) => placed.area = placed.area.shifted(at),
            }
            item
        }));
        let shifted = |Link { area, to }| Link { area: area.shifted(at), to };
        self.links.extend(part.links.into_iter().map(shifted));
    }
}
