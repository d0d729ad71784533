//! Setting text, and the user's own font.

use super::*;
use crate::canvas::{FontError, Type, Typefaces};

#[test]
fn pairs_are_kerned() {
    let (fonts, style) = (built_in_fonts(), Type::regular(100.0));
    assert!(fonts.width("To", style) < fonts.width("T", style) + fonts.width("o", style) - 3.0);
}

#[test]
fn lines_break_at_plain_spaces_and_inside_a_word_only_if_they_must() {
    let (fonts, style) = (built_in_fonts(), Type::regular(10.0));
    let width = fonts.width("000000", style);
    let lines = fonts.wrap("00 00 00\u{A0}00 00000000", style, width);
    assert_eq!(lines, ["00 00", "00\u{A0}00", "000000", "00"]);
    assert_eq!(fonts.wrap("00", style, 0.0), ["0", "0"]);
}

#[test]
fn a_character_that_the_font_lacks_is_named_with_its_key_and_the_remedy() {
    let mut sections = assorted();
    sections[1].design.title = Some("Gentle 数".into());
    let flaw = flaw(&Design::default(), &sections);
    assert_eq!((flaw.key.as_str(), flaw.section), ("title", Some(1)));
    assert!(flaw.cause.contains("`数` (U+6570)") && flaw.hint.contains("font.regular"), "{flaw:?}");
}

#[test]
fn the_users_font_sets_the_text_and_the_built_in_one_the_grids() {
    with_interior(&with_font(Typefaces::default().heading.bytes()), &classics(1), |book| {
        assert_eq!(book.fonts.font(Face::Text).name, "NotoSans-Bold");
        assert_eq!(book.fonts.font(Face::Digits).name, "NotoSans-Regular");
    });
}

#[test]
fn a_file_that_is_no_font_is_refused() {
    let file = Family::default().regular;
    for bytes in [&b""[..], b"not a font", b"wOF2 and so on", &file.bytes()[..5000]] {
        assert_eq!(flaw(&with_font(bytes), &classics(1)).key, "font.regular");
    }
}

#[test]
fn a_font_with_an_overlong_name_or_an_empty_character_map_is_refused() {
    let file = Family::default().regular;
    for (at, byte) in [(table_start(b"name") + 26, 0xFF), (table_start(b"cmap") + 3, 0)] {
        let mut bytes = file.bytes().to_vec();
        bytes[at] = byte;
        let flaw = flaw(&with_font(&bytes), &classics(1));
        assert!(flaw.key == "font.regular" && flaw.cause != FontError::ReaderFailed.to_string());
    }
}

#[test]
fn a_colour_font_is_refused_as_one_unless_it_has_outlines_too() {
    let renamed = |old: &[u8], new: &[u8; 4]| {
        let mut bytes = Family::default().regular.bytes().to_vec();
        let count = usize::from(bytes[5]);
        let tables = bytes[12..][..16 * count].as_chunks_mut::<16>().0;
        tables.iter_mut().find(|table| table.starts_with(old)).unwrap()[..4].copy_from_slice(new);
        tables.sort();
        with_font(&bytes)
    };
    for tag in [b"CBDT", b"sbix", b"COLR", b"SVG "] {
        let flaw = flaw(&renamed(b"glyf", tag), &classics(1));
        assert_eq!(flaw.cause, FontError::Pictorial.to_string());
        assert!(fits(&renamed(b"post", tag), &classics(1)));
    }
}
