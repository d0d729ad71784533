//! A document's pictures, each embedded once.

use std::collections::BTreeMap;

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;
use lopdf::{Dictionary, Stream, dictionary};
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::COMPRESSION;
use super::file::PdfFile;
use crate::canvas::{Colours, Placed, luma};
use crate::error::Error;
use crate::export::cmyk::Separation;
use crate::workers::Workers;

/// More pixels to the inch than these would only make the file larger.
const PHOTO_DOTS: f32 = 400.0;
const DRAWING_DOTS: f32 = 600.0;
const JPEG_QUALITY: u8 = 93;

/// Each picture where it is printed largest, by its name in the file.
#[derive(Default)]
pub(super) struct Images(BTreeMap<String, Placed>);

impl Images {
    pub(super) fn add(&mut self, placed: Placed) {
        let largest = self.0.entry(placed.id()).or_insert_with(|| placed.clone());
        if placed.dots_per_inch() < largest.dots_per_inch() {
            *largest = placed;
        }
    }

    /// Writes them one at a time, since one may take hundreds of megabytes meanwhile.
    pub(super) fn embed(
        self,
        file: &mut PdfFile,
        colours: Colours,
        workers: &Workers,
    ) -> Result<Dictionary, Error> {
        let mut names = Dictionary::new();
        for (name, placed) in self.0 {
            workers.proceed()?;
            names.set(name, file.add(stream(&placed, colours)));
        }
        Ok(names)
    }
}

fn stream(placed: &Placed, colours: Colours) -> Stream {
    let is_photo = placed.image.is_photo();
    let pixels = placed.pixels(if is_photo { PHOTO_DOTS } else { DRAWING_DOTS });
    let (width, height) = pixels.dimensions();
    let rgb = pixels.as_chunks::<3>().0;
    let is_grey = || rgb.iter().all(|[red, green, blue]| red == green && red == blue);
    let (space, jpeg, samples) = if colours == Colours::Grey || colours == Colours::Any && is_grey()
    {
        ("DeviceGray", Some(ExtendedColorType::L8), rgb.iter().map(|&dot| luma(dot)).collect())
    } else if let Colours::Cmyk { ink_limit } = colours {
        // JPEG's errors would take the darkest pixels over the limit.
        let separation = Separation::within(ink_limit);
        ("DeviceCMYK", None, rgb.iter().flat_map(|&dot| separation.inks(dot)).collect())
    } else {
        ("DeviceRGB", Some(ExtendedColorType::Rgb8), pixels.into_raw())
    };
    let (filter, packed) = match jpeg.filter(|_| is_photo) {
        Some(kind) => {
            let mut packed = Vec::new();
            JpegEncoder::new_with_quality(&mut packed, JPEG_QUALITY)
                .encode(&samples, width, height, kind)
                .expect("a picture within the limits can be a JPEG");
            ("DCTDecode", packed)
        }
        None => ("FlateDecode", compress_to_vec_zlib(&samples, COMPRESSION)),
    };
    let entries = dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => width,
        "Height" => height,
        "ColorSpace" => space,
        "BitsPerComponent" => 8,
        "Filter" => filter,
    };
    Stream::new(entries, packed)
}
