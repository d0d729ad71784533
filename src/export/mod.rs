//! From pages to PDF, SVG and PNG.

use crate::typeset::Document;

/// A document could not be turned into bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(String);

pub fn pdf(_document: &Document) -> Result<Vec<u8>, ExportError> {
    Ok(Vec::new())
}

/// The document's first page.
pub fn svg(_document: &Document) -> String {
    String::new()
}

/// The document's first page.
pub fn png(_document: &Document, _dots_per_inch: u32) -> Result<Vec<u8>, ExportError> {
    Ok(Vec::new())
}
