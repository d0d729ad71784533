//! The user's pictures, and their places on pages.

mod decode;
mod likeness;

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use image::{RgbImage, RgbaImage};
use sha2::{Digest, Sha256};

use super::geometry::{INCH, Rect, Size, point, size};
use super::paint::Paint;
use decode::Decoded;
pub use decode::ImageError;
use likeness::Likeness;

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
        let digest = Sha256::digest(&bytes)[..8].iter().fold(0, |all, &b| all << 8 | u64::from(b));
        let (size, is_photo) = (stored.size(), stored.is_photo);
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
        Placed {
            image: self.clone(),
            area: Rect::new(area.corner() + spare * 0.5, own),
            part: [0, 0, width, height],
            ground: Paint::WHITE,
        }
    }

    /// As much of its middle as fills an area.
    pub fn filling(&self, area: Rect) -> Placed {
        let (room, own, (width, height)) = (area.size(), self.size_at(INCH), self.pixels());
        let scale = (own.width / room.width).min(own.height / room.height);
        let shown = |side: f32, most: u32| ((side * scale).round() as u32).clamp(1, most);
        let (across, down) = (shown(room.width, width), shown(room.height, height));
        let part = [(width - across) / 2, (height - down) / 2, across, down];
        Placed { image: self.clone(), area, part, ground: Paint::WHITE }
    }

    /// A sample of the colours of a picture that has a clear background, and none of any other.
    pub fn clear_cut_colours(&self) -> Vec<[u8; 3]> {
        if self.is_photo() {
            return Vec::new();
        }
        let pixels = self.preview().as_chunks::<4>().0;
        // An odd step does not keep to a few columns.
        let sample = || pixels.iter().step_by((pixels.len() / 2000) | 1);
        let is_clear_cut = sample().any(|pixel| pixel[3] < 128);
        let solid = sample().filter(|pixel| is_clear_cut && pixel[3] > 230);
        solid.map(|&[red, green, blue, _]| [red, green, blue]).collect()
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

/// A picture on a page. It is opaque, since print shops take no transparency.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub image: Image,
    pub area: Rect,
    /// The left, top, width and height of the pixels that are shown.
    part: [u32; 4],
    /// What shows where the picture is clear.
    ground: Paint,
}

impl Placed {
    /// For a picture that lies on a colour or a tint, not on bare paper.
    pub fn on(self, ground: Paint) -> Placed {
        if self.image.is_photo() { self } else { Placed { ground, ..self } }
    }

    pub fn dots_per_inch(&self) -> f32 {
        self.part[2] as f32 * INCH / self.area.size().width
    }

    /// A name that it shares with all that show the same pixels, wherever and however large.
    pub fn id(&self) -> String {
        let ([left, top, width, height], [red, green, blue]) = (self.part, self.ground.rgb());
        let digest = self.image.file.digest;
        format!("P{digest:x}-{left}-{top}-{width}-{height}-{red:02x}{green:02x}{blue:02x}")
    }

    /// Its pixels, with fewer where that still leaves so many to the inch.
    pub fn pixels(&self, dots_per_inch: f32) -> RgbImage {
        let reduction = ((self.dots_per_inch() / dots_per_inch) as u32).max(1);
        if reduction >= self.image.file.preview_reduction() {
            return self.preview();
        }
        self.flattened(&self.image.decoded(reduction), reduction)
    }

    /// Enough pixels for a screen, which are decoded only once.
    pub fn preview(&self) -> RgbImage {
        self.flattened(self.image.preview(), self.image.file.preview_reduction())
    }

    fn flattened(&self, whole: &RgbaImage, reduction: u32) -> RgbImage {
        let [left, top, width, height] = self.part.map(|length| length / reduction);
        let (width, height, ground) = (width.max(1), height.max(1), self.ground.rgb());
        let mut samples = Vec::with_capacity(3 * width as usize * height as usize);
        let rows = whole.as_chunks::<4>().0.chunks_exact(whole.width() as usize);
        for row in rows.skip(top as usize).take(height as usize) {
            for pixel in &row[left as usize..][..width as usize] {
                let behind = |i: usize| u32::from(ground[i]) * u32::from(255 - pixel[3]) / 255;
                samples.extend([0, 1, 2].map(|i| pixel[i].saturating_add(behind(i) as u8)));
            }
        }
        RgbImage::from_raw(width, height, samples).expect("the part lies inside the picture")
    }
}
