//! Units, geometry, fonts, set text, and pages of positioned items. It imports no puzzle types.

mod block;
mod crop;
mod document;
mod font;
mod geometry;
mod image;
mod marks;
mod page;
mod paint;
mod qr;
mod rich;
mod script;
mod silhouettes;
mod style;
mod text;

pub use block::{Block, Columns, Poured};
pub use document::{Bookmark, Colours, Document, Output, Properties};
pub(crate) use font::built_in_font;
pub use font::{
    BuiltInFont, Embedding, Face, Family, Font, FontError, FontFile, Fonts, Shaped, Text, Type,
    Typefaces, Word, families_in,
};
pub use geometry::{INCH, MM, Path, Point, Rect, Segment, Size, greatest, least, point, size};
pub use image::{Image, ImageError, Placed};
pub use marks::{Mark, SymbolPicture, encloses};
pub use page::{Item, Link, Page, Target};
pub use paint::{Ends, Paint, Stroke, luma};
pub use qr::QrCode;
pub use rich::Span;
pub use script::{FIXED_SPACES, JOINER, directed, is_rtl, is_wide, tidy};
pub use silhouettes::SILHOUETTES;
pub use style::{Dashes, GridStyle, Style, Weights};
pub use text::{Align, FIGURE_HEIGHT, prose};
