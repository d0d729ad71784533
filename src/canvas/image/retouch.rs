//! What is done to a picture's own pixels, since print shops take no transparency.

use std::ops::Range;

/// A wash of one colour right across a picture, which fades away above and below its core.
#[derive(Clone, Debug, PartialEq)]
pub struct Veil {
    pub core: Range<f32>,
    /// How far from the core it ends.
    pub fade: f32,
    pub colour: [u8; 3],
    pub percent: u32,
}

impl Veil {
    /// For a pixel so far down.
    pub fn over(&self, pixel: [u8; 3], y: f32) -> [u8; 3] {
        let past = (self.core.start - y).max(y - self.core.end);
        let near = (1.0 - past / self.fade).clamp(0.0, 1.0);
        // Level at both ends, so that neither shows as an edge.
        let share = near * near * (3.0 - 2.0 * near) * self.percent as f32 / 100.0;
        std::array::from_fn(|i| {
            (f32::from(pixel[i]) * (1.0 - share) + f32::from(self.colour[i]) * share + 0.5) as u8
        })
    }
}

/// Other colours for a drawing, in the same shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dye {
    /// Whether light and dark change places first. Hues stay as they are.
    pub is_reversed: bool,
    pub colour: [u8; 3],
    pub percent: u32,
}

impl Dye {
    /// The pixel's colours are multiplied by its opacity.
    pub fn on(&self, [red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
        let (own, alpha) = ([red, green, blue].map(u32::from), u32::from(alpha));
        let ends = u32::from(red.max(green).max(blue)) + u32::from(red.min(green).min(blue));
        std::array::from_fn(|i| {
            let own = if self.is_reversed { (own[i] + alpha).saturating_sub(ends) } else { own[i] };
            let dye = u32::from(self.colour[i]) * alpha / 255;
            ((own * (100 - self.percent) + dye * self.percent) / 100) as u8
        })
    }
}
