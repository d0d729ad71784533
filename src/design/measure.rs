//! Lengths, paper sizes and colours, as people write them.

use super::tablet::{TABLETS, Tablet};
use crate::canvas::{INCH, MM};
use crate::error::{Fault, quote};
use crate::keys::Form;
use crate::keys::forms::usual_names;
use crate::names::{self, fold};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
    /// The device whose shape it has, if it is no paper at all.
    pub tablet: Option<&'static Tablet>,
}

impl Paper {
    pub fn new(width: f32, height: f32) -> Paper {
        Paper { width, height, tablet: None }
    }
}

impl Default for Paper {
    /// A4.
    fn default() -> Paper {
        Paper::new(210.0 * MM, 297.0 * MM)
    }
}

pub const PAPERS: [(&str, &str); 10] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("us-letter", "8.5x11in"),
    ("legal", "8.5x14in"),
    ("us-legal", "8.5x14in"),
    ("half-letter", "5.5x8.5in"),
];

/// The papers to suggest where there is no room, the smallest first.
pub const LARGER_PAPERS: [&str; 6] = ["a5", "6x9in", "7x10in", "a4", "letter", "a3"];

/// A name such as `a4` or `ipad`, or a width and height such as `6x9in`.
pub fn paper(typed: &str) -> Result<Paper, Fault> {
    let typed = typed.trim().to_lowercase();
    let size = if typed.starts_with(|c: char| c.is_ascii_digit()) {
        &typed
    } else {
        let papers = PAPERS.iter().map(|&(name, size)| (name, Ok(size)));
        let tablets = TABLETS.iter().map(|tablet| (tablet.key, Err(tablet)));
        let chosen = names::choose("paper", &typed, &Vec::from_iter(papers.chain(tablets)));
        match chosen.map_err(|fault| {
            let hint = fault.hint().unwrap_or_default();
            Fault::new(fault.cause(), format!("{hint} (a size such as \"6x9in\" will do too)"))
        })? {
            Ok(size) => size,
            Err(tablet) => return Ok(tablet.paper()),
        }
    };
    let sides = size.split_once(['x', '×', '*']).or_else(|| size.split_once("by"));
    let Some((width, height)) = sides else {
        let cause = format!("{} is not a paper size", quote(size));
        return Err(Fault::new(
            cause,
            "give a width and a height, as in \"6x9in\" or \"148x210mm\"",
        ));
    };
    let ((width, width_unit), (height, unit)) = (split(width), split(height));
    let width_unit = if width_unit.is_empty() { unit } else { width_unit };
    Ok(Paper::new(points(size, width, width_unit)?, points(size, height, unit)?))
}

/// A length such as `15mm` or `0,75 in`, in points.
pub fn length(typed: &str) -> Result<f32, Fault> {
    let lower = typed.to_lowercase();
    match split(&lower) {
        ("0", "") => Ok(0.0),
        (number, unit) => points(typed, number, unit),
    }
}

/// The number and the unit.
fn split(length: &str) -> (&str, &str) {
    let is_numeric = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,/-+".contains(c);
    let (number, unit) = length.split_at(length.find(|c| !is_numeric(c)).unwrap_or(length.len()));
    (number.trim(), unit.trim())
}

fn points(typed: &str, number: &str, unit: &str) -> Result<f32, Fault> {
    let refuse = |flaw| {
        Fault::new(format!("{} {flaw}", quote(typed)), "write a number and then mm, cm, in or pt")
    };
    let number = amount(number).ok_or_else(|| refuse("is not a length"))?;
    let points = match unit.trim_end_matches(['s', '.']) {
        "mm" | "millimetre" | "millimeter" => number as f32 * MM,
        "cm" | "centimetre" | "centimeter" => (number * 10.0) as f32 * MM,
        "in" | "inch" | "inche" | "\"" | "”" | "″" => number as f32 * INCH,
        "pt" | "point" => number as f32,
        "" => return Err(refuse("has no unit")),
        _ => return Err(refuse("has an unknown unit")),
    };
    if points > 2000.0 * MM {
        return Err(Fault::new(format!("{} is over two metres", quote(typed)), "check its unit"));
    }
    Ok(points)
}

/// `8.5`, `8,5` or `8 1/2`.
fn amount(typed: &str) -> Option<f64> {
    let decimal = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    let amount = match typed.split_once('/') {
        None => decimal(typed)?,
        Some((before, parts)) => {
            let (whole, taken) = before.trim().split_once(' ').unwrap_or(("0", before));
            decimal(whole)? + decimal(taken)? / decimal(parts)?
        }
    };
    (amount.is_finite() && !typed.contains('-')).then_some(amount)
}

