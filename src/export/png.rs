//! A page as a PNG image.

use std::collections::HashMap;

use png::ColorType;
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, PathBuilder, Pattern, Pixmap, SpreadMode,
    StrokeDash, Transform,
};

use crate::canvas::{Colours, Document, Ends, INCH, Item, Path, Placed, Segment, Stroke};
use crate::error::{Error, Fault};

/// Keeps an image's memory to some 400 MB.
const MOST_PIXELS: f32 = 100e6;

/// A page of a document.
pub fn png(document: &Document, page: usize, dots_per_inch: u32) -> Result<Vec<u8>, Error> {
    let scale = dots_per_inch as f32 / INCH;
    let [width, height] =
        [document.size.width, document.size.height].map(|side| (side * scale - 0.01).ceil());
    let pixmap_of_size = || Pixmap::new(width as u32, height as u32);
    let Some(mut image) = (width * height <= MOST_PIXELS).then(pixmap_of_size).flatten() else {
        let size = format!("{width} by {height} pixels");
        let cause = format!("at {dots_per_inch} dots per inch an image would be {size}");
        return Err(Fault::new(cause, "it must have from one pixel to 100 million").into());
    };
    if !document.output.is_clear {
        image.fill(Color::WHITE);
    }

    let transform = Transform::from_scale(scale, scale);
    let (colours, mut pictures) = (document.output.colours, HashMap::new());
    for item in document.page(page).items {
        let (path, paint, stroke) = match item {
            Item::Fill(path, paint) => (path, paint, None),
            Item::Stroke(path, stroke) => (path, stroke.paint, Some(stroke)),
            Item::Text(text) => (document.fonts.outline(&text), text.style.paint, None),
            Item::Image(placed) => {
                let key = (placed.id(), placed.area.size().width as u32);
                let pixels = pictures.entry(key).or_insert_with(|| pixmap(&placed, scale, colours));
                pixels.iter().for_each(|pixels| draw(&mut image, pixels, &placed, transform));
                continue;
            }
        };
        let paint = colours.shown(paint.rgb());
        let Some(path) = convert(&path) else { continue };
        match stroke {
            Some(stroke) => image.stroke_path(&path, &brush(paint), &nib(stroke), transform, None),
            None => image.fill_path(&path, &brush(paint), FillRule::Winding, transform, None),
        }
    }
    encode(&image, dots_per_inch)
        .map_err(|error| Error::work(Fault::new(format!("cannot encode a PNG: {error}"), "")))
}

/// A picture with no more pixels than it will cover, since drawing would skip some, not average them.
fn pixmap(placed: &Placed, scale: f32, colours: Colours) -> Option<Pixmap> {
    let mut pixels = image::DynamicImage::from(colours.shown_pixels(placed.pixels(scale * INCH)));
    let size = placed.area.size();
    let [width, height] = [size.width, size.height].map(|side| (side * scale).ceil() as u32);
    if pixels.width() > 2 * width {
        pixels = pixels.thumbnail_exact(width, height);
    }
    let size = tiny_skia::IntSize::from_wh(pixels.width(), pixels.height())?;
    Pixmap::from_vec(pixels.into_rgba8().into_raw(), size)
}

fn draw(image: &mut Pixmap, pixels: &Pixmap, placed: &Placed, transform: Transform) {
    let (area, size) = (placed.area, placed.area.size());
    let (across, down) = (size.width / pixels.width() as f32, size.height / pixels.height() as f32);
    let onto = Transform::from_row(across, 0.0, 0.0, down, area.left, area.top);
    let shader = Pattern::new(pixels.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, onto);
    if let Some(path) = convert(&Path::rect(area)) {
        let brush = tiny_skia::Paint { shader, ..Default::default() };
        image.fill_path(&path, &brush, FillRule::Winding, transform, None);
    }
}

/// Records the resolution, so that a layout program places the image at its true size.
fn encode(image: &Pixmap, dots_per_inch: u32) -> Result<Vec<u8>, png::EncodingError> {
    let pixels = image.pixels();
    let is_grey = pixels.iter().all(|dot| dot.red() == dot.green() && dot.red() == dot.blue());
    let is_opaque = pixels.iter().all(|dot| dot.is_opaque());
    let (colour, channels): (_, &[usize]) = match (is_grey, is_opaque) {
        (true, true) => (ColorType::Grayscale, &[0]),
        (true, false) => (ColorType::GrayscaleAlpha, &[0, 3]),
        (false, true) => (ColorType::Rgb, &[0, 1, 2]),
        (false, false) => (ColorType::Rgba, &[0, 1, 2, 3]),
    };
    let mut samples = Vec::with_capacity(pixels.len() * channels.len());
    for dot in pixels.iter().map(|dot| dot.demultiply()) {
        let rgba = [dot.red(), dot.green(), dot.blue(), dot.alpha()];
        samples.extend(channels.iter().map(|&channel| rgba[channel]));
    }
    let per_metre = (f64::from(dots_per_inch) / 0.0254).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(colour);
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(super::seal::png(bytes))
}

fn convert(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(a) => builder.move_to(a.x, a.y),
            Segment::Line(a) => builder.line_to(a.x, a.y),
            Segment::Curve(a, b, c) => builder.cubic_to(a.x, a.y, b.x, b.y, c.x, c.y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

fn brush([red, green, blue]: [u8; 3]) -> tiny_skia::Paint<'static> {
    let mut brush = tiny_skia::Paint::default();
    brush.set_color_rgba8(red, green, blue, u8::MAX);
    brush
}

fn nib(stroke: Stroke) -> tiny_skia::Stroke {
    let (line_cap, line_join) = match stroke.ends {
        Ends::Flat => (LineCap::Butt, LineJoin::Miter),
        Ends::Square => (LineCap::Square, LineJoin::Miter),
        Ends::Round => (LineCap::Round, LineJoin::Round),
    };
    let dash = stroke.dash.and_then(|(dash, gap)| StrokeDash::new(vec![dash, gap], dash / 2.0));
    tiny_skia::Stroke { width: stroke.width, line_cap, line_join, dash, ..Default::default() }
}
