//! Print shops, against their own figures.

use lopdf::{Dictionary, Document, Object};
use puzzlebook::{Book, Error, Plan, Spec};

use crate::support::{WORKERS, embedded, filler, pages, picture, section};

/// The keys under `[page]` for each shop and binding.
const SHOPS: [&str; 7] = [
    "printer = 'home'",
    "printer = 'kdp'",
    "printer = 'kdp'\nbinding = 'hardcover'",
    "printer = 'lulu'",
    "printer = 'lulu'\nbinding = 'coil'",
    "printer = 'ingram'",
    "printer = 'IngramSpark'\nbinding = 'Hardback'",
];
const KDP: &str = SHOPS[1];
const KDP_CASE: &str = SHOPS[2];
const LULU: &str = SHOPS[3];
const COIL: &str = SHOPS[4];
const INGRAM: &str = SHOPS[5];
const INGRAM_CASE: &str = SHOPS[6];

/// A book with a page for each puzzle and no other.
fn bare(shop: &str, paper: &str, more: &str, puzzles: usize) -> String {
    format!(
        "seed = 1\nanswers.place = 'none'\n\
         [front]\ntitle_page = false\ncopyright_page = false\ncontents = false\n\
         how_to_play = false\nopeners = false\n\
         [page]\npaper = '{paper}'\n{shop}\n{more}\n{}",
        filler(puzzles)
    )
}

fn plan(spec: &str) -> Result<Plan, Error> {
    Plan::new(&Spec::parse(spec)?, &WORKERS)
}

fn book(spec: &str) -> Book {
    let art = picture("a.jpg", 64, 96);
    pages(spec, &[("a.jpg", &art)]).unwrap().to_book(&WORKERS).unwrap()
}

fn sides(page: &Dictionary, key: &str) -> Vec<f32> {
    let sides = page.get(key.as_bytes()).unwrap().as_array().unwrap();
    sides.iter().map(|side| side.as_float().unwrap() / 72.0).collect()
}

#[test]
fn a_cover_has_the_size_that_its_shop_gives() {
    for (shop, paper, more, puzzles, wanted) in [
        // Readings of KDP's calculator, and of Ingram's template.
        (KDP_CASE, "6x9in", "stock = 'cream'\n[cover]", 76, [0.379, 13.954, 10.417]),
        (KDP_CASE, "6x9in", "[cover]", 120, [0.459, 14.034, 10.417]),
        (KDP_CASE, "7x10in", "[cover]", 200, [0.639, 16.214, 11.417]),
        (KDP_CASE, "8.25x11in", "[cover]", 200, [0.639, 18.714, 12.417]),
        (INGRAM_CASE, "6x9in", "[cover]\nspine = '0.313in'", 99, [0.313, 14.194, 10.5]),
        // Their formulas, worked by hand.
        (INGRAM, "6x9in", "[cover]\nspine = '0,25 in'", 99, [0.25, 12.5, 9.25]),
        (KDP, "6x9in", "stock = 'groundwood'\n[cover]", 100, [0.235, 12.485, 9.25]),
        (KDP, "6x9in", "stock = 'standard-colour'\n[cover]", 100, [0.225, 12.475, 9.25]),
        (KDP, "6x9in", "stock = 'premium-colour'\n[cover]", 200, [0.469, 12.719, 9.25]),
        (KDP, "6x9in", "[cover]\nspine = '0.3in'", 130, [0.3, 12.55, 9.25]),
        (LULU, "6x9in", "[cover]", 222, [0.56, 12.81, 9.25]),
        (COIL, "8.5x11in", "[cover]", 40, [0.0, 17.25, 11.25]),
        (SHOPS[0], "letter", "booklet = true\n[cover]", 8, [0.0, 11.0, 8.5]),
    ] {
        let book = book(&bare(shop, paper, more, puzzles));
        let cover = Document::load_mem(book.cover_pdf().unwrap()).unwrap();
        let sheet = sides(cover.get_dictionary(cover.get_pages()[&1]).unwrap(), "MediaBox");
        let found = [book.spine_mm().unwrap_or(0.0) as f32 / 25.4, sheet[2], sheet[3]];
        let is_near =
            found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 0.0015);
        assert!(is_near && book.warnings().is_empty(), "{shop} {more}: {found:?}");
        assert_eq!(book.spine_mm().is_some(), wanted[0] > 0.0);
    }
}

