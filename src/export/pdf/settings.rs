//! The operations that say how to draw, which `printpdf` encodes.
//!
//! It takes a whole document to get at its encoder, but a book has few different settings, and each
//! is encoded only once.

use std::sync::{Mutex, PoisonError};

use printpdf::{
    Cmyk, Color, DictItem, FontId, Greyscale, LineCapStyle, LineDashPattern, LineJoinStyle, Mm, Op,
    PdfDocument, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, Rgb, XObjectId, XObjectTransform,
};
use rustc_hash::FxHashMap;

use super::fonts::name;
use super::length::Length;
use crate::canvas::{Colours, Ends, Paint, luma};
use crate::export::cmyk::Separation;
use crate::sorting::map_of;

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Setting {
    Fill(Paint),
    Outline(Paint),
    Width(Length),
    Ends(Ends),
    /// The bits of the lengths of a dash and a gap. Rounded ones would drift along a line.
    Dash(Option<[u32; 2]>),
    /// By its place among the document's, and its size.
    Font(usize, Length),
    Rise(Length),
    Spacing(Length),
    /// Starts glyphs that are to be copied as this text, whatever each stands for alone.
    Meaning(String),
    EndOfMeaning,
    /// By its id, with its left, bottom, width and height.
    Image(String, [Length; 4]),
}

/// Those of one document.
pub(super) struct Settings {
    colours: Colours,
    encoded: Mutex<FxHashMap<Setting, Vec<u8>>>,
}

impl Settings {
    pub(super) fn new(colours: Colours) -> Settings {
        Settings { colours, encoded: Mutex::default() }
    }

    pub(super) fn write(&self, setting: Setting, content: &mut Vec<u8>) {
        let mut encoded = self.encoded.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = encoded.entry(setting).or_insert_with_key(|it| encode(it.ops(self.colours)));
        content.extend_from_slice(bytes);
        content.push(b'\n');
    }
}

fn encode(ops: Vec<Op>) -> Vec<u8> {
    let mut single = PdfDocument::new("");
    single.pages = vec![PdfPage::new(Mm(1.0), Mm(1.0), ops)];
    let options = PdfSaveOptions { optimize: false, subset_fonts: false, ..Default::default() };
    let converted = single.to_lopdf_document(&options, &mut Vec::new());
    let content = converted.objects.into_values().find_map(|object| match object {
        lopdf::Object::Stream(stream) => Some(stream.content),
        _ => None,
    });
    content.expect("a page has a stream")
}

impl Setting {
    fn ops(&self, colours: Colours) -> Vec<Op> {
        vec![match *self {
            Setting::Fill(paint) => Op::SetFillColor { col: colour(paint, colours) },
            Setting::Outline(paint) => Op::SetOutlineColor { col: colour(paint, colours) },
            Setting::Width(width) => Op::SetOutlineThickness { pt: Pt(width.points()) },
            Setting::Ends(ends) => {
                let (cap, join) = match ends {
                    Ends::Flat => (LineCapStyle::Butt, LineJoinStyle::Miter),
                    Ends::Square => (LineCapStyle::ProjectingSquare, LineJoinStyle::Miter),
                    Ends::Round => (LineCapStyle::Round, LineJoinStyle::Round),
                };
                return vec![Op::SetLineCapStyle { cap }, Op::SetLineJoinStyle { join }];
            }
            Setting::Dash(dash) => Op::SetLineDashPattern {
                dash: LineDashPattern {
                    offset: dash.map_or(0.0, |[dash, _]| f32::from_bits(dash) / 2.0),
                    pattern: dash.into_iter().flatten().map(f32::from_bits).collect(),
                },
            },
            Setting::Font(place, size) => Op::SetFont {
                font: PdfFontHandle::External(FontId(name(place))),
                size: Pt(size.points()),
            },
            Setting::Rise(rise) => Op::SetLineOffset { multiplier: rise.points() },
            Setting::Spacing(space) => Op::SetCharacterSpacing { multiplier: space.points() },
            Setting::Meaning(ref text) => {
                let units = std::iter::once(0xFEFF).chain(text.encode_utf16());
                let data = units.flat_map(u16::to_be_bytes).collect();
                let text = DictItem::String { data, literal: false };
                let properties = DictItem::Dict { map: map_of([("ActualText".into(), text)]) };
                Op::BeginMarkedContentWithProperties { tag: "Span".into(), properties }
            }
            Setting::EndOfMeaning => Op::EndMarkedContent,
            Setting::Image(ref id, [left, bottom, width, height]) => Op::UseXobject {
                id: XObjectId(id.clone()),
                transform: XObjectTransform {
                    translate_x: Some(Pt(left.points())),
                    translate_y: Some(Pt(bottom.points())),
                    scale_x: Some(width.points()),
                    scale_y: Some(height.points()),
                    no_auto_scale: true,
                    ..XObjectTransform::default()
                },
            },
        }]
    }
}

fn colour(paint: Paint, colours: Colours) -> Color {
    let grey = |light: f32| Color::Greyscale(Greyscale::new(light, None));
    match (paint, colours) {
        (Paint::Grey(ink), Colours::Any | Colours::Grey) => grey(f32::from(100 - ink) / 100.0),
        (Paint::Rgb(rgb), Colours::Grey) => grey(f32::from(luma(rgb)) / 255.0),
        (_, Colours::Cmyk { ink_limit }) => {
            let [c, m, y, k] = match paint {
                // Type and barcodes stay sharp only in one ink.
                Paint::Grey(ink) => [0.0, 0.0, 0.0, f32::from(ink) / 100.0],
                Paint::Rgb(rgb) => {
                    Separation::within(ink_limit).inks(rgb).map(|ink| f32::from(ink) / 255.0)
                }
            };
            Color::Cmyk(Cmyk { c, m, y, k, icc_profile: None })
        }
        _ => {
            let [r, g, b] = paint.rgb().map(|part| f32::from(part) / 255.0);
            Color::Rgb(Rgb { r, g, b, icc_profile: None })
        }
    }
}
