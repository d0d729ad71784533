//! Saving pictures, each as a file of its own.

use std::borrow::Borrow;
use std::ops::ControlFlow;
use std::path::PathBuf;

use puzzlebook::{Error, Picture, Workers};

use super::save::Batch;
use super::{Failure, earlier};

const DOTS_PER_INCH: u32 = 300;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum ImageFormat {
    Svg,
    Png,
    Pdf,
}

impl ImageFormat {
    pub fn ending(self) -> &'static str {
        match self {
            ImageFormat::Svg => "svg",
            ImageFormat::Png => "png",
            ImageFormat::Pdf => "pdf",
        }
    }

    /// Saves all of some pictures or none. It takes the workers, whose progress bar must go before anything is said.
    pub fn save<'a, 'b, T: Sync, P: Borrow<Picture<'a>>>(
        self,
        dpi: Option<u32>,
        images: &'b [(T, PathBuf)],
        draw: impl Fn(&'b T) -> Result<P, Error> + Sync,
        (mut batch, workers): (Batch, Workers),
    ) -> Result<(), Failure> {
        let bytes = |picture: &Picture| match self {
            ImageFormat::Svg => Ok(picture.to_svg().into_bytes()),
            ImageFormat::Png => picture.to_png(dpi.unwrap_or(DOTS_PER_INCH)),
            ImageFormat::Pdf => picture.to_pdf(&workers),
        };
        let flow = workers.for_each(
            &Vec::from_iter(images),
            |&(image, _)| bytes(draw(image)?.borrow()),
            |(_, path), image| {
                let saved = image.map_err(Failure::from).and_then(|bytes| batch.add(path, &bytes));
                saved.map_or_else(ControlFlow::Break, ControlFlow::Continue)
            },
        );
        drop(workers);
        flow.break_value().map_or_else(|| batch.commit(|| earlier::is_own).map(drop), Err)
    }
}
