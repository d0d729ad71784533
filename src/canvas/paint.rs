//! What shapes are filled and stroked with.

/// An opaque colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    /// So many percent of black ink.
    Grey(u8),
    Rgb([u8; 3]),
}

impl Paint {
    pub const BLACK: Paint = Paint::Grey(100);
    pub const WHITE: Paint = Paint::Grey(0);

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Paint::Grey(ink) => [(255 - u32::from(ink) * 255 / 100) as u8; 3],
            Paint::Rgb(rgb) => rgb,
        }
    }
}

/// How a line ends and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ends {
    /// At its end points, with sharp corners.
    Flat,
    /// Half its width past them, so that lines which meet make a clean corner.
    Square,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub paint: Paint,
    pub width: f32,
    pub ends: Ends,
    /// The lengths of a dash and of a gap. The line starts in the middle of a dash.
    pub dash: Option<(f32, f32)>,
}

impl Stroke {
    pub fn black(width: f32) -> Stroke {
        Stroke { paint: Paint::BLACK, width, ends: Ends::Flat, dash: None }
    }

    pub fn round(paint: Paint, width: f32) -> Stroke {
        Stroke { paint, width, ends: Ends::Round, dash: None }
    }
}

/// How light a colour looks, by the weights of Rec. 601.
pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}
