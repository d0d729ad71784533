//! The cover's colours, and the pattern behind its text.

use crate::canvas::{INCH, Page, Paint, Path, Rect, point, size};

const GOLD: [u8; 3] = [255, 214, 102];

/// The user's colour, and colours that go with it.
#[derive(Clone, Copy)]
pub struct Palette {
    pub ground: [u8; 3],
    /// What the ground is mixed with for its pattern.
    shade: [u8; 3],
    /// Behind the puzzle's givens.
    pub highlight: Paint,
    pub text: Paint,
    pub accent: Paint,
}

impl Palette {
    pub fn new(ground: [u8; 3]) -> Palette {
        let [red, green, blue] = ground.map(|part| u32::from(part).pow(2));
        let (black, white) = ([0; 3], [255; 3]);
        // Squares stand in for the gamma curve.
        let lightness = (21 * red + 72 * green + 7 * blue) / 100;
        if lightness > 15_000 {
            let dark = Paint::Rgb(mix(ground, black, 86));
            let (shade, highlight) = (mix(ground, black, 60), Paint::Rgb(mix(ground, white, 60)));
            return Palette { ground, shade, highlight, text: dark, accent: dark };
        }
        Palette {
            ground,
            shade: if lightness < 6000 { white } else { black },
            highlight: Paint::Rgb(mix(GOLD, white, 55)),
            text: Paint::Rgb(white),
            accent: Paint::Rgb(GOLD),
        }
    }
}

pub fn mix(from: [u8; 3], to: [u8; 3], percent: u32) -> [u8; 3] {
    std::array::from_fn(|i| {
        ((u32::from(from[i]) * (100 - percent) + u32::from(to[i]) * percent) / 100) as u8
    })
}

/// Tiles in shades of the ground, which thicken towards the foot and keep clear of the barcode.
pub fn mosaic(art: &mut Page, palette: Palette, front: Rect, sheet: Rect, barcode: Rect) {
    let side = front.size().width.min(front.size().height) / 9.0;
    let (rows, columns) = ((0.62 * sheet.bottom / side) as u32, (sheet.right / side) as u32 + 2);
    let keep_clear = barcode.grown(0.1 * INCH);
    let mut shades: [Vec<Path>; 3] = Default::default();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let corner =
            point(front.right - column as f32 * side, front.bottom - (row as f32 + 0.5) * side);
        let tile = Rect::new(corner, size(side, side)).grown(-0.04 * side).within(sheet);
        // Any fixed scramble does: the pattern must only look free, and be the same every time.
        let scramble = (row * 73 + column * 151 + 7).wrapping_mul(0x9E37_79B9);
        let scramble = (scramble ^ scramble >> 15).wrapping_mul(0x85EB_CA6B) >> 16;
        if let Some(tile) = tile.filter(|tile| tile.within(keep_clear).is_none())
            && scramble % (rows + 1) > row
        {
            shades[(scramble / 64 % 3) as usize].push(Path::rect(tile));
        }
    }
    for (tiles, percent) in shades.into_iter().zip([6, 12, 19]) {
        art.fill(
            tiles.into_iter().collect(),
            Paint::Rgb(mix(palette.ground, palette.shade, percent)),
        );
    }
}