#[test]
fn each_shop_has_its_own_page_limits() {
    for (shop, paper, more, fewest, most) in [
        (KDP_CASE, "8.25x11in", "", 76, 550),
        (KDP, "6x9in", "stock = 'groundwood'", 24, 812),
        (KDP, "8.5x11in", "stock = 'standard-colour'", 72, 600),
        (KDP, "a4", "stock = 'premium-colour'", 24, 590),
        (LULU, "a5", "", 32, 800),
        (LULU, "5x8in", "", 32, 800),
        (INGRAM, "6x9in", "", 18, 1200),
        (INGRAM_CASE, "6x9in", "stock = 'cream'", 18, 1050),
    ] {
        // The last of Ingram's pages is blank.
        let plan = |pages: usize| plan(&bare(shop, paper, more, pages - 1));
        for (allowed, refused) in [(fewest, fewest - 2), (most, most + 2)] {
            assert_eq!(plan(allowed).unwrap().pages(), allowed..=allowed, "{shop}");
            let error = plan(refused).unwrap_err().to_string();
            assert!(error.contains(&format!("this book has {refused} pages")), "{error}");
        }
    }
}

#[test]
fn what_a_shop_cannot_do_is_refused_with_what_to_change() {
    for (shop, paper, more, cause, hint) in [
        (KDP, "6x9in", "binding = 'coil'", "no coil binding for KDP", "`printer` to \"lulu\""),
        (LULU, "6x9in", "binding = 'hardcover'", "for Lulu", "paperback or coil"),
        (SHOPS[0], "a4", "binding = 'paperback'\nbooklet = true", "folded", "take one"),
        (LULU, "6x9in", "stock = 'groundwood'", "Lulu has no groundwood", "white or cream"),
        (KDP_CASE, "6x9in", "stock = 'standard color'", "no standard-colour", "premium-colour"),
        (KDP, "a4", "stock = 'standard-colour'", "larger than 8.5 by 11 in", "another `stock`"),
        (KDP_CASE, "8.5x11in", "", "no trim of 8.5 by 11 in", "7x10in or 8.25x11in"),
        (LULU, "5.25x8in", "", "Lulu has no trim", "5x8in, 5.5x8.5in"),
        (LULU, "6x9in", "margins.top = '0.4in'", "too narrow for Lulu", "0.5in"),
        (COIL, "6x9in", "margins.inside = '0.8in'", "too narrow for Lulu", "0.875in"),
        (COIL, "6x9in", "[cover]\nspine = '5mm'", "has no spine", "take this out"),
        (SHOPS[0], "a4", "booklet = true\n[cover]\nspine = '5mm'", "booklet has no spine", "take"),
        (KDP, "6x9in", "[cover]\nspine = '41in'", "limit of 5 in", "unit"),
        (INGRAM, "6x9in", "[cover]", "needs the width of its `spine`", "template generator"),
        (INGRAM_CASE, "6x9in", "[cover]", "`spine`", "this book's 102 pages"),
        (KDP, "6x9in", "[cover]\nbarcode = true", "needs a sound ISBN", "`isbn`"),
        (KDP, "6x9in", "[cover]\nimage_on = 'front'", "it has none", "image ="),
        ("printer = 'lullu'", "6x9in", "binding = 'coil'", "unknown printer", "`lulu`"),
    ] {
        let error = plan(&bare(shop, paper, more, 100)).unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        let is_told = fault.cause().contains(cause) && fault.hint().unwrap().contains(hint);
        assert!(is_told && fault.line().is_some(), "{error}");
    }
}

#[test]
fn a_coil_holds_470_pages() {
    assert_eq!(plan(&bare(COIL, "6x9in", "", 470)).unwrap().pages(), 470..=470);
    let error = plan(&bare(COIL, "6x9in", "", 471)).unwrap_err().to_string();
    assert!(error.contains("472 pages, and Lulu binds at most 470 on a coil"), "{error}");
}

