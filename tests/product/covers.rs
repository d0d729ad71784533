//! Covers as they are printed: what they say, and their barcodes.

use image::GrayImage;

use crate::support::{WORKERS, embedded, filler, pages, picture, section};

const LAYOUTS: [&str; 5] = ["mosaic", "masthead", "framed", "geometric", "tiles"];

/// The words of a cover in lower case, with those of its spine apart.
fn words(spec: &str) -> [String; 2] {
    let art = picture("a.png", 40, 28);
    let svg = pages(spec, &[("a.png", &art)]).unwrap().cover().unwrap().to_svg();
    [false, true].map(|turned| {
        let texts = svg.split("<text ").skip(1).filter_map(|text| text.split_once("</text>"));
        let texts = texts.filter_map(|(text, _)| text.split_once('>'));
        let texts = texts.filter(|(keys, _)| keys.contains("rotate") == turned);
        texts.map(|(_, words)| words.to_lowercase() + " ").collect()
    })
}

#[test]
fn every_layout_tells_what_the_book_is_and_has() {
    for (layout, art) in
        LAYOUTS.into_iter().flat_map(|layout| [(layout, ""), (layout, "image = 'a.png'")])
    {
        let [faces, spine] = words(&format!(
            "title = 'Evenings'\nauthor = 'Jo Quigley'\nseries = 'Owl Books'\nvolume = 'XXVIII'\n\
             seed = 1\nhints = true\n[page]\npaper = '6x9in'\nprinter = 'kdp'\n\
             [cover]\nlayout = '{layout}'\nback_text = 'A fine gift.'\n{art}\n{}{}",
            filler(100),
            section("jigsaw", "medium", 3)
        ));
        let said = [
            "evenings",
            "jo quigley",
            "owl books · volume xxviii",
            "easy to medium",
            "a fine gift.",
        ];
        for wanted in
            said.into_iter().chain(["jigsaw sudoku 3 ", "easy 100 ", "hints", "all the answers"])
        {
            assert!(faces.contains(wanted), "{layout} {art} lacks {wanted}: {faces}");
        }
        assert!(!faces.contains("lessons") && !faces.contains("large print"));
        assert_eq!(spine, "owl books evenings xxviii jo quigley ", "{layout}");
    }
}

#[test]
fn a_key_that_is_replaced_is_used_and_the_others_keep_their_words() {
    let cover =
        |keys: &str| words(&format!("seed = 1\ncover = true\n{keys}\n{}", filler(2)))[0].clone();
    let dutch = cover("wording.book.language = 'nl'\nwording.cover.answers = 'Alle oplossingen'");
    assert!(dutch.contains("alle oplossingen") && dutch.contains("pencil"));
    assert!(cover("language = 'de'").contains("alle lösungen"));
}

#[test]
fn a_finished_design_gets_no_lettering() {
    let spec = |more: &str| {
        format!(
            "title = 'Owls'\n[cover]\nimage = 'a.png'\nlettering = false\n{more}\n{}",
            filler(2)
        )
    };
    assert_eq!(words(&spec("")), ["", ""]);
    assert_eq!(words(&spec("image_on = 'front'"))[0].matches("owls").count(), 1);
    let error =
        pages(&spec("back_text = 'Hoot'"), &[("a.png", &picture("a.png", 40, 28))]).unwrap_err();
    assert_eq!(error.faults()[0].line(), Some(5), "{error}");
}

/// The digits of an EAN-13 on a row of pixels, if there is one of the nominal size with its blank
/// modules on both sides.
fn scan(dots: &GrayImage, y: u32, module: f32) -> Option<String> {
    const LEFT: [u32; 10] = [0x0D, 0x19, 0x13, 0x3D, 0x23, 0x31, 0x2F, 0x3B, 0x37, 0x0B];
    const PARITIES: [u32; 10] = [0x00, 0x0B, 0x0D, 0x0E, 0x13, 0x19, 0x1C, 0x15, 0x16, 0x1A];
    (40..dots.width() / 2).find_map(|start| {
        let dot = |at: i32| dots.get_pixel((start as f32 + at as f32 * module) as u32, y)[0];
        let bits = |from: i32, count: i32| {
            (from..from + count).fold(0, |all, at| all << 1 | u32::from(dot(at) < 128))
        };
        let is_blank = (-11..0).chain(95..102).all(|at| dot(at) == 255);
        (is_blank && [bits(0, 3), bits(45, 5), bits(92, 3)] == [5, 10, 5]).then_some(())?;
        let (mut digits, mut parity) = (String::new(), 0);
        for i in 0..12 {
            let code = bits(if i < 6 { 3 } else { 8 } + 7 * i, 7) ^ if i < 6 { 0 } else { 0x7F };
            let is_even = i < 6 && code.count_ones() % 2 == 0;
            let code = if is_even { (!code).reverse_bits() >> 25 } else { code };
            parity = if i < 6 { parity << 1 | u32::from(is_even) } else { parity };
            digits += &LEFT.iter().position(|&each| each == code)?.to_string();
        }
        Some(format!("{}{digits}", PARITIES.iter().position(|&each| each == parity)?))
    })
}

