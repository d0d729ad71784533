//! A run of pages, and what a printer or a viewer asks of its file.

use super::font::Fonts;
use super::geometry::Size;
use super::page::Page;
use super::paint::luma;

/// The colours that a file may hold. Any other is converted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    /// Grey and RGB, each as it was painted.
    #[default]
    Any,
    Grey,
    Rgb,
    /// With at most so many percent of the four inks together.
    Cmyk {
        ink_limit: u16,
    },
}

impl Colours {
    /// A colour as it will print, for a screen.
    pub fn shown(self, rgb: [u8; 3]) -> [u8; 3] {
        if self == Colours::Grey { [luma(rgb); 3] } else { rgb }
    }

    pub fn shown_pixels(self, mut pixels: image::RgbImage) -> image::RgbImage {
        pixels.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = self.shown(*pixel));
        pixels
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    pub colours: Colours,
    /// Whether an SVG or a PNG goes without the white of its paper.
    pub is_clear: bool,
    /// The title that a PDF/X-1a file must have, if it is to be one.
    pub pdfx_title: Option<String>,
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
