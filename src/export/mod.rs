//! From pages to PDF, SVG and PNG.

mod cmyk;

mod pdf;
mod png;
pub mod seal;
mod svg;

pub use pdf::{pdf, pdf_reporting};
pub use png::png;
pub use svg::svg;

/// A length to a hundredth of a point, which is finer than any press and keeps files short.
fn rounded(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}
