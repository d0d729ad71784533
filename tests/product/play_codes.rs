//! The QR code by each puzzle.

use lopdf::{Document, Object};
use puzzlebook::{Book, Fault, Pages, Plan, Puzzle, Spec, Variant};
use serde_json::Value;

use crate::links::has_form;
use crate::support::{Desk, WORKERS, build, build_with, pages, record, refused, section, texts};

const STUDIO: &str = "https://example.com/puzzles";

/// A link to the web.
struct Link {
    /// From 1.
    page: usize,
    /// Its left, bottom, right and top, in points from the page's bottom left corner.
    area: Vec<f32>,
    address: String,
}

fn links(pdf: &[u8]) -> Vec<Link> {
    let pdf = Document::load_mem(pdf).unwrap();
    let links = pdf.page_iter().zip(1..).flat_map(|(page, number)| {
        let list = pdf.get_dictionary(page).unwrap().get_deref(b"Annots", &pdf);
        list.and_then(Object::as_array).into_iter().flatten().map(move |link| (number, link))
    });
    let link = |(page, link)| {
        let link = pdf.dereference(link).ok()?.1.as_dict().ok()?;
        let address = link.get(b"A").ok()?.as_dict().ok()?.get(b"URI").ok()?.as_str().ok()?;
        let area = link.get(b"Rect").ok()?.as_array().ok()?.iter().flat_map(Object::as_float);
        Some(Link { page, area: area.collect(), address: String::from_utf8(address.into()).ok()? })
    };
    links.filter_map(link).collect()
}

fn addresses(pdf: &[u8]) -> Vec<String> {
    links(pdf).into_iter().map(|link| link.address).collect()
}

/// What an unrelated decoder reads where a link is, at 200 dpi. Its own search for the corners of a
/// large code is unreliable, so it is given the dots for each size that the code might have.
fn scanned(pages: &Pages, link: &Link) -> Option<String> {
    let png = pages.page(link.page).unwrap().to_png(200).unwrap();
    let grey = image::load_from_memory(&png).unwrap().into_luma8();
    let [left, bottom, right, top] = [0, 1, 2, 3].map(|side| link.area[side] * 200.0 / 72.0);
    (21..=177).step_by(4).find_map(|side: usize| {
        let share = |at: usize| (at as f32 + 0.5) / side as f32;
        let dots = rqrr::SimpleGrid::from_func(side, |column, row| {
            let y = grey.height() as f32 - top + share(row) * (top - bottom);
            grey[((left + share(column) * (right - left)) as u32, y as u32)][0] < 128
        });
        Some(rqrr::Grid::new(dots).decode().ok()?.1)
    })
}

#[track_caller]
fn leads_to_its_puzzles(book: &Book) {
    let face = |puzzle: Puzzle| (puzzle.variant(), puzzle.givens());
    let linked = addresses(book.pdf()).into_iter().map(|link| face(link.parse().unwrap()));
    let own = book.puzzles().iter().map(|graded| face(graded.to_puzzle()));
    assert_eq!(Vec::from_iter(linked), Vec::from_iter(own));
}

#[test]
fn a_code_can_be_scanned_and_clicked_in_every_theme_and_place() {
    for (theme, page, variant) in [
        ("classic", "play = true", "killer"),
        ("newspaper", "play = true\npaper = 'a5'\ntime_box = true", "classic"),
        ("elegant", "play = true\npaper = '6x9in'\nper_page = 2", "calcudoku"),
        ("modern", "play = 'https://example.com'\nper_page = 4", "classic"),
        ("playful", "play = 'https://example.com'\nlarge_print = true", "jigsaw"),
    ] {
        let spec =
            format!("seed = 1\ntheme = '{theme}'\n[page]\n{page}\n{}", section(variant, "easy", 2));
        let pages = pages(&spec, &[]).unwrap();
        let book = pages.to_book(&WORKERS).unwrap();
        leads_to_its_puzzles(&book);
        for link in links(book.pdf()) {
            assert_eq!(scanned(&pages, &link), Some(link.address), "{theme}");
        }
    }
}

#[test]
fn every_variant_has_room_for_its_codes_or_is_warned_of_when_planned() {
    for rules in Variant::all() {
        let Some(&level) = rules.levels(rules.default_size()).first() else {
            continue;
        };
        for play in ["true", STUDIO] {
            let section = section(&rules.to_string(), level.name(), 2);
            let spec = Spec::parse(format!("seed = 1\npage.play = '{play}'\n{section}")).unwrap();
            let plan = Plan::new(&spec, &WORKERS).unwrap();
            let pages = plan.set(&plan.make_puzzles(&WORKERS).unwrap(), &WORKERS).unwrap();
            assert_eq!(pages.warnings(), plan.warnings(), "{rules}");
            let told = Vec::from_iter(plan.warnings().iter().map(Fault::cause));
            match &told[..] {
                [told] if play == "true" && !has_form(rules) => assert!(told.contains("no form")),
                [told] if play == "true" && rules == Variant::GreaterThan => {
                    assert!(told.contains("too long"))
                }
                told => assert!(
                    told.is_empty() && (play == STUDIO || has_form(rules)),
                    "{rules}: {told:?}"
                ),
            }
        }
    }
}

