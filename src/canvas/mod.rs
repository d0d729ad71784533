//! Units, geometry, fonts, set text, and pages of positioned items. It knows no puzzles.

mod block;
mod crop;
mod font;
mod geometry;
mod image;
mod kerning;
mod output;
mod page;
mod style;
mod text;

pub use block::{Block, Columns, Poured, prose};
pub use font::{FIGURE_HEIGHT, Face, Font, FontError, FontFile, Fonts, glyph_of};
pub use geometry::{INCH, MM, Path, Point, Rect, Segment, Size, greatest, least, point, size};
pub use image::{Image, ImageError, Placed};
pub use output::{Colours, Output};
pub use page::{Bookmark, Document, Ends, Item, Link, Page, Paint, Properties, Stroke, Text, Type};
pub use style::{Style, Weights};
pub use text::{Align, FIXED_SPACES, tidy};
