//! A line of text as printpdf operations.

use printpdf::{Codepoint, DictItem, FontId, Op, PdfFontHandle, Pt, TextItem};

use super::fonts::{Subsets, clusters, name};
use crate::canvas::{Fonts, Text};
use crate::export::rounded;

/// Writes the lines of one text object, each from where its matrix has put it.
pub(super) struct Typist<'a> {
    fonts: &'a Fonts,
    subsets: &'a Subsets,
    /// The font's place and size.
    font: Option<(usize, f32)>,
}

impl<'a> Typist<'a> {
    pub(super) fn new(fonts: &'a Fonts, subsets: &'a Subsets) -> Typist<'a> {
        Typist { fonts, subsets, font: None }
    }

    pub(super) fn write(&mut self, text: &Text, ops: &mut Vec<Op>) {
        let (style, size) = (text.style, rounded(text.style.size));
        self.fonts.each_word(&text.text, style.face, |place, word| {
            let subset = &self.subsets.0[&place];
            if self.font.replace((place, size)) != Some((place, size)) {
                let font = PdfFontHandle::External(FontId(name(place)));
                ops.push(Op::SetFont { font, size: Pt(size) });
            }
            for (glyphs, meaning) in clusters(word) {
                let is_plain = subset.reads_as(glyphs, meaning);
                ops.extend((!is_plain).then(|| actual_text(meaning)));
                for glyph in glyphs {
                    let (right, up) = glyph.offset;
                    let rise = |up: i32| Op::SetLineOffset {
                        multiplier: rounded(up as f32 * size / 1000.0),
                    };
                    ops.extend((up != 0).then(|| rise(up)));
                    if right != 0 {
                        show(ops, TextItem::Offset(-right as f32));
                    }
                    let back = glyph.own_advance + right - glyph.tracked(style);
                    let point =
                        Codepoint::with_cid(subset.number(glyph.id), back as f32, String::new());
                    show(ops, TextItem::GlyphIds(vec![point]));
                    ops.extend((up != 0).then(|| rise(0)));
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
