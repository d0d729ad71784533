//! From pages to PDF, SVG and PNG.

mod pdf;
mod png;
mod svg;
#[cfg(test)]
mod tests;

pub use pdf::pdf;
pub use png::png;
pub use svg::svg;

/// A document could not be turned into bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(String);

/// A length to a hundredth of a point, which is finer than any press and keeps files short.
fn rounded(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}
