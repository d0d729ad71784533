//! Colours as a printer takes them.

use image::RgbImage;

use crate::canvas::{Colours, Paint, luma};

/// A paint as it will print, for a screen.
pub fn shown(paint: Paint, colours: Colours) -> [u8; 3] {
    if colours == Colours::Grey { [luma(paint.rgb()); 3] } else { paint.rgb() }
}

/// A picture as it will print, for a screen.
pub fn shown_pixels(mut pixels: RgbImage, colours: Colours) -> RgbImage {
    if colours == Colours::Grey {
        pixels.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = [luma(*pixel); 3]);
    }
    pixels
}