#[test]
fn what_a_shop_will_not_sell_is_told_wherever_it_is_chosen() {
    let printer = puzzlebook::Key::at("page.printer").unwrap();
    for (key, words) in
        [("kdp", "model-written"), ("lulu", "global distribution"), ("ingram", "automated means")]
    {
        let keys = format!("printer = \"{key}\"");
        let checked = plan(&bare(&keys, "6x9in", "", 40)).unwrap().to_string();
        let presets = puzzlebook::Preset::ALL.iter().map(|preset| preset.text);
        let presets = presets.filter(|text| text.contains(&format!("\n{keys}")));
        let manual = include_str!("../../docs/shops.md");
        for text in presets.chain([&printer.choice(key).unwrap().help, &checked, manual]) {
            assert!(text.contains(words), "{text}");
        }
    }
}

#[test]
fn a_typed_spine_that_the_book_has_outgrown_gets_a_warning() {
    let warnings = |puzzles| {
        plan(&bare(INGRAM, "6x9in", "[cover]\nspine = '0.25in'", puzzles))
            .unwrap()
            .warnings()
            .to_vec()
    };
    assert_eq!(warnings(109), []);
    assert!(warnings(299)[0].cause().contains("300 pages are about 0.676 in thick"));
}

#[test]
fn the_shop_never_changes_a_books_puzzles() {
    let records = SHOPS.map(|shop| {
        let sections = section("killer", "easy", 2) + &filler(70);
        book(&format!("seed = 5\n[page]\npaper = '7x10in'\n{shop}\n{sections}")).to_records()
    });
    assert_eq!(records[0].lines().count(), 72);
    assert!(records.iter().all(|each| *each == records[0]));
}

#[test]
fn ink_keeps_inside_the_margins_of_lulu_and_ingram() {
    for (shop, puzzles, inside) in
        [(LULU, 60, 0.5), (LULU, 152, 1.0), (COIL, 4, 0.875), (INGRAM, 30, 0.5)]
    {
        // A killer is too large for the roomy margins of this trim in a thick book.
        let spec = bare(shop, "5.5x8.5in", "", puzzles - 2) + &section("killer", "easy", 2);
        let pages = pages(&spec, &[]).unwrap();
        for number in [1, 2, puzzles - 1, puzzles] {
            let png = pages.page(number).unwrap().to_png(80).unwrap();
            let dots = image::load_from_memory(&png).unwrap().into_luma8();
            let (left, right) = if number % 2 == 1 { (inside, 5.0) } else { (0.5, 5.5 - inside) };
            for (x, y, _) in dots.enumerate_pixels().filter(|(.., dot)| dot[0] < 250) {
                let [x, y] = [x, y].map(|at| (at as f32 + 0.5) / 80.0);
                assert!((left..right).contains(&x) && (0.5..8.0).contains(&y), "{shop} {number}");
            }
        }
    }
}

#[test]
fn ingrams_last_page_is_blank() {
    for (puzzles, count) in [(19, 20), (20, 22)] {
        let pages = pages(&bare(INGRAM, "6x9in", "", puzzles), &[]).unwrap();
        assert_eq!(pages.page_count(), count);
        assert!(!pages.page(count).unwrap().to_svg().contains("<path"));
    }
}

/// Each operator that sets a colour, with its numbers.
fn colours(file: &Document) -> Vec<(String, Vec<f32>)> {
    let steps = file
        .page_iter()
        .flat_map(|page| file.get_and_decode_page_content(page).unwrap().operations);
    let setting = ["g", "rg", "k", "cs", "sc", "scn", "gs"];
    let steps = steps.map(|step| (step.operator.to_lowercase(), step.operands));
    let numbers = |operands: Vec<Object>| operands.iter().flat_map(Object::as_float).collect();
    steps
        .filter(|(name, _)| setting.contains(&&name[..]))
        .map(|(name, all)| (name, numbers(all)))
        .collect()
}

