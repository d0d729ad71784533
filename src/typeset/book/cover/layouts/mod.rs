//! The designs of cover, each in a file of its own.

mod framed;
mod geometric;
mod masthead;
mod mosaic;
mod tiles;

use super::back::Fit;
use super::job::CoverJob;
use super::palette::{Palette, Rgb};
use crate::canvas::{Align, Block, Page, Rect};
use crate::design::CoverLayout;

/// The one that takes the least room.
pub const PLAIN: &dyn Layout = &mosaic::Mosaic;

pub fn named(layout: CoverLayout) -> &'static dyn Layout {
    match layout {
        CoverLayout::Mosaic => &mosaic::Mosaic,
        CoverLayout::Masthead => &masthead::Masthead,
        CoverLayout::Framed => &framed::Framed,
        CoverLayout::Geometric => &geometric::Geometric,
        CoverLayout::Tiles => &tiles::Tiles,
    }
}

/// Pages are in the sheet's coordinates. Blocks start at the origin, and are for the plain ground.
pub trait Layout {
    fn palette(&self, colour: Rgb) -> Palette;

    /// What lies on the ground, behind all else. It keeps clear of the barcode and the logo.
    fn pattern(&self, job: &CoverJob) -> Page;

    /// The words at the head and at the foot of the front, for a title of about this size.
    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2];

    /// A front without a picture; `None` if its words do not fit.
    fn front(&self, job: &CoverJob) -> Option<Page>;

    /// The ground for words over a picture. It fills an area, and may reach out to `most`.
    fn plate(&self, job: &CoverJob, area: Rect, most: Rect) -> Page;

    /// What is on the back, from the top down; `None` if that much does not fit across.
    fn back(&self, job: &CoverJob, fit: Fit) -> Option<Vec<Block>>;

    /// What adorns a back without a picture, and the room that this leaves.
    fn back_ground(&self, job: &CoverJob) -> (Page, Rect) {
        (Page::default(), job.sheet.back_text)
    }

    /// What adorns the ends of the spine, and the room that this leaves of an area.
    fn spine_ends(&self, job: &CoverJob, area: Rect) -> (Page, Rect);

    /// Of its patches, from 0 for square to 1 for round.
    fn roundness(&self) -> f32;

    fn align(&self) -> Align {
        Align::Centre
    }

    /// Whether its front has one of the book's puzzles.
    fn shows_puzzle(&self) -> bool {
        true
    }
}

/// A page of one shape.
fn filled(path: crate::canvas::Path, colour: Rgb) -> Page {
    let mut page = Page::default();
    page.fill(path, super::palette::paint(colour));
    page
}
