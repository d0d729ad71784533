//! The user's pictures.

mod decode;
mod likeness;
mod placed;
mod retouch;

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use image::RgbaImage;
use sha2::{Digest, Sha256};

use super::geometry::{INCH, Rect, Size, point, size};
use decode::Decoded;
pub use decode::ImageError;
use likeness::Likeness;
pub use placed::Placed;

/// The longer side of the copy that a screen gets.
const PREVIEW_SIDE: u32 = 1400;
/// The memory that the pictures read last may keep.
const RECENT_BYTES: usize = 256 << 20;

/// A PNG or JPEG file that is known to be sound. Clones share their bytes.
#[derive(Clone)]
pub struct Image {
    /// What a message calls it.
    name: Arc<str>,
    file: Arc<ImageFile>,
}

struct ImageFile {
    bytes: Vec<u8>,
    digest: u64,
    size: (u32, u32),
    is_photo: bool,
    preview: OnceLock<RgbaImage>,
    likeness: OnceLock<Likeness>,
}

impl ImageFile {
    fn preview_reduction(&self) -> u32 {
        self.size.0.max(self.size.1).div_ceil(PREVIEW_SIDE)
    }

    fn memory(&self) -> usize {
        let [width, height] = [self.size.0, self.size.1].map(|s| s / self.preview_reduction());
        self.bytes.len() + 4 * (width * height) as usize + 1024
    }
}

fn digest(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes)[..8].iter().fold(0, |all, &byte| all << 8 | u64::from(byte))
}

impl Image {
    /// Only decoding shows that a file is whole. A live preview reads its spec again at every
    /// change, so the files that were read last are remembered, and not decoded again.
    pub fn new(name: &str, bytes: Vec<u8>) -> Result<Image, ImageError> {
        static RECENT: Mutex<VecDeque<Arc<ImageFile>>> = Mutex::new(VecDeque::new());
        let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = recent().iter().find(|file| file.bytes == bytes) {
            return Ok(Image { name: name.into(), file: file.clone() });
        }
        let stored = Decoded::read(&bytes)?;
        let (digest, size, is_photo) = (digest(&bytes), stored.size(), stored.is_photo);
        let (preview, likeness) = (OnceLock::new(), OnceLock::new());
        let file = Arc::new(ImageFile { bytes, digest, size, is_photo, preview, likeness });
        let mut recent = recent();
        recent.push_front(file.clone());
        let mut memory = 0;
        recent.retain(|file| {
            memory += file.memory();
            memory <= RECENT_BYTES
        });
        Ok(Image { name: name.into(), file })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its width and height in pixels, the right way up.
    pub fn pixels(&self) -> (u32, u32) {
        self.file.size
    }

    /// Whether it came as a JPEG, and so loses nothing that matters by being saved as one.
    pub fn is_photo(&self) -> bool {
        self.file.is_photo
    }

    /// Its size when printed at so many pixels to the inch.
    pub fn size_at(&self, dots_per_inch: f32) -> Size {
        let [width, height] = <[u32; 2]>::from(self.pixels()).map(|side| side as f32);
        size(width * INCH / dots_per_inch, height * INCH / dots_per_inch)
    }

    /// The largest size of its own shape that a room holds.
    pub fn size_in(&self, room: Size) -> Size {
        let own = self.size_at(INCH);
        let scale = (room.width / own.width).min(room.height / own.height);
        size(own.width * scale, own.height * scale)
    }

    /// All of it, as large as an area allows, in the middle of that.
    pub fn within(&self, area: Rect) -> Placed {
        let (room, own) = (area.size(), self.size_in(area.size()));
        let spare = point(room.width - own.width, room.height - own.height);
        let (width, height) = self.pixels();
        Placed::new(self, Rect::new(area.corner() + spare * 0.5, own), [0, 0, width, height])
    }

    /// As much of its middle as fills an area.
    pub fn filling(&self, area: Rect) -> Placed {
        let (room, own, (width, height)) = (area.size(), self.size_at(INCH), self.pixels());
        let scale = (own.width / room.width).min(own.height / room.height);
        let shown = |side: f32, most: u32| ((side * scale).round() as u32).clamp(1, most);
        let (across, down) = (shown(room.width, width), shown(room.height, height));
        let part = [(width - across) / 2, (height - down) / 2, across, down];
        Placed::new(self, area, part)
    }

    /// Enough of its pixels for a screen, with their colours multiplied by their opacity.
    pub fn preview(&self) -> &RgbaImage {
        self.file.preview.get_or_init(|| self.decoded(self.file.preview_reduction()))
    }

    fn decoded(&self, reduction: u32) -> RgbaImage {
        Decoded::read(&self.file.bytes).expect("these bytes were decoded before").upright(reduction)
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Image) -> bool {
        self.file.digest == other.file.digest
    }
}

impl Eq for Image {}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Image").field(&self.name).field(&self.pixels()).finish()
    }
}
