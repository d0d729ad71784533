//! A figure of a puzzle part-way through, with the numbers of its rows and columns.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Margins, Problem, Symbols, coordinates, square_for};
use crate::canvas::{Fonts, Page, Size, Style, size};

/// Some rows and columns. Each side is counted from 0, and the bottom and right lie just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Window {
    pub fn rows(self) -> usize {
        self.bottom - self.top
    }

    pub fn columns(self) -> usize {
        self.right - self.left
    }
}

/// A genre's part of a diagram.
pub trait Sketch: Debug + Send + Sync + RefUnwindSafe {
    fn problem(&self) -> &dyn Problem;

    /// What it shows of the board, and the room that it takes round that.
    fn frame(&self) -> (Window, Margins);

    /// The smallest square at which all of it can be read, and one that leaves it air.
    fn squares(&self, symbols: &Symbols, style: &Style) -> [f32; 2];

    /// Draws it with its top left corner at the origin.
    fn draw(&self, symbols: &Symbols, fonts: &Fonts, style: &Style, square: f32) -> Page;
}

#[derive(Clone, Debug)]
pub struct Diagram {
    pub sketch: Arc<dyn Sketch>,
    pub symbols: Symbols,
    pub is_numbered: bool,
}

impl Diagram {
    pub fn new(sketch: impl Sketch + 'static) -> Diagram {
        Diagram { sketch: Arc::new(sketch), symbols: Symbols::Digits, is_numbered: true }
    }

    #[must_use]
    pub fn in_symbols(&self, symbols: Symbols) -> Diagram {
        Diagram { symbols, ..self.clone() }
    }

    /// Its width and height in squares.
    fn extent(&self) -> Size {
        let (window, Margins { top, right, bottom, left }) = self.sketch.frame();
        size(left + window.columns() as f32 + right, top + window.rows() as f32 + bottom)
    }

    /// The room for the numbers on its left and above it.
    fn bands(&self, style: &Style) -> Size {
        if self.is_numbered {
            coordinates::room(style, self.sketch.frame().0.bottom)
        } else {
            Size::default()
        }
    }

    pub fn size(&self, style: &Style, square: f32) -> Size {
        let (extent, bands, rim) = (self.extent(), self.bands(style), style.weights(square).rim);
        size(extent.width * square + rim + bands.width, extent.height * square + rim + bands.height)
    }

    /// The largest square at which it fits in some room.
    pub fn square_in(&self, style: &Style, room: Size) -> f32 {
        let bands = self.bands(style);
        square_for(self.extent(), style, size(room.width - bands.width, room.height - bands.height))
    }

    pub fn least_square(&self, style: &Style) -> f32 {
        self.sketch.squares(&self.symbols, style)[0]
    }

    /// Draws it with its top left corner at the origin.
    pub fn draw(&self, fonts: &Fonts, style: &Style, square: f32) -> Page {
        let art = self.sketch.draw(&self.symbols, fonts, style, square);
        if self.is_numbered {
            coordinates::round(art, self.sketch.frame(), fonts, style, square)
        } else {
            art
        }
    }
}
