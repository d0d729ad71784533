//! Pictures that a spec names, checked and within the limits.

use crate::storage::Loader;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::canvas::{Image, ImageError};
use crate::error::Fault;
use crate::limits;

/// The pictures that one spec has named so far.
#[derive(Default)]
pub struct PictureCache {
    read: HashMap<PathBuf, Result<Image, Fault>>,
    bytes: usize,
    pixels: u64,
}

impl PictureCache {
    pub fn load(&mut self, loader: &Loader, path: &Path) -> Result<Image, Fault> {
        if let Some(known) = self.read.get(path) {
            return known.clone();
        }
        self.check_limits()?;
        let bytes = loader.read(path, limits::PICTURE_BYTES)?;

        self.bytes += bytes.len();
        let name = path.display().to_string();
        let image = Image::new(&name, bytes).map_err(|error| {
            let hint = match error {
                ImageError::Unsupported => {
                    "export a HEIC, WebP or SVG picture from a photo or drawing program as one"
                }
                ImageError::Damaged => "copy it again, or save it again from a picture editor",
                ImageError::TooLarge(..) => "make it smaller: 300 pixels to the inch are enough",
            };
            Fault::new(format!("`{name}` {error}"), hint)
        });
        let (width, height) = image.as_ref().map_or((0, 0), Image::pixels);
        self.pixels += u64::from(width) * u64::from(height);
        self.read.insert(path.into(), image.clone());
        self.check_limits().and(image)
    }

    fn check_limits(&self) -> Result<(), Fault> {
        let limit = if self.read.len() > limits::PICTURES {
            format!("{} files", limits::PICTURES)
        } else if self.bytes > limits::ALL_PICTURE_BYTES {
            format!("{} MB", limits::ALL_PICTURE_BYTES >> 20)
        } else if self.pixels > limits::ALL_PICTURE_PIXELS {
            format!("{} million pixels", limits::ALL_PICTURE_PIXELS / 1_000_000)
        } else {
            return Ok(());
        };
        let cause = format!("this spec's pictures are over the limit of {limit} in all");
        Err(Fault::new(cause, "use fewer, or make them smaller"))
    }
}
