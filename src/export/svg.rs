//! A page as an SVG image.
//!
//! Letters are drawn as outlines, which look the same without the font. Words are also there as
//! invisible text, so that they can be searched, copied and read aloud.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageFormat;
use image::codecs::jpeg::JpegEncoder;

use super::rounded;
use crate::canvas::{
    Colours, Document, Ends, Fonts, Item, Paint, Path, Placed, Point, Segment, Stroke, Text,
};

/// A page of a document, at its true size.
pub fn svg(document: &Document, page: usize) -> String {
    let (width, height) = (rounded(document.size.width), rounded(document.size.height));
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_string(),
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">"#
        ),
    ];
    let title = document.properties.as_ref().map(|about| escape(&about.title));
    lines.extend(title.map(|title| format!("<title>{title}</title>")));
    let paper = if document.output.is_clear { "none" } else { "#ffffff" };
    lines.push(format!(r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#));
    let (colours, mut defined) = (document.output.colours, BTreeSet::new());
    for mut item in document.page(page).items {
        if let Some(paint) = item.paint_mut() {
            *paint = Paint::Rgb(colours.shown(paint.rgb()));
        }
        lines.push(match item {
            Item::Fill(path, paint) => filled(&path, paint),
            Item::Stroke(path, stroke) => stroked(&path, stroke),
            Item::Text(text) => lettered(document.fonts, &text),
            Item::Image(placed) => pictured(&placed, colours, &mut defined),
        });
    }
    super::seal::svg(lines.join("\n") + "\n")
}

/// A picture's pixels, as many as a screen needs, are written only where it first occurs.
fn pictured(placed: &Placed, colours: Colours, defined: &mut BTreeSet<String>) -> String {
    // Several pages may be in one web page, where names are shared.
    let id = placed.id() + if colours == Colours::Grey { "-grey" } else { "" };
    let mut definition = String::new();
    if defined.insert(id.clone()) {
        let (pixels, mut bytes) = (colours.shown_pixels(placed.preview()), Vec::new());
        let (kind, written) = if placed.image.is_photo() {
            ("jpeg", JpegEncoder::new_with_quality(&mut bytes, 85).encode_image(&pixels))
        } else {
            ("png", pixels.write_to(&mut std::io::Cursor::new(&mut bytes), ImageFormat::Png))
        };
        written.expect("a picture within the limits can be encoded");
        definition = format!(
            r#"<defs><image id="{id}" width="1" height="1" preserveAspectRatio="none" href="data:image/{kind};base64,{}"/></defs>"#,
            BASE64_STANDARD.encode(bytes)
        );
    }
    let (area, size) = (placed.area, placed.area.size());
    let [width, height, x, y] = [size.width, size.height, area.left, area.top].map(rounded);
    format!(r##"{definition}<use href="#{id}" transform="matrix({width} 0 0 {height} {x} {y})"/>"##)
}

fn filled(path: &Path, paint: Paint) -> String {
    format!(r#"<path fill="{}" d="{}"/>"#, colour(paint), data(path))
}

fn stroked(path: &Path, stroke: Stroke) -> String {
    let ends = match stroke.ends {
        Ends::Flat => "",
        Ends::Square => r#" stroke-linecap="square""#,
        Ends::Round => r#" stroke-linecap="round" stroke-linejoin="round""#,
    };
    let dashes = stroke.dash.map_or_else(String::new, |(dash, gap)| {
        format!(r#" stroke-dasharray="{dash} {gap}" stroke-dashoffset="{}""#, dash / 2.0)
    });
    format!(
        r#"<path fill="none" stroke="{}" stroke-width="{}"{ends}{dashes} d="{}"/>"#,
        colour(stroke.paint),
        rounded(stroke.width),
        data(path)
    )
}

fn lettered(fonts: &Fonts, text: &Text) -> String {
    let (ink, words) = (filled(&fonts.outline(text), text.style.paint), escape(&text.text));
    if text.style.face.is_grid() {
        return format!(r#"<g aria-label="{words}">{ink}</g>"#);
    }
    let (x, y) = (rounded(text.origin.x), rounded(text.origin.y));
    let turn =
        if text.turned { format!(r#" transform="rotate(90 {x} {y})""#) } else { String::new() };
    format!(
        r#"{ink}<text x="{x}" y="{y}" font-family="sans-serif" font-size="{}" textLength="{}" fill-opacity="0"{turn}>{words}</text>"#,
        rounded(text.style.size),
        rounded(fonts.width(&text.text, text.style)),
    )
}

fn data(path: &Path) -> String {
    let pair = |at: Point| format!("{} {}", rounded(at.x), rounded(at.y));
    let command = |segment: &Segment| match *segment {
        Segment::Move(a) => format!("M{}", pair(a)),
        Segment::Line(a) => format!("L{}", pair(a)),
        Segment::Curve(a, b, c) => format!("C{} {} {}", pair(a), pair(b), pair(c)),
        Segment::Close => "Z".into(),
    };
    path.0.iter().map(command).collect()
}

fn colour(paint: Paint) -> String {
    let [red, green, blue] = paint.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
