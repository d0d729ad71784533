//! Colours that go with the user's, whatever that is, and can be read on it.

use crate::canvas::Paint;

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];

/// The least contrast of text, as WCAG reckons it.
const LEGIBLE: f32 = 4.2;

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub ground: Rgb,
    /// It can be read on the ground at any size.
    pub text: Rgb,
    /// It can be read there in large type at least.
    pub accent: Rgb,
    /// For patterns and pictures.
    pub hues: [Rgb; 4],
}

impl Palette {
    /// For words on another ground. It keeps those of its colours that can be read there.
    pub fn moved_to(self, ground: Rgb) -> Palette {
        let suits = |&it: &Rgb| is_legible(it, ground) && is_on_ink_side(it, ground);
        let first = |colours: [Rgb; 2]| colours.into_iter().find(suits);
        let text = first([self.text, self.ground]).unwrap_or(ink_on(ground));
        Palette { ground, text, accent: first([self.accent, self.ground]).unwrap_or(text), ..self }
    }
}

/// Black is one ink on a press, and so keeps small type sharp.
pub fn paint(colour: Rgb) -> Paint {
    if colour == BLACK { Paint::BLACK } else { Paint::Rgb(colour) }
}

pub fn mix(from: Rgb, to: Rgb, percent: u32) -> Rgb {
    std::array::from_fn(|i| {
        ((u32::from(from[i]) * (100 - percent) + u32::from(to[i]) * percent) / 100) as u8
    })
}

/// From 0 to 1. The cubic stands in for sRGB's curve, since powers differ between processors.
pub fn luminance(colour: Rgb) -> f32 {
    let linear = |part: f32| part * (0.0125 + part * (0.6822 + part * 0.3053));
    let [red, green, blue] = colour.map(|part| linear(f32::from(part) / 255.0));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// From 1 to 21.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

fn is_legible(colour: Rgb, ground: Rgb) -> bool {
    contrast(colour, ground) >= LEGIBLE
}

/// Whether white can be read on it.
pub fn is_dark(ground: Rgb) -> bool {
    is_legible(WHITE, ground)
}

/// Whether a colour is lighter than a dark ground, or darker than a pale one. Only then does it stand
/// out on all of a picture whose worst colour that ground is.
pub fn is_on_ink_side(colour: Rgb, ground: Rgb) -> bool {
    (luminance(colour) > luminance(ground)) == is_dark(ground)
}

/// A colour, made lighter or darker until it can be read on a ground.
pub fn legible(colour: Rgb, ground: Rgb) -> Rgb {
    let away = if is_dark(ground) { WHITE } else { BLACK };
    let mut shades = (0..20).map(|step| mix(colour, away, 5 * step));
    shades.find(|&shade| is_legible(shade, ground)).unwrap_or(away)
}

/// White, or a very dark shade of the ground.
pub fn ink_on(ground: Rgb) -> Rgb {
    if is_dark(ground) { WHITE } else { legible(mix(ground, BLACK, 86), ground) }
}

/// Whether two colours are too alike for one to stand out on the other.
pub fn are_alike(a: Rgb, b: Rgb) -> bool {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>() < 110
}

/// The first four of some colours that stand out on a ground.
pub fn apart_from(ground: Rgb, colours: &[Rgb]) -> [Rgb; 4] {
    let mut apart = colours.iter().copied().filter(|&colour| !are_alike(colour, ground)).cycle();
    [(); 4].map(|()| apart.next().unwrap_or(ink_on(ground)))
}

/// Any fixed scramble does: a pattern must only look free, and be the same every time.
pub fn scramble(row: u32, column: u32) -> u32 {
    let scramble = (row * 73 + column * 151 + 7).wrapping_mul(0x9E37_79B9);
    (scramble ^ scramble >> 15).wrapping_mul(0x85EB_CA6B) >> 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_colour_can_be_made_legible_on_any_ground() {
        let colours = || (0..216).map(|i: u8| [i / 36, i / 6 % 6, i % 6].map(|step| 51 * step));
        for ground in colours() {
            assert!(contrast(ink_on(ground), ground) >= LEGIBLE, "{ground:?}");
            assert!(colours().all(|colour| contrast(legible(colour, ground), ground) >= LEGIBLE));
        }
        // WCAG's own figure for this grey on white is 4.54.
        assert!((contrast([0x76; 3], WHITE) - 4.54).abs() < 0.05);
    }
}
