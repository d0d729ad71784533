//! Whether two pictures can be told apart when they are printed small, in grey.

use image::imageops::{FilterType, overlay, resize};
use image::{GrayImage, Luma};

use super::Image;
use crate::canvas::geometry::{Point, Rect, size};
use crate::canvas::paint::luma;

/// About as much as the eye takes in of a picture in a puzzle's square.
const SIDE: u32 = 48;
/// Tones that are closer than this cannot be matched across a page.
const OTHER_TONE: u8 = 85;
/// The least step in tone that shows as an edge, and the most that is none.
const EDGE: u8 = 18;
const FLAT: u8 = 7;
/// Fewer dots than this are a speck, and no feature.
const FEATURE: usize = 12;

/// A picture in grey, in the middle of a white square.
pub struct Likeness(GrayImage);

impl Image {
    pub fn likeness(&self) -> &Likeness {
        self.file.likeness.get_or_init(|| self.small_and_grey())
    }

    fn small_and_grey(&self) -> Likeness {
        let placed = self.within(Rect::new(Point::default(), size(SIDE as f32, SIDE as f32)));
        let (pixels, own) = (placed.preview(), placed.area.size());
        let grey = |x, y| Luma([luma(pixels.get_pixel(x, y).0)]);
        let grey = GrayImage::from_fn(pixels.width(), pixels.height(), grey);
        let [width, height] = [own.width, own.height].map(|it| (it.round() as u32).clamp(1, SIDE));
        let mut square = GrayImage::from_pixel(SIDE, SIDE, Luma([255]));
        let small = resize(&grey, width, height, FilterType::Triangle);
        overlay(&mut square, &small, ((SIDE - width) / 2).into(), ((SIDE - height) / 2).into());
        Likeness(square)
    }
}

impl Likeness {
    pub fn is_like(&self, other: &Likeness) -> bool {
        let dots = (0..SIDE).flat_map(|x| (0..SIDE).map(move |y| (x, y)));
        let unlike = dots.filter(|&at| self.stands_out(other, at) || other.stands_out(self, at));
        unlike.take(FEATURE).count() < FEATURE
    }

    /// Whether it has a tone or an edge at a dot that the other has nowhere near.
    fn stands_out(&self, other: &Likeness, at: (u32, u32)) -> bool {
        let (tone, (darkest, lightest)) = (self.0[at][0], other.tones(at, 1));
        let step = |(darkest, lightest): (u8, u8)| lightest - darkest;
        darkest.saturating_sub(tone).max(tone.saturating_sub(lightest)) >= OTHER_TONE
            || step(self.tones(at, 1)) >= EDGE && step(other.tones(at, 2)) <= FLAT
    }

    /// The darkest and the lightest within some dots of one. Paper lies all round.
    fn tones(&self, (x, y): (u32, u32), reach: i32) -> (u8, u8) {
        let near = |at: u32| (-reach..=reach).map(move |by| at.wrapping_add_signed(by));
        let dots = near(x).flat_map(|x| near(y).map(move |y| self.0.get_pixel_checked(x, y)));
        let tones = dots.map(|dot| dot.map_or(255, |dot| dot[0]));
        tones.fold((255, 0), |(darkest, lightest), tone| (tone.min(darkest), tone.max(lightest)))
    }
}
