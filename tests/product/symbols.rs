//! Letters, shapes and pictures in place of digits.

use puzzlebook::{Language, Plan, Spec, Variant};

use crate::pdf_text;
use crate::support::{Desk, FORMAT_1, WORKERS, build, section};

/// Variants that only tell digits apart.
const SYMBOLIC: [&str; 8] = [
    "classic",
    "jigsaw",
    "diagonal",
    "windoku",
    "anti-knight",
    "battleship",
    "samurai",
    "jigsaw+diagonal",
];

fn sized(size: u8, symbols: &str) -> String {
    section("classic", "easy", 1) + &format!("size = {size}\nsymbols = {symbols}\n")
}

/// The signs of each page, without their spaces.
fn signs(pdf: &[u8]) -> Vec<String> {
    pdf_text::pages(pdf).iter().map(|lines| lines.concat().replace(' ', "")).collect()
}

fn with_pictures() -> Desk {
    let desk = Desk::new();
    for (name, grey) in
        [("a.png", 0), ("b.png", 60), ("c.png", 120), ("d.png", 180), ("copy.png", 0)]
    {
        image::GrayImage::from_pixel(400, 400, image::Luma([grey])).save(desk.path(name)).unwrap();
    }
    desk
}

#[test]
fn each_digit_has_its_sign_in_the_answer_and_the_records_do_not_change() {
    let numbers: Vec<String> = (1..=12).map(|number| number.to_string()).collect();
    for (size, symbols, wanted) in [
        (6, "'letters'", "A B C D E F"),
        (6, "'p, l, a, n, e, t'", "p l a n e t"),
        (4, "'ЛУНА'", "Л У Н А"),
        (12, "'numbers'", &numbers.join(" ")),
        (16, "'HEX'", "0 1 2 3 4 5 6 7 8 9 A B C D E F"),
    ] {
        let book = |symbols| build(format!("seed = 3\n{}", sized(size, symbols)));
        let (book, plain) = (book(symbols), book("'digits'"));
        assert_eq!(book.to_records(), plain.to_records());
        let wanted: Vec<&str> = wanted.split(' ').collect();
        let answer = book.puzzles()[0].solution().concat();
        let answer: String =
            answer.chars().map(|digit| wanted[digit.to_digit(17).unwrap() as usize - 1]).collect();
        assert!(signs(book.pdf())[1].contains(&answer), "{symbols}");
        // The legend is a line of its own.
        let has_legend = pdf_text::pages(book.pdf())[0]
            .iter()
            .any(|line| line.replace(' ', "") == wanted.concat());
        assert_eq!(has_legend, size < 9, "{symbols}");
    }
}

#[test]
fn rules_examples_hints_and_lessons_are_all_in_the_word() {
    let front = "seed = 1\nhints = 'pictures'\n[front]\nhow_to_play = true\nlessons = true\n";
    let spec = format!("{front}{}symbols = 'ΓΔΘΛΞΠΣΦΩ'", section("anti-knight", "hard", 1));
    let text = signs(build(spec).pdf()).concat();
    for phrase in ["holdsΓ,Δ,Θ,Λ,Ξ,Π,Σ,ΦandΩonce", "fromtheboldΘ", "thesamesymbol"] {
        assert!(text.contains(phrase), "{phrase} in {text}");
    }
    for before in ["Wherecan", "Crossout", "andlacksonly"] {
        let after: Vec<&str> =
            text.split(before).skip(1).map(|rest| rest.trim_start_matches("the")).collect();
        assert!(
            after.iter().any(|rest| rest.starts_with(|sign| ('Γ'..='Ω').contains(&sign))),
            "{before}"
        );
        assert!(!after.iter().any(|rest| rest.starts_with(char::is_numeric)), "{before} in {text}");
    }
}

#[test]
fn no_language_calls_a_symbol_a_digit_in_its_rules() {
    let sections =
        SYMBOLIC.map(|variant| section(variant, "easy", 1) + "symbols = 'shapes'\n").concat();
    for (language, digit) in Language::all().zip(["digit", "Ziffer", "número", "chiffre"]) {
        let spec = format!(
            "seed = 1\nlanguage = '{language}'\nwording.how-to-play.opening = ''\nfront.how_to_play = true\n{sections}"
        );
        let text = pdf_text::pages(build(spec).pdf()).concat().join(" ") + " ";
        assert!(
            !text.contains(digit) && !text.contains("die Symbol ") && !text.contains("e Symbol,"),
            "{text}"
        );
    }
}

#[test]
fn pictures_are_drawn_for_givens_the_legend_the_rule_and_the_answer() {
    let desk = with_pictures();
    let spec = format!("seed = 1\n{}", sized(4, "['a.png', 'b.png', 'c.png', 'd.png']"));
    desk.write("a.toml", spec).run("build a.toml -o a.pdf").succeeds();
    let small = image::GrayImage::from_pixel(40, 40, image::Luma([200]));
    small.save(desk.path("d.png")).unwrap();
    assert!(desk.run("build a.toml -o b.pdf").succeeds().err.contains("d.png` may print blurred"));
    let pdf = lopdf::Document::load_mem(&desk.bytes("a.pdf")).unwrap();
    let drawn = pdf.page_iter().map(|page| {
        let content = lopdf::content::Content::decode(&pdf.get_page_content(page)).unwrap();
        content.operations.iter().filter(|step| step.operator == "Do").count()
    });
    let record = &crate::support::objects(&desk.text("a.jsonl"))[0];
    let givens = record["givens"].to_string().matches(['1', '2', '3', '4']).count();
    assert_eq!(drawn.collect::<Vec<_>>(), [givens + 4 + 4, 16]);
}

