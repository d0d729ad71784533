//! What a printer asks of a file, apart from what is on its pages.

/// The colours that a file may hold. Any other is converted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    /// Grey and RGB, each as it was painted.
    #[default]
    Any,
    Grey,
    Rgb,
    /// With at most so many percent of the four inks together.
    Cmyk {
        ink_limit: u16,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    pub colours: Colours,
    /// Whether an SVG or a PNG goes without the white of its paper.
    pub is_clear: bool,
    /// The title that a PDF/X-1a file must have, if it is to be one.
    pub pdfx_title: Option<String>,
}

/// How light a colour looks, by the weights of Rec. 601.
pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}
