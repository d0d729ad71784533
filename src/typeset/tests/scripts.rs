//! Shaping, line breaking and the kinds of font file.

use super::*;
use crate::canvas::{Align, Embedding, Output, Size, Type, point, prose, tidy};
use crate::workers::Workers;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fonts/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn fonts_of(bytes: &[u8]) -> Fonts {
    Fonts::new(&with_font(bytes).theme.typefaces).unwrap()
}

/// The glyphs of a line from the left, each with its text.
fn glyphs(fonts: &Fonts, text: &str) -> Vec<(u16, String)> {
    let mut glyphs = Vec::new();
    fonts.each_word(text, Face::Text, |_, word| {
        glyphs.extend(word.glyphs.iter().map(|it| (it.id, word.text[it.cluster.clone()].into())));
    });
    glyphs
}

fn ink_of(fonts: &Fonts, text: &str, face: Face) -> Rect {
    let line = fonts.set(text, Type::new(face, 1000.0), point(0.0, 0.0), Align::Left);
    fonts.outline(&line).bounds().unwrap()
}

fn pdf(fonts: &Fonts, text: &str) -> lopdf::Document {
    let draw = |_| fonts.line(text, Type::regular(10.0), 100.0, Align::Left).art;
    let (size, output) = (Size { width: 100.0, height: 100.0 }, Output::default());
    let draw = Box::new(draw);
    let page = Document { fonts, size, bleed: 0.0, output, page_count: 1, properties: None, draw };
    lopdf::Document::load_mem(&crate::export::pdf(&page, &Workers::new(1).unwrap()).unwrap())
        .unwrap()
}

fn programs(pdf: &lopdf::Document) -> Vec<Vec<u8>> {
    let dictionaries = pdf.objects.values().filter_map(|object| object.as_dict().ok());
    let ids = dictionaries.filter_map(|it| it.get(b"FontFile2").or(it.get(b"FontFile3")).ok());
    let stream = |id| pdf.dereference(id).unwrap().1.as_stream().unwrap();
    ids.map(|id| stream(id).decompressed_content().unwrap()).collect()
}

#[test]
fn marks_stand_clear_of_capitals_and_of_each_other() {
    let top = |fonts: &Fonts, text| ink_of(fonts, text, Face::Text).top;
    let (latin, thai) = (built_in_fonts(), fonts_of(&file("thai.ttf")));
    assert!(top(&latin, "Ẹ\u{300}") < top(&latin, "E") - 150.0);
    assert!(top(&thai, "กี่") < top(&thai, "กี") - 150.0);
}

#[test]
fn arabic_joins_and_runs_leftward_and_a_hindi_vowel_goes_before_its_letter() {
    let arabic = fonts_of(&file("arabic.ttf"));
    let word = glyphs(&arabic, "سلام");
    assert_eq!((&word[0].1[..], &word[word.len() - 1].1[..]), ("م", "س"));
    assert_ne!(word[word.len() - 1].0, glyphs(&arabic, "س")[0].0);
    let hindi = fonts_of(&file("devanagari.ttf"));
    assert_eq!(glyphs(&hindi, "हि")[1].0, glyphs(&hindi, "ह")[0].0);

    let lines = prose(&arabic, "سلام سلام", Type::regular(10.0), 200.0, 0.0);
    assert!(texts(&lines[0].art).all(|line| line.origin.x > 100.0));
}

#[test]
fn a_number_in_hebrew_keeps_its_own_direction() {
    let order: String =
        glyphs(&built_in_fonts(), "אב 12 ג").into_iter().map(|glyph| glyph.1).collect();
    assert_eq!(order, "ג 12 בא");
}

#[test]
fn unseen_marks_print_nothing_and_are_not_refused() {
    assert_eq!(tidy("\u{202A}Win\u{200E}ter\u{202C}"), "Winter");
    let design = Design { title: Some("a\u{200C}b\u{200D}c".into()), ..Design::default() };
    with_interior(&design, &classics(1), |book| {
        assert_eq!(glyphs(book.fonts, design.title.as_ref().unwrap()).len(), 3);
    });
}

