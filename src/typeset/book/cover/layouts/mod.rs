//! The designs of cover, each in a file of its own.

mod framed;
mod geometric;
mod masthead;
mod mosaic;
mod tiles;

use super::parts::Layout;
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
