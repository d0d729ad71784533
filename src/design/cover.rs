//! What a spec says about a cover. Lengths are in points.

use crate::canvas::Image;

#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    /// The theme's if absent, as is the colour.
    pub layout: Option<CoverLayout>,
    /// Red, green and blue.
    pub colour: Option<[u8; 3]>,
    /// Paragraphs, parted by empty lines.
    pub back_text: Option<String>,
    /// The number of the puzzle that is its art.
    pub puzzle: Option<usize>,
    pub image: Option<Image>,
    /// If absent, whichever is nearer to the picture's shape.
    pub image_on: Option<Extent>,
    /// Whether anything but a barcode is printed over the picture.
    pub lettering: bool,
    pub logo: Option<Image>,
    /// Replaces the width that the shop's figures give.
    pub spine: Option<f32>,
    /// Whether the book's ISBN, if it has one, is printed as a barcode.
    pub barcode: bool,
}

impl Default for Cover {
    fn default() -> Cover {
        Cover {
            layout: None,
            colour: None,
            back_text: None,
            puzzle: None,
            image: None,
            image_on: None,
            lettering: true,
            logo: None,
            spine: None,
            barcode: true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CoverLayout {
    #[default]
    Mosaic,
    Masthead,
    Framed,
    Geometric,
    Tiles,
}

pub const COVER_LAYOUTS: [(&str, CoverLayout); 5] = [
    ("mosaic", CoverLayout::Mosaic),
    ("masthead", CoverLayout::Masthead),
    ("framed", CoverLayout::Framed),
    ("geometric", CoverLayout::Geometric),
    ("tiles", CoverLayout::Tiles),
];

/// How much of a cover its picture fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Front,
    Whole,
}

pub const EXTENTS: [(&str, Extent); 2] = [("front", Extent::Front), ("whole", Extent::Whole)];