#[test]
fn lines_break_at_hyphens_and_dashes_but_not_in_a_range_or_a_name() {
    let (fonts, style) = (built_in_fonts(), Type::regular(10.0));
    let wrap = |text, like| fonts.wrap(text, style, fonts.width(like, style) + 1.0);
    assert_eq!(wrap("a well-known", "a well-kn"), ["a well-", "known"]);
    assert_eq!(wrap("on—and", "on—an"), ["on—", "and"]);
    assert_eq!(wrap("see 10–20", "see 10–2"), ["see", "10–20"]);
    assert_eq!(wrap("an X-Wing", "an X-Win"), ["an", "X-Wing"]);
    assert_eq!(tidy("答案，\n不要 a\nb"), "答案，不要 a b");
}

#[test]
fn a_variable_font_is_set_at_regular_and_bold() {
    let fonts = fonts_of(&file("variable.ttf"));
    let stem = |face| ink_of(&fonts, "I", face).size().width;
    // Its default weight has a stem of 20.
    assert!((60.0..90.0).contains(&stem(Face::Text)) && stem(Face::BoldText) > 140.0);
    let program = programs(&pdf(&fonts, "I")).remove(0);
    let embedded = ttf_parser::Face::parse(&program, 0).unwrap();
    assert!(embedded.glyph_bounding_box(ttf_parser::GlyphId(1)).unwrap().width() > 60);
}

#[test]
fn a_collection_gives_the_styles_of_the_family_that_is_named() {
    let fonts = fonts_of(&file("collection.ttc"));
    let names = [Face::Text, Face::BoldText].map(|it| &fonts.font(it).name);
    assert_eq!(names, ["Outfit-Regular", "Outfit-Bold"]);
    let named = |name| Family::in_file(file("collection.ttc").into(), "font", Some(name));
    assert_eq!(named("fredoka").unwrap().regular.index(), 2);
    assert!(named("Times").is_none());
}

#[test]
fn both_kinds_of_postscript_outline_are_drawn_and_embedded() {
    let [old, new] = ["cff.otf", "cff2.otf"].map(|name| fonts_of(&file(name)));
    assert_eq!(ink_of(&old, "Il7", Face::Text), ink_of(&new, "Il7", Face::Text));
    for fonts in [old, new] {
        assert!(fonts.lacking(&['I', '7'].into()).is_empty());
        assert_eq!(programs(&pdf(&fonts, "Il7")).len(), 1);
    }
}

#[test]
fn a_fonts_embedding_flags_are_obeyed() {
    let flagged = |flags: u8| {
        let mut bytes = Family::default().regular.bytes().to_vec();
        bytes[table_start(b"OS/2") + 8] = flags;
        (Embedding::of(&bytes), programs(&pdf(&fonts_of(&bytes), "I")))
    };
    let count = |program: &[u8]| ttf_parser::Face::parse(program, 0).unwrap().number_of_glyphs();
    assert_eq!(count(&flagged(0).1[0]), 2);
    assert_eq!(count(&flagged(1).1[0]), count(Family::default().regular.bytes()));
    assert_eq!(flagged(2), (Embedding::Nothing, Vec::new()));
}

#[test]
fn several_glyphs_for_one_letter_are_copied_as_that_letter() {
    let pdf = pdf(&fonts_of(&file("devanagari.ttf")), "हि");
    let steps =
        pdf.get_and_decode_page_content(pdf.page_iter().next().unwrap()).unwrap().operations;
    let span = steps.iter().find(|step| step.operator == "BDC").unwrap();
    let text = span.operands[1].as_dict().unwrap().get(b"ActualText").unwrap();
    assert_eq!(lopdf::decode_text_string(text).unwrap(), "हि");
}
