//! From the bytes of a PNG or JPEG file to sRGB pixels, the right way up.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, RgbImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::limits;

/// Why a file cannot be a picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImageError {
    #[error("is not a PNG or JPEG picture")]
    Unsupported,
    #[error("is damaged or cut short")]
    Damaged,
    #[error(
        "has {0} by {1} pixels, over the limit of {million} million in all or {side} to a side",
        million = limits::PICTURE_PIXELS / 1_000_000,
        side = limits::PICTURE_SIDE
    )]
    TooLarge(u32, u32),
}

/// Pixels as a file stores them, and what it says about them.
pub struct Decoded {
    pixels: DynamicImage,
    /// Whether the four samples of each are cyan, magenta, yellow and black, with 255 for no ink.
    is_cmyk: bool,
    orientation: Orientation,
    profile: Option<Vec<u8>>,
    pub is_photo: bool,
}

fn damaged<E>(_: E) -> ImageError {
    ImageError::Damaged
}

fn check_size((width, height): (u32, u32)) -> Result<(), ImageError> {
    let is_small = u64::from(width) * u64::from(height) <= limits::PICTURE_PIXELS
        && width.max(height) <= limits::PICTURE_SIDE;
    if is_small { Ok(()) } else { Err(ImageError::TooLarge(width, height)) }
}

impl Decoded {
    pub fn read(bytes: &[u8]) -> Result<Decoded, ImageError> {
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => Decoded::png(bytes),
            Ok(ImageFormat::Jpeg) => Decoded::jpeg(bytes),
            _ => Err(ImageError::Unsupported),
        }
    }

    fn png(bytes: &[u8]) -> Result<Decoded, ImageError> {
        let mut decoder =
            PngDecoder::with_limits(Cursor::new(bytes), Default::default()).map_err(damaged)?;
        check_size(decoder.dimensions())?;
        Ok(Decoded {
            orientation: decoder.orientation().map_err(damaged)?,
            profile: decoder.icc_profile().map_err(damaged)?,
            pixels: DynamicImage::from_decoder(decoder).map_err(damaged)?,
            is_cmyk: false,
            is_photo: false,
        })
    }

    /// `image` would fill the rest of a broken JPEG with grey, and say nothing.
    fn jpeg(bytes: &[u8]) -> Result<Decoded, ImageError> {
        let options =
            DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
        // Cameras leave stray bytes between the headers, which do no harm.
        let mut decoder =
            JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
        decoder.decode_headers().map_err(damaged)?;
        let (width, height) = decoder.dimensions().ok_or(ImageError::Damaged)?;
        let (width, height) = (width as u32, height as u32);
        check_size((width, height))?;
        let is_cmyk =
            matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
        let space = if is_cmyk { ColorSpace::CMYK } else { ColorSpace::RGB };
        decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(space));
        let samples = decoder.decode().map_err(damaged)?;
        let pixels = match is_cmyk {
            true => RgbaImage::from_raw(width, height, samples).map(DynamicImage::from),
            false => RgbImage::from_raw(width, height, samples).map(DynamicImage::from),
        };
        let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
        Ok(Decoded {
            pixels: pixels.filter(|_| width * height > 0).ok_or(ImageError::Damaged)?,
            is_cmyk,
            orientation: orientation.unwrap_or(Orientation::NoTransforms),
            profile: decoder.icc_profile(),
            is_photo: true,
        })
    }

    /// The width and height, the right way up.
    pub fn size(&self) -> (u32, u32) {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let (width, height) = (self.pixels.width(), self.pixels.height());
        let is_turned =
            matches!(self.orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        if is_turned { (height, width) } else { (width, height) }
    }

    /// Its pixels with their colours multiplied by their opacity, so many times fewer each way.
    pub fn upright(self, reduction: u32) -> RgbaImage {
        let Decoded { mut pixels, orientation, profile, is_cmyk, .. } = self;
        let has_alpha = pixels.color().has_alpha() && !is_cmyk;
        if has_alpha {
            let mut rgba = pixels.into_rgba8();
            convert(&mut rgba, profile.as_deref(), DataColorSpace::Rgb);
            // Before averaging, or the colour of clear pixels would tinge the edges.
            for [red, green, blue, alpha] in rgba.as_chunks_mut().0 {
                for part in [red, green, blue] {
                    *part = ((u32::from(*part) * u32::from(*alpha) + 127) / 255) as u8;
                }
            }
            pixels = rgba.into();
        }
        if reduction > 1 {
            let [width, height] = [pixels.width(), pixels.height()].map(|s| s.div_ceil(reduction));
            pixels = pixels.thumbnail_exact(width, height);
        }
        pixels.apply_orientation(orientation);
        let mut rgba = pixels.into_rgba8();
        if is_cmyk {
            inks_to_srgb(&mut rgba, profile.as_deref());
        } else if !has_alpha {
            convert(&mut rgba, profile.as_deref(), DataColorSpace::Rgb);
        }
        rgba
    }
}

/// Without a profile of their press, the inks are taken to be pure.
fn inks_to_srgb(pixels: &mut RgbaImage, profile: Option<&[u8]>) {
    pixels.iter_mut().for_each(|sample| *sample = 255 - *sample);
    let mut darkest = RgbaImage::from_pixel(1, 1, [255; 4].into());
    let is_converted = [&mut darkest, &mut *pixels]
        .into_iter()
        .all(|it| convert(it, profile, DataColorSpace::Cmyk));
    // The press's darkest stands for black, or shadows would fade again on the next press.
    let floor = darkest.iter().take(3).min().map_or(0, |&it| u32::from(it.min(64)).pow(2));
    let deepened: [u8; 256] = std::array::from_fn(|light| {
        ((light as u32).pow(2).saturating_sub(floor) * 65025 / (65025 - floor)).isqrt() as u8
    });
    for pixel in pixels.as_chunks_mut::<4>().0 {
        if is_converted {
            *pixel = pixel.map(|light| deepened[usize::from(light)]);
        } else {
            let [.., unblackened] = pixel.map(|ink| u32::from(255 - ink));
            *pixel = pixel.map(|ink| (u32::from(255 - ink) * unblackened / 255) as u8);
        }
        pixel[3] = 255;
    }
}

/// To sRGB, if there is a sound profile of the space that the pixels are in. Phones save a wider
/// range of colours, which would print dull if taken for sRGB.
fn convert(pixels: &mut RgbaImage, profile: Option<&[u8]>, space: DataColorSpace) -> bool {
    let own = profile.and_then(|profile| ColorProfile::new_from_slice(profile).ok());
    let transform = own.filter(|own| own.color_space == space).and_then(|own| {
        let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
        own.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options).ok()
    });
    let Some(transform) = transform else { return false };
    let length = 4 * pixels.width() as usize;
    let mut converted = vec![0; length];
    for row in pixels.chunks_exact_mut(length) {
        if transform.transform(row, &mut converted).is_ok() {
            row.copy_from_slice(&converted);
        }
    }
    true
}
