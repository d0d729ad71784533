//! Pictures that a spec names, checked and within the limits.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::value::Value;
use crate::canvas::{Image, ImageError};
use crate::error::Fault;
use crate::limits;

/// The pictures that one spec has named so far.
#[derive(Default)]
pub struct Pictures {
    read: BTreeMap<PathBuf, Result<Image, Fault>>,
    bytes: usize,
    pixels: u64,
}

impl Value<'_> {
    /// The picture in the file that this value names.
    pub fn picture(self) -> Result<Image, Fault> {
        self.picture_at(&self.file()?)
    }

    /// A picture that this value leads to, as Markdown does. It counts as an input of the spec.
    pub fn picture_at(self, path: &Path) -> Result<Image, Fault> {
        let mut pictures = self.reader.pictures.borrow_mut();
        if let Some(known) = pictures.read.get(path) {
            return known.clone();
        }
        pictures.check_limits()?;
        let bytes = self.reader.loader.read(path, limits::PICTURE_BYTES)?;
        self.reader.inputs.borrow_mut().paths.push(path.into());
        pictures.bytes += bytes.len();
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
        pictures.pixels += u64::from(width) * u64::from(height);
        pictures.read.insert(path.into(), image.clone());
        pictures.check_limits().and(image)
    }
}

impl Pictures {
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
