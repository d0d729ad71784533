//! A document's fonts, as printpdf takes them.

use std::collections::BTreeSet;

use printpdf::{
    Codepoint, FontId, FontMetrics, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt,
    TextItem,
};
use sha2::{Digest, Sha256};

use crate::canvas::{Font, Fonts, Rect};

/// printpdf would name fonts from a global counter, and a second document would then differ.
fn id(place: usize) -> FontId {
    FontId(format!("Text{place}"))
}

pub(super) fn select(place: usize, size: f32) -> Op {
    Op::SetFont { font: PdfFontHandle::External(id(place)), size: Pt(size) }
}

/// A document that has the fonts and no pages.
pub(super) fn blank_document(fonts: &Fonts) -> PdfDocument {
    let mut document = PdfDocument::new("");
    for (place, font) in fonts.all().iter().enumerate() {
        document.resources.fonts.map.insert(id(place), PdfFont::new(parsed(font)));
    }
    document
}

fn parsed(font: &Font) -> ParsedFont {
    // A subset's name starts with six capitals that tell it from other subsets of the same font.
    let digest = Sha256::digest(&font.program);
    let tag: String = digest[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
    let mut parsed = ParsedFont::with_glyph_data(
        font.program.clone(),
        0,
        Some(format!("{tag}+{}", font.name)),
        font.glyphs.iter().map(|glyph| (glyph.character.into(), glyph.id)).collect(),
        font.glyphs.iter().map(|glyph| (glyph.id, glyph.advance as u16)).collect(),
        1000,
        FontMetrics { ascent: font.ascent as i16, descent: font.descent as i16 },
    );
    let inks = font.glyphs.iter().filter_map(|glyph| glyph.outline.bounds());
    let (ink, metrics) = (inks.fold(Rect::default(), Rect::union), &mut parsed.pdf_font_metrics);
    [metrics.x_min, metrics.y_min, metrics.x_max, metrics.y_max] =
        [ink.left, -ink.bottom, ink.right, -ink.top].map(|side| side as i16);
    parsed
}

/// A page with every glyph of some of the fonts, each with the character that it stands for.
pub(super) fn specimen(fonts: &Fonts, used: &BTreeSet<usize>) -> Vec<Op> {
    let mut ops = vec![Op::StartTextSection];
    for &place in used {
        // Where characters share a glyph the last one wins, which should be the plainest.
        let glyphs = fonts.all()[place].glyphs.iter().rev();
        let glyphs = glyphs.map(|glyph| Codepoint::with_cid(glyph.id, 0.0, glyph.character.into()));
        ops.push(select(place, 1.0));
        ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] });
    }
    ops.push(Op::EndTextSection);
    ops
}
