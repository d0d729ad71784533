//! Reading the text back out of a PDF, as it lies on the page.

use std::collections::BTreeMap;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId};

/// For each page, a string for each baseline from the top, read from left to right.
pub fn pages(pdf: &[u8]) -> Vec<Vec<String>> {
    let pdf = Document::load_mem(pdf).unwrap();
    pdf.page_iter().map(|page| lines(&pdf, page)).collect()
}

fn lines(pdf: &Document, page: ObjectId) -> Vec<String> {
    let fonts = pdf.get_page_fonts(page).unwrap();
    let number = |object: &Object| object.as_float().unwrap();
    let (mut font, mut size, mut x, mut y) = (None, 0.0, 0.0, 0.0);
    let mut start = (0.0, 0.0);
    let mut lines: BTreeMap<i32, BTreeMap<i32, String>> = BTreeMap::new();
    for step in Content::decode(&pdf.get_page_content(page)).unwrap().operations {
        match (step.operator.as_str(), step.operands.as_slice()) {
            ("Tf", [Object::Name(name), points]) => {
                font = Some((fonts[name].get_font_encoding(pdf).unwrap(), widths(fonts[name])));
                size = number(points);
            }
            ("BT", []) => start = (0.0, 0.0),
            (operator @ ("Tm" | "Td"), [.., across, up]) => {
                let from = if operator == "Td" { start } else { (0.0, 0.0) };
                start = (from.0 + number(across), from.1 + number(up));
                (x, y) = start;
            }
            ("Tj" | "TJ", [shown]) => {
                let (encoding, widths) = font.as_ref().unwrap();
                for piece in shown.as_array().map_or(std::slice::from_ref(shown), |all| all) {
                    let Ok(glyphs) = piece.as_str() else {
                        x -= number(piece) * size / 1000.0;
                        continue;
                    };
                    for glyph in glyphs.chunks(2) {
                        let line = lines.entry(-(y * 2.0).round() as i32).or_default();
                        line.insert(
                            (x * 2.0).round() as i32,
                            Document::decode_text(encoding, glyph).unwrap(),
                        );
                        x += widths[&(i64::from(glyph[0]) << 8 | i64::from(glyph[1]))] * size
                            / 1000.0;
                    }
                }
            }
            _ => {}
        }
    }
    lines.into_values().map(|line| line.into_values().collect()).collect()
}

/// Each glyph's width in thousandths of the type size.
fn widths(font: &Dictionary) -> BTreeMap<i64, f32> {
    let descendant =
        font.get(b"DescendantFonts").and_then(Object::as_array).unwrap()[0].as_dict().unwrap();
    let runs = descendant.get(b"W").and_then(Object::as_array).unwrap().chunks(2);
    runs.flat_map(|run| {
        let widths = run[1].as_array().unwrap().iter().map(|width| width.as_float().unwrap());
        (run[0].as_i64().unwrap()..).zip(widths)
    })
    .collect()
}
