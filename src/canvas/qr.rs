//! QR codes, as vector art.

use super::geometry::{Path, Rect, point, size};

/// The blank modules that a scanner needs on each side.
const QUIET: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    /// Row by row.
    dark: Vec<bool>,
    side: usize,
}

impl QrCode {
    /// `None` if the text is too long for one.
    pub fn new(text: &str) -> Option<QrCode> {
        let code = qrcode::QrCode::new(text).ok()?;
        let dark = code.to_colors().into_iter().map(|colour| colour == qrcode::Color::Dark);
        Some(QrCode { dark: dark.collect(), side: code.width() })
    }

    /// Its width in modules, with the blank border.
    pub fn modules(&self) -> usize {
        self.side + 2 * QUIET
    }

    /// The dark modules, with the corner of the blank border at the origin.
    pub fn path(&self, module: f32) -> Path {
        let mut bars = Vec::new();
        for (row, modules) in self.dark.chunks(self.side).enumerate() {
            let mut column = 0;
            for run in modules.chunk_by(|a, b| a == b) {
                let corner = point((QUIET + column) as f32, (QUIET + row) as f32) * module;
                let bar = Rect::new(corner, size(run.len() as f32 * module, module));
                bars.extend(run[0].then(|| Path::rect(bar)));
                column += run.len();
            }
        }
        bars.into_iter().collect()
    }
}
