//! A line of text as printpdf operations.

use printpdf::{Codepoint, DictItem, FontId, Op, PdfFontHandle, Pt, TextItem};

use super::fonts::{Subsets, clusters, name};
use crate::canvas::{Fonts, Text};
use crate::export::rounded;

/// Writes the lines of one text object, each from where it has been put.
pub(super) fn typist(fonts: &Fonts, subsets: &Subsets) -> impl FnMut(&Text, &mut Vec<Op>) {
    // The place and size of the font that is set.
    let mut set = None;
    move |text, ops| {
        let (style, size) = (text.style, rounded(text.style.size));
        fonts.each_word(&text.text, style.face, |place, word| {
            let subset = &subsets.0[&place];
            if set.replace((place, size)) != Some((place, size)) {
                let font = PdfFontHandle::External(FontId(name(place)));
                ops.push(Op::SetFont { font, size: Pt(size) });
            }
            for (glyphs, meaning) in clusters(word) {
                // Readers turn right-to-left text round letter by letter, those of a ligature too.
                let turned = word.is_rtl.then(|| String::from_iter(meaning.chars().rev()));
                let meaning = turned.as_deref().unwrap_or(meaning);
                let is_plain = subset.reads_as(glyphs, meaning);
                ops.extend((!is_plain).then(|| actual_text(meaning)));
                for glyph in glyphs {
                    let (right, up) = glyph.offset;
                    let points = |length: i32| rounded(length as f32 * size / 1000.0);
                    ops.extend((up != 0).then(|| Op::SetLineOffset { multiplier: points(up) }));
                    if right != 0 {
                        show(ops, TextItem::Offset(-right as f32));
                    }
                    // A mark that leaves the pen short of its letter's end would be copied with a
                    // space after it, so what it lacks counts as its own width.
                    let back = glyph.own_advance + right - glyph.tracked(style);
                    let is_widened = !is_plain && back < 0;
                    let widen = |by: f32| Op::SetCharacterSpacing { multiplier: by };
                    ops.extend(is_widened.then(|| widen(points(-back))));
                    let back = if is_widened { 0.0 } else { back as f32 };
                    let point = Codepoint::with_cid(subset.number(glyph.id), back, String::new());
                    show(ops, TextItem::GlyphIds(vec![point]));
                    ops.extend(is_widened.then(|| widen(0.0)));
                    ops.extend((up != 0).then_some(Op::SetLineOffset { multiplier: 0.0 }));
                }
                ops.extend((!is_plain).then_some(Op::EndMarkedContent));
            }
        });
    }
}

fn show(ops: &mut Vec<Op>, item: TextItem) {
    match ops.last_mut() {
        Some(Op::ShowText { items }) => items.push(item),
        _ => ops.push(Op::ShowText { items: vec![item] }),
    }
}

/// Starts glyphs that are to be copied as this text, whatever each stands for alone.
fn actual_text(text: &str) -> Op {
    let units = std::iter::once(0xFEFF).chain(text.encode_utf16());
    let text =
        DictItem::String { data: units.flat_map(u16::to_be_bytes).collect(), literal: false };
    let properties = DictItem::Dict { map: [("ActualText".into(), text)].into() };
    Op::BeginMarkedContentWithProperties { tag: "Span".into(), properties }
}