#[test]
fn check_names_the_puzzles_that_go_without_and_their_pages_are_as_they_were() {
    let desk = Desk::new();
    desk.write("a.txt", record("greater-than").to_string());
    let sections = format!("{}[[section]]\nfile = 'a.txt'", section("battleship", "easy", 1));
    desk.write("a.toml", format!("seed = 1\npage.play = true\n{sections}"));
    desk.write("b.toml", format!("seed = 1\n{sections}"));
    let told = desk.run("check a.toml").succeeds().err;
    for phrase in ["no form for battleship", "Greater-Than Sudoku gets no QR code", "a.toml:2"] {
        assert!(told.contains(phrase), "{told}");
    }
    desk.run("build a.toml -o a.pdf").succeeds();
    desk.run("build b.toml -o b.pdf").succeeds();
    assert!(desk.bytes("a.pdf") == desk.bytes("b.pdf"));
    desk.write("c.toml", "page.play = true\n[[daily]]\nvariant = 'battleship'\nlevel = 'easy'");
    assert!(desk.run("check c.toml").succeeds().err.contains("no form for battleship"));
}

#[test]
fn a_studio_gets_every_variant_and_daily_sheets_have_codes_too() {
    let sections = ["battleship", "greater-than", "samurai"].map(|it| section(it, "easy", 1));
    let book = build(format!("seed = 1\npage.play = '{STUDIO}/index.html'\n{}", sections.concat()));
    leads_to_its_puzzles(&book);
    let code = book.puzzles()[0].to_puzzle().to_code();
    assert_eq!(addresses(book.pdf())[0], format!("{STUDIO}/play.html#{code}"));
    for play in ["true", STUDIO] {
        let spec = Spec::parse(format!("page.play = '{play}'")).unwrap();
        let sheet = Book::daily(&spec, "2027-03-01".parse().unwrap(), 1, &WORKERS).unwrap();
        assert_eq!((sheet.puzzles().len(), sheet.warnings()), (3, &[][..]));
        leads_to_its_puzzles(&sheet);
    }
}

#[test]
fn a_code_to_sudokupad_has_the_solution_a_title_and_the_rules() {
    for (variant, title, rules) in [
        ("classic", "Sudoku", "Put 1 to 9 in each row, column and box."),
        ("jigsaw", "Jigsaw sudoku", "Put 1 to 9 in each row, column and region."),
        ("thermo", "Thermo sudoku", "and box. Digits rise from a bulb."),
    ] {
        let book = build(format!("seed = 1\npage.play = true\n{}", section(variant, "easy", 1)));
        let link = addresses(book.pdf()).remove(0).replace("%2B", "+").replace("%2F", "/");
        let text = lz_str::decompress_from_base64(link.split_once("fpuzzles").unwrap().1).unwrap();
        let theirs: Value = serde_json::from_str(&String::from_utf16(&text).unwrap()).unwrap();
        let digits = theirs["solution"].as_array().unwrap().iter().map(Value::to_string);
        assert_eq!(String::from_iter(digits), book.puzzles()[0].solution().concat());
        assert_eq!(theirs["title"], title);
        assert!(theirs["ruleset"].as_str().unwrap().ends_with(rules), "{theirs}");
    }
}

#[test]
fn a_grid_that_cannot_be_finished_in_sudokupad_gets_no_code_to_it() {
    let large = format!("{}size = 12", section("classic", "easy", 1));
    let made = build(format!("seed = 1\npage.play = true\n{large}"));
    let record = made.puzzles()[0].to_record();
    let again =
        build_with("page.play = true\n[[section]]\nfile = 'a'", &[("a", record.as_bytes())]);
    for book in [made, again.unwrap()] {
        assert_eq!(addresses(book.pdf()), [""; 0]);
        assert!(book.warnings()[0].cause().contains("no number above 9"), "{:?}", book.warnings());
    }
    leads_to_its_puzzles(&build(format!("seed = 1\npage.play = '{STUDIO}'\n{large}")));
}

#[test]
fn a_print_shop_gets_the_code_but_no_link() {
    let spec = "seed = 1\n[page]\nplay = true\nprinter = 'kdp'\npaper = '6x9in'\n";
    let book = build(format!("{spec}{}", section("classic", "easy", 24)));
    assert_eq!(texts(book.pdf()).concat().matches("Play online").count(), 24);
    assert_eq!(addresses(book.pdf()), [""; 0]);
}

#[test]
fn codes_that_leave_the_grids_no_room_are_named() {
    let killers = section("killer", "easy", 4);
    pages(&format!("[page]\nper_page = 4\n{killers}"), &[]).unwrap();
    refused(&format!("[page]\nper_page = 4\nplay = true\n{killers}"), &[], "with QR codes");
    refused(
        "[page]\nplay = true\npaper = 'a5'\n[[daily]]\nvariant = 'killer'\nlevel = 'easy'",
        &[],
        "`play = false` under [page]",
    );
    refused(&format!("page.play = 'example.com'\n{killers}"), &[], "the whole address");
}
