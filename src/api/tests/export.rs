//! Reading exported files back.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId};

use super::pdf;
use crate::canvas::INCH;
use crate::design::Design;
use crate::export::{self, png};
use crate::genres::Variant;
use crate::puzzle::{Graded, Grid};
use crate::typeset::PictureSetter;
use crate::typeset::tests::{
    all_front_matter, assorted, classics, entries, pages, paperback, puzzle, with_interior,
};
use crate::workers::Workers;

fn full_book() -> Design {
    Design {
        title: Some("Zoë’s (first) \\ book".into()),
        hints: true,
        front: all_front_matter(),
        ..Design::default()
    }
}

fn load(document: &crate::canvas::Document) -> Document {
    Document::load_mem(&pdf(document)).unwrap()
}

fn array<'a>(entry: &'a Dictionary, key: &[u8]) -> &'a [Object] {
    entry.get(key).unwrap().as_array().unwrap()
}

/// A character where a viewer would show it: the middle of its baseline, and its size.
struct Shown {
    character: char,
    x: f32,
    y: f32,
    size: f32,
}

/// Each code of a font, with the text that it stands for and its width.
fn codes(file: &Document, font: &Dictionary) -> BTreeMap<u16, (String, f32)> {
    let descendant = array(font, b"DescendantFonts")[0].as_dict().unwrap();
    let encoding = font.get_font_encoding(file).unwrap();
    let mut codes = BTreeMap::new();
    for run in array(descendant, b"W").chunks(2) {
        for (code, width) in (run[0].as_i64().unwrap() as u16..).zip(run[1].as_array().unwrap()) {
            let text = Document::decode_text(&encoding, &code.to_be_bytes()).unwrap();
            codes.insert(code, (text, width.as_float().unwrap()));
        }
    }
    codes
}

fn shown(file: &Document, page: ObjectId) -> Vec<Shown> {
    let fonts = file.get_page_fonts(page).unwrap();
    let fonts: BTreeMap<_, _> =
        fonts.into_iter().map(|(name, font)| (name, codes(file, font))).collect();
    let (mut font, mut size, mut x, mut y, mut shown) = (Vec::new(), 0.0, 0.0, 0.0, Vec::new());
    let mut left = (0.0, 0.0);
    for step in file.get_and_decode_page_content(page).unwrap().operations {
        let number = |i: usize| step.operands[i].as_float().unwrap();
        match step.operator.as_str() {
            "Tf" => (font, size) = (step.operands[0].as_name().unwrap().to_vec(), number(1)),
            "BT" => left = (0.0, 0.0),
            "Tm" => [left, (x, y)] = [(number(4), number(5)); 2],
            "Td" => [left, (x, y)] = [(left.0 + number(0), left.1 + number(1)); 2],
            "TJ" => {
                for part in step.operands[0].as_array().unwrap() {
                    x -= part.as_float().unwrap_or(0.0) * size / 1000.0;
                    for code in part.as_str().unwrap_or_default().chunks(2) {
                        let (text, width) = &fonts[&font][&u16::from_be_bytes([code[0], code[1]])];
                        let middle = x + width * size / 2000.0;
                        let show = |character| Shown { character, x: middle, y, size };
                        shown.extend(text.chars().map(show));
                        x += width * size / 1000.0;
                    }
                }
            }
            _ => {}
        }
    }
    shown
}

/// Whether just these digits stand on some lattice whose pitch suits their size.
fn has_grid(shown: &[Shown], graded: &Graded, digits: &Grid) -> bool {
    let board = &graded.puzzle.engine().board;
    let place = |square| (board.position(square).0 as f32, board.position(square).1 as f32);
    let ((first, a), (last, b)) =
        (digits.filled().next().unwrap(), digits.filled().last().unwrap());
    let showing =
        |digit: u8| shown.iter().filter(move |at| at.character.to_digit(10) == Some(digit.into()));
    showing(a).flat_map(|from| showing(b).map(move |to| (from, to))).any(|(from, to)| {
        let pitch = (from.y - to.y) / (place(last).0 - place(first).0);
        let is_right = |square| {
            let (x, y) = (
                from.x + (place(square).1 - place(first).1) * pitch,
                from.y - (place(square).0 - place(first).0) * pitch,
            );
            let there = shown.iter().find(|at| (at.x - x).abs() < 0.1 && (at.y - y).abs() < 0.1);
            there.map_or(Some(0), |at| at.character.to_digit(10)) == Some(digits[square].into())
        };
        (1.3 * from.size..2.0 * from.size).contains(&pitch)
            && is_right(last)
            && board.squares().all(is_right)
    })
}

#[test]
fn digits_read_back_out_of_a_pdf_match_its_puzzles_and_answers() {
    let (design, sections) = (Design::default(), assorted());
    let file = with_interior(&design, &sections, |book| load(&book));
    let pages: Vec<Vec<Shown>> = file.page_iter().map(|page| shown(&file, page)).collect();
    for graded in entries(&design, &sections).iter().map(|entry| &entry.graded) {
        for digits in [graded.puzzle.givens(), &graded.solution.grid] {
            let is_shown = |page: &Vec<Shown>| has_grid(page, graded, digits);
            assert!(digits.filled().count() == 0 || pages.iter().any(is_shown));
        }
    }
    let stranger = puzzle(Variant::Jigsaw, 9, 0);
    assert!(!pages.iter().any(|page| has_grid(page, &stranger, &stranger.solution.grid)));
}

