//! From pages to PDF, SVG and PNG.
