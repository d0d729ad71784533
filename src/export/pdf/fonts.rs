//! The glyphs that a document uses, and the fonts that it embeds for them.

use std::collections::BTreeMap;
use std::fmt::Write;

use lopdf::{Dictionary, Object, Stream, dictionary};
use miniz_oxide::deflate::compress_to_vec_zlib;
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;

use super::file::PdfFile;
use crate::canvas::{Embedding, Font, FontError, Fonts, Item, Page, Rect, Shaped, Word};
use crate::error::{Error, Fault};

pub(super) fn name(place: usize) -> String {
    format!("Text{place}")
}

/// The glyphs of a word that together stand for some text, with that text.
pub(super) fn clusters(word: &Word) -> impl Iterator<Item = (&[Shaped], &str)> {
    let clusters = word.glyphs.chunk_by(|a, b| a.cluster == b.cluster);
    clusters.map(|glyphs| (glyphs, word.text.get(glyphs[0].cluster.clone()).unwrap_or_default()))
}

/// Glyphs are numbered in the order that the pages first use them.
#[derive(Default)]
pub(super) struct FontSubset {
    remapper: GlyphRemapper,
    meanings: BTreeMap<u16, Meaning>,
}

/// What a glyph is copied as.
struct Meaning {
    text: String,
    /// Whether it has stood for that by itself, and whether it did so when it first came.
    is_sure: bool,
    was_sure: bool,
}

impl FontSubset {
    pub(super) fn number(&self, id: u16) -> u16 {
        self.remapper.get(id).unwrap_or(0)
    }

    /// Whether a reader would copy these glyphs as this text without being told.
    pub(super) fn reads_as(&self, glyphs: &[Shaped], text: &str) -> bool {
        let [only] = glyphs else { return false };
        // Later pages must make no difference, as how many are noted by now depends on the threads.
        self.meanings.get(&only.id).is_some_and(|known| known.was_sure && known.text == text)
    }

    fn note(&mut self, word: &Word) {
        for (glyphs, text) in clusters(word) {
            let is_sure = glyphs.len() == 1;
            for (i, glyph) in glyphs.iter().enumerate() {
                let known = self.meanings.get(&glyph.id);
                if known.is_some_and(|known| known.is_sure || !is_sure) {
                    continue;
                }
                // A joiner that came with it this once is no part of what it stands for.
                let text =
                    &text.replace(|unseen| matches!(unseen, '\u{200C}'..='\u{200F}'), "")[..];
                // A letter and its marks mostly have a glyph each.
                let nth = if word.is_rtl { glyphs.len() - 1 - i } else { i };
                let text = match text.chars().count() == glyphs.len() {
                    true => text.chars().skip(nth).take(1).collect(),
                    false => if nth == 0 { text } else { "\u{200B}" }.into(),
                };
                let was_sure = is_sure && known.is_none();
                self.meanings.insert(glyph.id, Meaning { text, is_sure, was_sure });
                self.remapper.remap(glyph.id);
            }
        }
    }
}

/// Each by its font's place among the document's.
#[derive(Default)]
pub(super) struct Subsets(pub BTreeMap<usize, FontSubset>);

impl Subsets {
    /// Takes in a page's glyphs. Text whose font may not be embedded becomes shapes.
    pub(super) fn note(&mut self, fonts: &Fonts, page: &mut Page) {
        for item in &mut page.items {
            let Item::Text(text) = item else { continue };
            if fonts.font(text.style.face).embedding == Embedding::Nothing {
                *item = Item::Fill(fonts.outline(text), text.style.paint);
                continue;
            }
            let note = |place, word: &Word| self.0.entry(place).or_default().note(word);
            fonts.each_word(&text.text, text.style.face, note);
        }
    }

    /// Writes the fonts, and returns their names for a dictionary of resources.
    pub(super) fn embed(self, file: &mut PdfFile, fonts: &Fonts) -> Result<Dictionary, Error> {
        let mut named = Dictionary::new();
        for (place, subset) in self.0 {
            let font = fonts.at(place);
            let embedded = embed(file, font, subset).map_err(|error| {
                Fault::new(format!("{}: {error}", font.name), "name another .ttf or .otf file")
            })?;
            named.set(name(place), file.add(embedded));
        }
        Ok(dictionary! { "Font" => named })
    }
}

