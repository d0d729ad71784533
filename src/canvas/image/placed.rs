//! A picture on a page, and the pixels that it has there.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use image::imageops::{FilterType, resize};
use image::{RgbImage, RgbaImage};

use super::retouch::{Dye, Veil};
use super::{Image, digest};
use crate::canvas::geometry::{INCH, Point, Rect, point};
use crate::canvas::paint::Paint;

/// About so many pixels stand for all the colours of an area.
const SAMPLES: usize = 3000;

/// It is opaque, since print shops take no transparency.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub image: Image,
    pub area: Rect,
    /// The left, top, width and height of the pixels that are shown.
    part: [u32; 4],
    ground: Ground<Arc<Placed>>,
    dye: Dye,
    /// Measured from its corner, so that they move with it.
    veils: Vec<Veil>,
}

/// What shows where a picture is clear.
#[derive(Clone, Debug, PartialEq)]
enum Ground<P> {
    Plain([u8; 3]),
    /// Its area is measured from the corner of the one on top.
    Picture(P),
}

impl Placed {
    pub(super) fn new(image: &Image, area: Rect, part: [u32; 4]) -> Placed {
        let (image, ground) = (image.clone(), Ground::Plain(Paint::WHITE.rgb()));
        Placed { image, area, part, ground, dye: Dye::default(), veils: Vec::new() }
    }

    /// For a picture that lies on a colour or a tint, not on bare paper.
    pub fn on(self, ground: Paint) -> Placed {
        let ground = Ground::Plain(ground.rgb());
        if self.image.is_photo() { self } else { Placed { ground, ..self } }
    }

    /// For one that lies on another.
    pub fn over(self, under: &Placed) -> Placed {
        let is_clear = || self.image.preview().pixels().any(|pixel| pixel[3] < 255);
        if self.image.is_photo() || !is_clear() {
            return self;
        }
        let under = Placed { area: self.measured(under.area), ..under.clone() };
        Placed { ground: Ground::Picture(under.into()), ..self }
    }

    /// With so many percent of a colour, after light and dark have changed places if `is_reversed`.
    pub fn dyed(self, is_reversed: bool, colour: [u8; 3], percent: u32) -> Placed {
        Placed { dye: Dye { is_reversed, colour, percent }, ..self }
    }

    /// Washes it between two heights with so many percent of a colour, which fades away within a distance.
    pub fn veil(&mut self, core: Range<f32>, fade: f32, colour: [u8; 3], percent: u32) {
        let core = core.start - self.area.top..core.end - self.area.top;
        let veil = Veil { core, fade, colour, percent };
        self.veils.extend((percent > 0).then_some(veil));
    }

    fn measured(&self, area: Rect) -> Rect {
        area.shifted(self.area.corner() * -1.0)
    }

    pub fn dots_per_inch(&self) -> f32 {
        self.part[2] as f32 * INCH / self.area.size().width
    }

    /// A name that it shares with all that show the same pixels, wherever and however large.
    pub fn id(&self) -> String {
        let Placed { image, part, ground, dye, veils, .. } = self;
        let ground = match ground {
            Ground::Plain(colour) => format!("{colour:?}"),
            Ground::Picture(under) => {
                format!("{}{:?}{:?}", under.id(), under.area, self.area.size())
            }
        };
        let look = digest(format!("{part:?}{ground}{dye:?}{veils:?}").as_bytes());
        format!("P{:x}-{look:x}", image.file.digest)
    }

    /// A sample of the colours that it shows in an area of the page.
    pub fn colours_in(&self, area: Rect) -> Vec<[u8; 3]> {
        let (raster, area) = (self.raster(None), self.measured(area));
        let [[left, top], [right, bottom]] =
            [area.corner(), point(area.right, area.bottom)].map(|at| raster.place(at));
        let (width, height) = (right - left + 1, bottom - top + 1);
        // A step that shares no factor with the width does not keep to a few columns.
        let step = (width * height) as usize / SAMPLES + 1;
        let is_coprime = |&step: &usize| {
            (2..=step).all(|by| !step.is_multiple_of(by) || !(width as usize).is_multiple_of(by))
        };
        let places = (0..width * height).step_by((step..).find(is_coprime).unwrap_or(1));
        places.map(|i| raster.colour(left + i % width, top + i / width)).collect()
    }