const COLOURS: [(&str, [u8; 3]); 14] = [
    ("black", [0x1A, 0x1A, 0x1A]),
    ("blue", [0x1F, 0x5F, 0xA8]),
    ("brown", [0x6B, 0x44, 0x2A]),
    ("green", [0x2A, 0x6F, 0x45]),
    ("grey", [0x55, 0x5B, 0x63]),
    ("gray", [0x55, 0x5B, 0x63]),
    ("navy", [0x1B, 0x2F, 0x57]),
    ("orange", [0xD9, 0x6C, 0x1E]),
    ("pink", [0xD9, 0x5B, 0x8C]),
    ("purple", [0x5B, 0x3A, 0x8C]),
    ("red", [0xB3, 0x2B, 0x2B]),
    ("teal", [0x14, 0x70, 0x78]),
    ("white", [0xFF, 0xFF, 0xFF]),
    ("yellow", [0xF2, 0xC2, 0x30]),
];

/// The names of colours, each with its code.
pub fn colours() -> Form {
    let mut choices = usual_names(&COLOURS);
    for choice in &mut choices {
        let [red, green, blue] = colour(&choice.value).unwrap_or_default();
        choice.help = format!("#{red:02x}{green:02x}{blue:02x}");
    }
    Form::Colour { choices }
}

/// A name, `#rrggbb` or `#rgb`.
pub fn colour(typed: &str) -> Result<[u8; 3], Fault> {
    let figures: Option<Vec<u8>> =
        fold(typed).chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
    let is_hex = typed.trim_start_matches('#').chars().all(|c| c.is_ascii_hexdigit());
    match figures.as_deref().filter(|_| is_hex) {
        Some(&[r, g, b]) => Ok([r * 17, g * 17, b * 17]),
        Some(six @ [_, _, _, _, _, _]) => Ok([0, 2, 4].map(|at| six[at] * 16 + six[at + 1])),
        _ if typed.starts_with('#') => Err(Fault::new(
            format!("{} is not a colour", quote(typed)),
            "write it as in \"#1f5fa8\"",
        )),
        _ => names::choose("colour", typed, &COLOURS),
    }
}

/// A length for a message. It is rounded down, so that a near miss never reads as enough.
pub fn millimetres(length: f32) -> String {
    format!("{:.1} mm", (length.max(0.0) / MM * 10.0 + 0.001).floor() / 10.0)
}

/// A least length for a message, rounded up for the same reason.
pub fn least_millimetres(length: f32) -> String {
    format!("{:.1} mm", (length / MM * 10.0 - 0.001).ceil() / 10.0)
}

/// A length in inches, to the thousandth, as messages give it and shops' rules measure it.
pub fn inches(length: f32) -> f32 {
    (length / INCH * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paper_size_is_the_same_however_it_is_written() {
        let trade = Paper::new(432.0, 648.0);
        for typed in
            ["6x9in", "6 x 9 in", "6×9in", " 6X9 IN ", "6in x 9in", "6\" x 9\"", "6 by 9 inches"]
        {
            assert_eq!(paper(typed), Ok(trade), "{typed}");
        }
        for typed in ["A4", " a 4 ", "210x297mm", "21 x 29,7 cm"] {
            assert_eq!(paper(typed), Ok(Paper::default()), "{typed}");
        }
        for typed in ["US Letter", "8,5x11in", "8 1/2 x 11 in"] {
            assert_eq!(paper(typed), Ok(Paper::new(612.0, 792.0)), "{typed}");
        }
    }

    #[test]
    fn a_length_is_never_guessed() {
        assert_eq!(length("0,375in"), Ok(27.0));
        for typed in ["15", "-5mm", "1,2,3mm", "1/0in", "nan mm", "5 furlongs", "99999mm", ""] {
            assert!(length(typed).is_err(), "{typed}");
        }
        assert_eq!(paper("6x9").unwrap_err().cause(), "`6x9` has no unit");
    }

    #[test]
    fn colours_are_named_or_in_hex() {
        assert_eq!(colour("#1F5fa8"), colour("Blue"));
        assert_eq!(colour("#f80"), Ok([255, 136, 0]));
        assert!(colour("#12345").is_err());
    }
}
