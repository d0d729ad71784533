//! What tells one design of cover from another.

use super::job::{CoverJob, filled};
use super::palette::{Palette, Rgb};
use crate::canvas::{Align, Block, Page, Path, Rect};

/// Pages are in the sheet's coordinates. Blocks start at the origin, and are for the plain ground.
pub trait Layout {
    fn palette(&self, colour: Rgb) -> Palette;

    /// What lies on the ground, behind all else. It keeps clear of the barcode and the logo.
    fn pattern(&self, _: &CoverJob) -> Page {
        Page::default()
    }

    /// The words at the head and at the foot of the front, for a title of about this size.
    /// They may stand on a picture, so all that has no patch behind it is in the palette's colours.
    fn lettering(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2];

    /// A front without a picture; `None` if its words do not fit.
    fn front(&self, job: &CoverJob) -> Option<Page>;

    /// The ground for the back's words over a picture.
    fn plate(&self, job: &CoverJob, area: Rect) -> Page {
        filled(Path::rect(area), job.palette.ground)
    }

    /// The heading and the blurb of the back, for text of some size.
    fn blurb(&self, job: &CoverJob, em: f32, width: f32) -> [Block; 2];

    /// What follows those, from the top down; `None` if a sample puzzle does not fit across.
    fn lists(&self, job: &CoverJob, em: f32, width: f32, has_sample: bool) -> Option<Vec<Block>>;

    /// What adorns a back without a picture, and the room that this leaves.
    fn back_ground(&self, job: &CoverJob) -> (Page, Rect) {
        (Page::default(), job.sheet.back_text)
    }

    /// What adorns the ends of the spine, and the room that this leaves of an area.
    fn spine_ends(&self, _: &CoverJob, area: Rect) -> (Page, Rect) {
        (Page::default(), area)
    }

    /// Of its patches, from 0 for square to 1 for round.
    fn roundness(&self) -> f32 {
        0.0
    }

    fn align(&self) -> Align {
        Align::Centre
    }

    /// Whether its front has one of the book's puzzles.
    fn shows_puzzle(&self) -> bool {
        true
    }
}