    /// A sample of the colours that border on its clear background; none if it has no such thing.
    pub fn rim_colours(&self) -> Vec<[u8; 3]> {
        if self.image.is_photo() {
            return Vec::new();
        }
        let (pixels, mut rim) = (self.image.preview(), Vec::new());
        let rows = pixels.as_chunks::<4>().0.chunks_exact(pixels.width() as usize);
        for row in rows.step_by(pixels.height() as usize / 100 + 1) {
            let sharp = Vec::from_iter(row.iter().filter(|it| !(128..=230).contains(&it[3])));
            let edges = sharp.windows(2).filter(|pair| (pair[0][3] < 128) != (pair[1][3] < 128));
            rim.extend(edges.map(|pair| self.dye.on(*pair[usize::from(pair[0][3] < 128)])));
        }
        rim
    }

    /// Its pixels, with fewer where that still leaves so many to the inch.
    pub fn pixels(&self, dots_per_inch: f32) -> RgbImage {
        self.raster(Some(dots_per_inch)).whole()
    }

    /// Enough pixels for a screen, which are decoded only once.
    pub fn preview(&self) -> RgbImage {
        self.raster(None).whole()
    }

    /// For a screen, unless it is for so many pixels to the inch.
    fn raster(&self, dots_per_inch: Option<f32>) -> Raster<'_> {
        let least = self.image.file.preview_reduction();
        let wanted = dots_per_inch.map(|dots| ((self.dots_per_inch() / dots) as u32).max(1));
        let (reduction, mut source) = match wanted.filter(|&wanted| wanted < least) {
            Some(reduction) => (reduction, Cow::Owned(self.image.decoded(reduction))),
            None => (least, Cow::Borrowed(self.image.preview())),
        };
        let [left, top, width, height] = self.part.map(|length| length / reduction);
        let mut part = [left, top, width.max(1), height.max(1)];
        let ground = match &self.ground {
            Ground::Plain(colour) => Ground::Plain(*colour),
            Ground::Picture(under) => Ground::Picture(Box::new(under.raster(dots_per_inch))),
        };
        if let Ground::Picture(under) = &ground {
            // With coarser pixels than those round it, its ground would show as a patch.
            let across = self.area.size().width / under.pixel().x;
            let times = (across / part[2] as f32).ceil() as u32;
            if times > 1 {
                let (width, height) = (times * source.width(), times * source.height());
                source = Cow::Owned(resize(&*source, width, height, FilterType::Triangle));
                part = part.map(|length| times * length);
            }
        }
        Raster { placed: self, source, part, ground }
    }
}

/// A placed picture at one resolution.
struct Raster<'a> {
    placed: &'a Placed,
    source: Cow<'a, RgbaImage>,
    part: [u32; 4],
    ground: Ground<Box<Raster<'a>>>,
}

impl Raster<'_> {
    /// The width and height of a pixel on the page.
    fn pixel(&self) -> Point {
        let size = self.placed.area.size();
        point(size.width / self.part[2] as f32, size.height / self.part[3] as f32)
    }

    /// The column and row that are nearest to a point, which is measured from its corner.
    fn place(&self, at: Point) -> [u32; 2] {
        let ([.., width, height], pixel) = (self.part, self.pixel());
        [((at.x / pixel.x) as u32).min(width - 1), ((at.y / pixel.y) as u32).min(height - 1)]
    }

    fn colour(&self, column: u32, row: u32) -> [u8; 3] {
        let (Placed { dye, veils, .. }, pixel) = (self.placed, self.pixel());
        let at = point((column as f32 + 0.5) * pixel.x, (row as f32 + 0.5) * pixel.y);
        let own = self.source.get_pixel(self.part[0] + column, self.part[1] + row).0;
        let ground = match &self.ground {
            Ground::Plain(colour) => *colour,
            Ground::Picture(under) => {
                let [column, row] = under.place(at - under.placed.area.corner());
                under.colour(column, row)
            }
        };
        let (ink, clear) = (dye.on(own), u32::from(255 - own[3]));
        let flat =
            [0, 1, 2].map(|i| ink[i].saturating_add((u32::from(ground[i]) * clear / 255) as u8));
        veils.iter().fold(flat, |colour, veil| veil.over(colour, at.y))
    }

    fn whole(&self) -> RgbImage {
        RgbImage::from_fn(self.part[2], self.part[3], |column, row| self.colour(column, row).into())
    }
}
