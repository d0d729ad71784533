//! QR codes, as vector art.

use qrcode::bits::Bits;
use qrcode::types::Mode;
use qrcode::{EcLevel, Version};

use super::geometry::{Path, Rect, point, size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    /// Row by row.
    dark: Vec<bool>,
    side: usize,
}

impl QrCode {
    /// The blank modules that a scanner needs on each side.
    pub const QUIET: usize = 4;

    /// `None` if the text is too long for one.
    pub fn new(text: &str) -> Option<QrCode> {
        qrcode::QrCode::new(text).ok().map(QrCode::of)
    }

    /// One of the fewest modules, with as much error correction as those have room for.
    pub fn smallest(text: &str) -> Option<QrCode> {
        let version = version_for(text.len())?;
        [EcLevel::H, EcLevel::Q, EcLevel::M, EcLevel::L].into_iter().find_map(|level| {
            let mut bits = Bits::new(version);
            bits.push_byte_data(text.as_bytes()).ok()?;
            bits.push_terminator(level).ok()?;
            qrcode::QrCode::with_bits(bits, level).ok().map(QrCode::of)
        })
    }

    /// How many modules wide the smallest for so many bytes is, without its blank border.
    pub fn side_for(bytes: usize) -> Option<usize> {
        version_for(bytes).map(|version| version.width() as usize)
    }

    fn of(code: qrcode::QrCode) -> QrCode {
        let dark = code.to_colors().into_iter().map(|colour| colour == qrcode::Color::Dark);
        QrCode { dark: dark.collect(), side: code.width() }
    }

    /// Its width in modules, with the blank border.
    pub fn modules(&self) -> usize {
        self.side + 2 * Self::QUIET
    }

    /// The dark modules, with the corner of the blank border at the origin.
    pub fn path(&self, module: f32) -> Path {
        let mut bars = Vec::new();
        for (row, modules) in self.dark.chunks(self.side).enumerate() {
            let mut column = 0;
            for run in modules.chunk_by(|a, b| a == b) {
                let corner =
                    point((Self::QUIET + column) as f32, (Self::QUIET + row) as f32) * module;
                let bar = Rect::new(corner, size(run.len() as f32 * module, module));
                bars.extend(run[0].then(|| Path::rect(bar)));
                column += run.len();
            }
        }
        bars.into_iter().collect()
    }
}

fn version_for(bytes: usize) -> Option<Version> {
    (1..=40).map(Version::Normal).find(|&version| {
        let header = version.mode_bits_count() + Mode::Byte.length_bits_count(version);
        Bits::new(version).max_len(EcLevel::L).is_ok_and(|room| header + 8 * bytes <= room)
    })
}