#[test]
fn just_the_rules_that_need_numbers_refuse_symbols() {
    let takes = |variant: &Variant| {
        let spec = Spec::parse(section(&variant.name(), "easy", 1) + "symbols = 'letters'");
        let tells_why = |told: String| told.contains("needs numbers") || told.contains("no digits");
        spec.inspect_err(|error| assert!(tells_why(error.to_string()), "{error}")).is_ok()
    };
    let names: Vec<String> = Variant::all().filter(takes).map(Variant::name).collect();
    for name in SYMBOLIC {
        assert!(names.iter().any(|taken| taken == name), "{name}");
    }
    let numeric = ["calcudoku", "killer", "odd-even", "thermo", "arrow", "greater-than", "kropki"];
    assert!(!names.iter().any(|name| numeric.iter().any(|rule| name.contains(rule))), "{names:?}");
}

#[test]
fn symbols_that_cannot_stand_in_are_refused_with_what_to_change() {
    let desk = with_pictures();
    desk.write("all.jsonl", FORMAT_1);
    for (spec, phrases) in [
        (sized(6, "'BANANA'"), &["`A` twice"][..]),
        (sized(4, "'Anna'"), &["twice"]),
        (sized(9, "'PLANET'"), &["needs 9 symbols", "has 6", "`size = 6`"]),
        (sized(9, "'shape'"), &["did you mean `shapes`?"]),
        (sized(9, "'letter'"), &["did you mean `letters`?"]),
        (sized(9, "''"), &["cannot be"]),
        (sized(9, "'numbers'"), &["10 to 16"]),
        (sized(12, "'hex'"), &["`size = 16`"]),
        (sized(4, "'春夏秋冬'"), &["the font lacks", "symbols = "]),
        (sized(4, "[]"), &["is empty"]),
        (sized(4, "'a.png, b.png'"), &["go in a list"]),
        (sized(6, "['a.png', 'b.png', 'c.png', 'd.png']"), &["needs 6 symbols", "`size = 4`"]),
        (sized(4, "['a.png', 'b.png', 'c.png', 'copy.png']"), &["same picture"]),
        (sized(4, "['a.png', 'b.png', 'c.png', 'e.png']"), &["e.png"]),
        ("[[section]]\nfile = 'all.jsonl'\nsymbols = 'shapes'".into(), &["needs numbers"]),
    ] {
        desk.write("a.toml", spec).run("check a.toml").fails(2, phrases);
    }
    assert!(Plan::new(&Spec::parse(sized(16, "'shapes'")).unwrap(), &WORKERS).is_ok());
}

#[test]
fn pictures_that_differ_only_in_colour_are_refused_where_they_print_in_grey() {
    const COLOURS: [[u8; 3]; 4] = [[220, 0, 0], [0, 150, 0], [0, 0, 220], [255, 220, 0]];
    let check = |page: &str, colour: &dyn Fn(usize, i32, i32) -> Option<[u8; 3]>| {
        let desk = Desk::new();
        for (i, name) in ["a.png", "b.jpg", "c.png", "d.png"].into_iter().enumerate() {
            let dot = |x, y| colour(i, x as i32 - 100, y as i32 - 100).unwrap_or([255; 3]).into();
            image::RgbImage::from_fn(200, 200, dot).save(desk.path(name)).unwrap();
        }
        let section = sized(4, "['a.png', 'b.jpg', 'c.png', 'd.png']").replace("= 1", "= 30");
        let page = format!("[page]\npaper = '6x9in'\nper_page = 1\n{page}\n");
        desk.write("a.toml", page + &section).run("check a.toml")
    };
    let is_in = |x: i32, y: i32, radius: i32| x * x + y * y < radius * radius;
    // Cropped by hand, and so not quite alike.
    let dots = |i: usize, x, y| is_in(x + i as i32, y, 80 + i as i32).then_some(COLOURS[i]);
    check("printer = 'kdp'", &dots).fails(2, &["`a.png` and `b.jpg` look alike in grey", "`stock"]);
    check("printer = 'kdp'\nstock = 'premium-colour'", &dots).succeeds();
    check("", &dots).succeeds();

    let pale_bars = |i: usize, x: i32, y: i32| {
        (x.abs() < 20 + 20 * i as i32 && y.abs() < 80).then_some(COLOURS[3])
    };
    let dice = |i: usize, x: i32, y| {
        let is_pip = (0..=i as i32).any(|pip| is_in(x + 60 - 40 * pip, y, 12));
        is_in(x, y, 90).then_some(if is_pip { [130; 3] } else { [170; 3] })
    };
    check("printer = 'lulu'", &pale_bars).succeeds();
    check("printer = 'lulu'", &dice).succeeds();
}