fn assert_pdfx(pdf: &[u8]) {
    let file = Document::load_mem(pdf).unwrap();
    assert!(
        pdf.starts_with(b"%PDF-1.3\n") && file.trailer.has(b"ID") && !file.trailer.has(b"Encrypt")
    );
    let text = |entries: &Dictionary, key: &str| {
        let value = entries.get(key.as_bytes()).unwrap();
        lopdf::decode_text_string(value).unwrap_or_else(|_| format!("{value:?}"))
    };
    let info = file.get_dict_in_dict(&file.trailer, b"Info").unwrap();
    for (key, value) in [
        ("Title", "Zoë’s Book"),
        ("CreationDate", "D:20010101000000Z"),
        ("ModDate", "D:20010101000000Z"),
        ("Trapped", "/False"),
        ("GTS_PDFXVersion", "PDF/X-1:2001"),
        ("GTS_PDFXConformance", "PDF/X-1a:2001"),
    ] {
        assert_eq!(text(info, key), value);
    }
    let intents = file.catalog().unwrap().get(b"OutputIntents").unwrap().as_array().unwrap();
    let [Object::Dictionary(intent)] = &intents[..] else { panic!("{intents:?}") };
    assert_eq!(
        [text(intent, "S"), text(intent, "OutputConditionIdentifier")],
        ["/GTS_PDFX", "CGATS TR 001"]
    );
    assert!(!text(intent, "Info").is_empty());

    for page in file.page_iter().map(|id| file.get_dictionary(id).unwrap()) {
        for pair in ["TrimBox", "BleedBox", "MediaBox"].map(|key| sides(page, key)).windows(2) {
            assert!((0..2).all(|i| pair[0][i] >= pair[1][i] && pair[0][i + 2] <= pair[1][i + 2]));
        }
    }
    let objects = format!("{:?}", file.objects);
    let barred = [
        "ObjStm",
        "Annots",
        "SMask",
        "Group",
        "ExtGState",
        "JavaScript",
        "OpenAction",
        "DeviceRGB",
        "ICCBased",
        "OpenType",
    ];
    assert_eq!(barred.iter().find(|name| objects.contains(&format!("/{name}"))), None);
    let count = |name: &str| objects.matches(name).count();
    assert!(count("/FontFile") > 0 && count("/FontFile") == count("/Type0"));
    assert!(colours(&file).iter().all(|(name, _)| name == "g" || name == "k"));
}

#[test]
fn ingrams_files_are_pdfx_and_within_its_ink_limit() {
    for (shop, colour) in [(INGRAM, "navy"), (INGRAM_CASE, "#000001")] {
        let spec = format!(
            "title = 'Zoë’s Book'\nseed = 1\nhints = true\nfront.ornament = 'a.jpg'\nfront.isbn = '0306406152'\n\
             [page]\npaper = '6x9in'\n{shop}\n\
             [cover]\nspine = '0.1in'\ncolour = '{colour}'\nimage = 'a.jpg'\n{}",
            filler(20)
        );
        let book = book(&spec);
        let cover = book.cover_pdf().unwrap();
        assert_pdfx(book.pdf());
        assert_pdfx(cover);
        assert!(
            colours(&Document::load_mem(book.pdf()).unwrap()).iter().all(|(name, _)| name == "g")
        );

        let paints = colours(&Document::load_mem(cover).unwrap());
        let totals = || paints.iter().map(|(_, inks)| inks.iter().sum::<f32>());
        assert!(totals().all(|total| total <= 2.4) && totals().any(|total| total > 1.8));
        assert!(paints.iter().all(|(name, _)| name == "k"));
        assert!(paints.iter().any(|(_, inks)| *inks == [0.0, 0.0, 0.0, 1.0]));
        let [art] = &embedded(cover)[..] else { panic!("not one picture") };
        assert_eq!(art.dict.get(b"ColorSpace").unwrap().as_name().unwrap(), b"DeviceCMYK");
        let samples = art.decompressed_content().unwrap();
        let totals =
            samples.chunks(4).map(|inks| inks.iter().map(|&ink| f32::from(ink)).sum::<f32>());
        assert!((1.5..=2.4).contains(&(totals.fold(0.0, f32::max) / 255.0)));
    }
}

#[test]
fn other_covers_are_rgb_throughout_and_claim_no_standard() {
    for shop in [KDP, LULU] {
        let book = book(&bare(shop, "6x9in", "[cover]", 32));
        let cover = Document::load_mem(book.cover_pdf().unwrap()).unwrap();
        assert!(
            colours(&cover).iter().all(|(name, _)| name == "rg") && !cover.trailer.has(b"Info")
        );
    }
}

#[test]
fn lulus_diagonals_are_dark_enough_to_print_evenly() {
    let is_tinted = |shop, grey: &str| {
        let spec = bare(shop, "6x9in", "", 31) + &section("diagonal", "easy", 1);
        let pages = pages(&spec, &[]).unwrap();
        pages.page(33).unwrap().to_svg().contains(grey)
    };
    // 21% of black.
    assert!(is_tinted(LULU, "#cacaca") && !is_tinted(KDP, "#cacaca"));
}