#[test]
fn the_same_book_gives_the_same_bytes_twice_in_one_process_and_on_any_number_of_threads() {
    let bytes = |threads: usize| {
        let workers = Workers::new(threads).unwrap();
        with_interior(&full_book(), &assorted(), |book| export::pdf(&book, &workers).unwrap())
    };
    assert!(bytes(1) == bytes(3));
}

#[test]
fn a_users_text_stays_text_in_a_pdf() {
    let file = with_interior(&full_book(), &classics(1), |book| load(&book));
    let title = full_book().title.unwrap();
    let page = shown(&file, file.page_iter().nth(1).unwrap());
    assert!(page.iter().map(|at| at.character).collect::<String>().starts_with(&title));
    let info = file.get_dict_in_dict(&file.trailer, b"Info").unwrap();
    assert_eq!(lopdf::decode_text_string(info.get(b"Title").unwrap()).unwrap(), title);
}

#[test]
fn links_bookmarks_and_labels_reach_the_file() {
    with_interior(&full_book(), &assorted(), |book| {
        let file = load(&book);
        let ids: Vec<ObjectId> = file.page_iter().collect();
        let target = |entry: &Dictionary| array(entry, b"Dest")[0].as_reference().unwrap();
        for (page, &id) in pages(&book).iter().zip(&ids) {
            let written = file.get_page_annotations(id).unwrap().into_iter().map(target);
            let wanted = page.links.iter().map(|link| ids[link.to.page()]);
            assert_eq!(Vec::from_iter(written), Vec::from_iter(wanted));
        }

        let follow = |keys: &[&str]| {
            keys.iter().fold(file.catalog().unwrap(), |entry, key| {
                file.get_dict_in_dict(entry, key.as_bytes()).unwrap()
            })
        };
        let mark = follow(&["Outlines", "First", "Next", "Next", "Next", "Last", "First"]);
        assert_eq!(mark.get(b"Title").unwrap().as_str().unwrap(), b"Puzzle 10");
        let marks = &book.properties.as_ref().unwrap().bookmarks;
        assert_eq!(target(mark), ids[marks[3].children[1].page]);

        let labels = array(follow(&["PageLabels"]), b"Nums");
        assert_eq!(labels[2], Object::Integer(3));
        assert_eq!(labels[3].as_dict().unwrap().get(b"St").unwrap(), &Object::Integer(4));
    });
}

#[test]
fn a_print_shops_pdf_has_its_trim_size_and_subset_fonts_and_nothing_for_screens() {
    let bytes = with_interior(&paperback(6.0, 9.0), &classics(24), |book| pdf(&book));
    let file = Document::load_mem(&bytes).unwrap();
    assert!(bytes.len() < 100_000 && !file.trailer.has(b"Info"));
    assert_eq!(file.catalog().unwrap().len(), 2);
    for id in file.page_iter() {
        let page = file.get_dictionary(id).unwrap();
        let sides = array(page, b"MediaBox").iter().map(|side| side.as_float().unwrap());
        assert!(sides.eq([0.0, 0.0, 6.0 * INCH, 9.0 * INCH]) && !page.has(b"Annots"));
    }
    let entries = file.objects.values().filter_map(|object| object.as_dict().ok());
    assert_eq!(entries.filter(|entry| entry.has(b"FontFile2")).count(), 2);
}

#[test]
fn an_svg_needs_no_font_and_keeps_a_title_as_escaped_text() {
    let pictures =
        crate::Pictures::new(&crate::PictureStyle::default().with_title("Tom & <Jerry>"));
    let classic = puzzle(Variant::Classic, 9, 0);
    let image = pictures.unwrap().puzzle(&crate::GradedPuzzle::new(classic.clone())).to_svg();
    assert!(image.contains(r#"fill-opacity="0">Tom &amp; &lt;Jerry&gt;</text>"#));
    assert!(!image.contains("<Jerry"));
    assert_eq!(image.matches("<text").count(), 1);
    let digits = image.split(r#"<g aria-label=""#).skip(1).map(|rest| rest.as_bytes()[0] - b'0');
    assert!(digits.eq(classic.puzzle.givens().filled().map(|(_, digit)| digit)));
}

#[test]
fn a_png_has_ink_in_just_the_squares_with_givens_and_records_its_resolution() {
    let pictures = PictureSetter::new(&Design::default(), Default::default()).unwrap();
    let classic = puzzle(Variant::Classic, 9, 0);
    let picture = pictures.draw(&classic, crate::Side::Puzzle, crate::Label::new(1, None));
    // At 254 dots per inch a square is 100 pixels wide, inside a border of about 12.
    let bytes = png(&picture, 0, 254).unwrap();
    let image = tiny_skia::Pixmap::decode_png(&bytes).unwrap();
    for square in classic.puzzle.engine().board.squares() {
        let (row, column) = classic.puzzle.engine().board.position(square);
        let mut middle = (30..95)
            .flat_map(|y| (30..95).map(move |x| (100 * column as u32 + x, 100 * row as u32 + y)));
        let has_ink = middle.any(|(x, y)| image.pixel(x, y).unwrap().red() < 128);
        assert_eq!(has_ink, classic.puzzle.givens()[square] != 0);
    }
    let reader = ::png::Decoder::new(std::io::Cursor::new(&bytes)).read_info().unwrap();
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 10_000);
    assert!(png(&picture, 0, 0).is_err() && png(&picture, 0, 100_000).is_err());
}