fn packed(mut entries: Dictionary, bytes: &[u8]) -> Stream {
    entries.set("Filter", "FlateDecode");
    Stream::new(entries, compress_to_vec_zlib(bytes, 6))
}

fn embed(file: &mut PdfFile, font: &Font, subset: FontSubset) -> Result<Dictionary, FontError> {
    let glyphs: Vec<_> = subset.remapper.remapped_gids().map(|id| font.glyph(id)).collect();
    let unicode = file.add(packed(Dictionary::new(), to_unicode(&subset).as_bytes()));
    let program = font.program(subset.remapper)?;
    // A subset's name starts with six capitals that tell it from other subsets of the same font.
    let tag: String =
        Sha256::digest(&program)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
    let name = match font.embedding {
        Embedding::Whole => font.name.clone(),
        _ => format!("{tag}+{}", font.name),
    };
    let ink = glyphs.iter().map(|glyph| glyph.ink).fold(Rect::default(), Rect::union);
    let bounds = [ink.left, -ink.bottom, ink.right, -ink.top].map(|side| (side as i64).into());
    let mut descriptor = dictionary! {
        "Type" => "FontDescriptor",
        "FontName" => name.as_str(),
        "Flags" => 4,
        "FontBBox" => Vec::<Object>::from(bounds),
        "ItalicAngle" => 0,
        "Ascent" => font.ascent,
        "Descent" => font.descent,
        "CapHeight" => (1000.0 * font.figure_height()) as i64,
        "StemV" => 80,
    };
    let widths: Vec<Object> = glyphs.iter().map(|glyph| glyph.advance.into()).collect();
    let mut descendant = dictionary! {
        "Type" => "Font",
        "BaseFont" => name.as_str(),
        "CIDSystemInfo" => dictionary! {
            "Registry" => Object::string_literal("Adobe"),
            "Ordering" => Object::string_literal("Identity"),
            "Supplement" => 0,
        },
        "W" => vec![0.into(), widths.into()],
    };
    // PDF 1.3, which print shops ask for, takes PostScript outlines bare and not in their file.
    let tables = ttf_parser::RawFace::parse(&program, 0).map_err(|_| FontError::Damaged)?;
    match tables.table(ttf_parser::Tag::from_bytes(b"CFF ")) {
        Some(outlines) => {
            let stream = packed(dictionary! { "Subtype" => "CIDFontType0C" }, outlines);
            descriptor.set("FontFile3", file.add(stream));
            descendant.set("Subtype", "CIDFontType0");
        }
        None => {
            let stream = packed(dictionary! { "Length1" => program.len() as i64 }, &program);
            descriptor.set("FontFile2", file.add(stream));
            descendant.set("Subtype", "CIDFontType2");
            descendant.set("CIDToGIDMap", "Identity");
        }
    }
    descendant.set("FontDescriptor", file.add(descriptor));
    Ok(dictionary! {
        "Type" => "Font",
        "Subtype" => "Type0",
        "BaseFont" => name.as_str(),
        "Encoding" => "Identity-H",
        "DescendantFonts" => vec![descendant.into()],
        "ToUnicode" => unicode,
    })
}

/// The table by which a reader copies text.
fn to_unicode(subset: &FontSubset) -> String {
    /// The most that one block of the table may have, and the longest text for a glyph.
    const BLOCK: usize = 100;
    let mut table = String::from(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
         /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
         /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n\
         1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n",
    );
    for block in Vec::from_iter(&subset.meanings).chunks(BLOCK) {
        let _ = writeln!(table, "{} beginbfchar", block.len());
        for (id, Meaning { text, .. }) in block {
            let units = text.encode_utf16().take(BLOCK).map(|unit| format!("{unit:04X}"));
            let _ = writeln!(table, "<{:04X}> <{}>", subset.number(**id), String::from_iter(units));
        }
        table += "endbfchar\n";
    }
    table + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
}