#[test]
fn the_barcode_reads_back_as_the_isbn() {
    for (isbn, page, cover, wanted) in [
        ("ISBN 978-0-306-40615-7", "printer = 'kdp'", "", Some("9780306406157")),
        (
            "0-8044-2957-X",
            "printer = 'lulu'\nbinding = 'coil'",
            "image = 'a.png'",
            Some("9780804429573"),
        ),
        (
            "9791090636071",
            "printer = 'ingram'",
            "spine = '2mm'\nlayout = 'framed'",
            Some("9791090636071"),
        ),
        ("978-0-306-40615-7", "printer = 'kdp'", "barcode = false", None),
    ] {
        let spec = format!(
            "seed = 1\nfront.isbn = '{isbn}'\n[page]\npaper = '6x9in'\n{page}\n[cover]\n{cover}\n{}",
            filler(24)
        );
        let pages = pages(&spec, &[("a.png", &picture("a.png", 40, 28))]).unwrap();
        let png = pages.cover().unwrap().to_png(200).unwrap();
        let dots = image::load_from_memory(&png).unwrap().into_luma8();
        let read = scan(&dots, dots.height() - 250, 0.33 * 200.0 / 25.4);
        assert_eq!(read.as_deref(), wanted, "{isbn} {cover}");
    }
}

#[test]
fn a_booklets_cover_keeps_off_the_edges_of_its_sheet() {
    for layout in LAYOUTS {
        let spec =
            format!("seed = 1\npage.booklet = true\ncover.layout = '{layout}'\n{}", filler(2));
        let png = pages(&spec, &[]).unwrap().cover().unwrap().to_png(127).unwrap();
        let dots = image::load_from_memory(&png).unwrap().into_luma8();
        let inked = || dots.enumerate_pixels().filter(|(.., dot)| dot[0] < 250);
        // Five pixels are a millimetre.
        assert!(
            inked().all(|(x, y, _)| (49..=1435).contains(&x) && (49..=1000).contains(&y)),
            "{layout}"
        );
        assert!([(52, 997), (1432, 52)].iter().all(|&(x, y)| dots.get_pixel(x, y)[0] < 250));
    }
}

#[test]
fn a_tilted_puzzle_keeps_its_pictures() {
    let names = ["a.png", "b.png", "c.png", "d.png"];
    let pictures = [0, 1, 2, 3].map(|i| picture(names[i], 8 + i as u32, 8));
    let files = [0, 1, 2, 3].map(|i| (names[i], &pictures[i][..]));
    let puzzles = section("classic", "easy", 2);
    let spec = format!("seed = 1\ncover.layout = 'tiles'\n{puzzles}size = 4\nsymbols = {names:?}");
    let book = pages(&spec, &files).unwrap().to_book(&WORKERS).unwrap();
    assert!(embedded(book.cover_pdf().unwrap()).len() >= 4);
    assert_eq!(book.warnings().iter().filter(|it| it.cause().contains("blurred")).count(), 4);
}

#[test]
fn no_square_puzzle_stands_in_for_a_shaped_one() {
    for variant in ["maze", "word-search"] {
        let is_the_books_own = ["", "shape = 'heart'"].map(|shape| {
            let [first, second] = [1, 2].map(|seed| {
                let spec =
                    format!("seed = {seed}\ncover = true\n{}{shape}", section(variant, "easy", 2));
                let png = pages(&spec, &[]).unwrap().cover().unwrap().to_png(30).unwrap();
                let dots = image::load_from_memory(&png).unwrap();
                dots.crop_imm(dots.width() / 2, 0, dots.width() / 2, dots.height())
            });
            first != second
        });
        assert_eq!(is_the_books_own, [false, true], "{variant}");
    }
}
