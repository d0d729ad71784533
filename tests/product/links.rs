//! The links that are written, and the titles and authors that come with those that are read.

use puzzlebook::{GradedPuzzle, Puzzle, PuzzleFile, Request, Seed, Variant, generate};
use serde_json::{Value, json};

use crate::support::{Desk, LINE, WORKERS, build_with, record, texts, without};

/// The rules that SudokuPad cannot be given.
const FORMLESS: [&str; 18] = [
    "word-search",
    "maze",
    "binary",
    "star-battle",
    "nonogram",
    "tents",
    "hitori",
    "bridges",
    "slitherlink",
    "train-tracks",
    "battleship",
    "samurai",
    "twin",
    "butterfly",
    "sohei",
    "windmill",
    "kakuro",
    "suguru",
];

pub fn has_form(rules: Variant) -> bool {
    rules.parts().all(|rule| !FORMLESS.contains(&rule.name().as_str()))
}

/// What makes it the puzzle that it is.
fn essence(graded: &GradedPuzzle) -> Value {
    let record = serde_json::from_str(&graded.to_record()).unwrap();
    without(record, &["edition", "beginner", "symmetry", "level", "score", "techniques"])
}

#[test]
fn every_link_reads_back_as_its_puzzle_and_a_variant_without_one_says_so() {
    let mut count = 0;
    for rules in Variant::all() {
        for size in rules.sizes() {
            let Some(&level) = rules.levels(size).first() else { continue };
            let request = Request::new(rules, size, level).unwrap();
            let graded = generate(&request, &Seed::new(18), 0).unwrap();
            if !has_form(rules) {
                let cause = graded.to_link().unwrap_err().faults()[0].cause().to_string();
                assert!(FORMLESS.iter().any(|it| cause.ends_with(&format!("no form for {it}"))));
                break;
            }
            let link = graded.to_link().unwrap();
            let (site, signs) = match size {
                ..=9 => ("https://sudokupad.app/fpuzzles", "%"),
                _ => ("https://www.f-puzzles.com/?load=", "+/"),
            };
            let payload = link.strip_prefix(site).unwrap();
            assert!(payload.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c)));
            let file = PuzzleFile::read("link", link.as_bytes(), Variant::Classic).unwrap();
            assert_eq!(file.warnings(), [], "{rules}");
            assert_eq!(essence(&file.prove(&WORKERS).unwrap()[0]), essence(&graded));
            count += 1;
        }
    }
    assert!(count >= 45, "{count}");
}

#[test]
fn export_prints_a_link_a_line_or_none_at_all() {
    let desk = Desk::new();
    desk.write("a.txt", format!("{LINE}\n{}\n", record("killer")));
    let before = desk.contents();
    let out = desk.run("export a.txt --format link").succeeds().out;
    let puzzles = Vec::from_iter(out.lines().map(|line| line.parse::<Puzzle>().unwrap()));
    assert_eq!(puzzles.len(), 2);
    assert_eq!(
        (puzzles[0].to_line().unwrap().as_str(), puzzles[1].variant()),
        (LINE, Variant::Killer)
    );
    desk.run("export a.txt --format link -o out").fails(2, &["--output is for images"]);
    desk.run("export a.txt --format link --dpi 300").fails(2, &["--dpi is for images"]);
    desk.run("export a.txt --format svg").fails(2, &["--output"]);
    assert_eq!(desk.contents(), before);
    desk.write("a.txt", format!("{LINE}\n{}\n", record("samurai")));
    let run = desk.run("export a.txt --format link").fails(2, &["no form for samurai", "a.txt:2"]);
    assert_eq!(run.out, "");
}

fn titled(title: &str, author: &str) -> String {
    json!({"variant": "classic", "givens": LINE, "title": title, "author": author}).to_string()
}

#[test]
fn a_title_and_an_author_are_kept_as_text() {
    let (desk, title) = (Desk::new(), "<b>Größe</b> & \"{author}\" 100%");
    desk.write("a.json", titled(&format!(" {title}\n"), "Ann\u{1B}\tLee"));
    desk.write("a.txt", desk.run("export a.json --format link").succeeds().out);
    let told = desk.run("grade a.txt").succeeds().out;
    assert!(told.contains(&format!("9×9 “{title}” by Ann Lee, one")), "{told}");
    let report: Value = serde_json::from_str(&desk.run("grade a.txt --json").out).unwrap();
    assert_eq!((&report["title"], &report["author"]), (&json!(title), &json!("Ann Lee")));

    desk.write("b.toml", "[[section]]\nfile = 'a.txt'").run("build b.toml -o b.pdf").succeeds();
    let pages = texts(&desk.bytes("b.pdf"));
    assert!(pages[0].contains("<b>Größe</b> & “{author}” 100%, by Ann Lee"), "{}", pages[0]);
    assert_eq!(desk.text("b.jsonl").parse::<Puzzle>().unwrap().title(), Some(title));
    desk.run("export a.txt --format pdf -o out").succeeds();
    assert!(texts(&desk.bytes("out/puzzle-001.pdf"))[0].contains("by Ann Lee"));

    let long = titled(&"x".repeat(400), "").parse::<Puzzle>().unwrap();
    assert_eq!((long.title().map(|it| it.chars().count()), long.author()), (Some(300), None));
}

#[test]
fn a_credit_is_printed_in_every_theme_and_language_and_what_the_font_lacks_is_told() {
    let file = titled(&format!("Owl 🦉 {}", "long ".repeat(30)), "Ann");
    for (theme, language, by) in [
        ("classic", "en", "by"),
        ("newspaper", "de", "von"),
        ("elegant", "es", "de"),
        ("modern", "fr", "par"),
        ("playful", "en", "by"),
    ] {
        let spec = format!(
            "theme = '{theme}'\nlanguage = '{language}'\n[[section]]\nfile = 'a'\nper_page = 2"
        );
        let book = build_with(&spec, &[("a", file.as_bytes())]).unwrap();
        let page = texts(book.pdf()).remove(0);
        assert_eq!(page.matches("long").count(), 30, "{page}");
        assert!(["Owl", by, "Ann"].iter().all(|word| page.contains(word)), "{page}");
        let [warning] = book.warnings() else { panic!("{:?}", book.warnings()) };
        assert!(warning.cause().contains("U+1F989"), "{warning}");
    }
    let desk = Desk::new();
    let told = desk.write("a", file).run("export a --format svg -o out").succeeds().err;
    assert!(told.contains("U+1F989"), "{told}");
}

#[test]
fn no_direction_mark_of_a_title_a_name_or_an_argument_reaches_the_terminal() {
    let (desk, odd) = (Desk::new(), "a\u{202E}b\u{2067}c\u{61C}");
    desk.write("a.json", titled(odd, odd)).write(odd, format!("{LINE}\n{odd} r1c1"));
    desk.write("a.toml", format!("title = '{odd}'\n[[section]]\nfile = 'a.json'\ntitle = '{odd}'"));
    desk.write("b.toml", format!("title = '{odd}' ?"));
    let commands = ["grade a.json", "grade a.json --json", "check a.toml", "check b.toml"];
    let named = ["grade ", "grade a.json --variant ", "--"].map(|start| format!("{start}{odd}"));
    for command in commands.into_iter().chain(named.iter().map(String::as_str)) {
        let run = desk.run(command);
        let told = run.out + &run.err;
        assert!(!told.is_empty() && !told.contains(['\u{202E}', '\u{2067}', '\u{61C}']), "{told}");
    }
    assert!(desk.run("grade a.json").out.contains(r"“a\u202eb\u2067c\u061c”"));
    let report: Value = serde_json::from_str(&desk.run("grade a.json --json").out).unwrap();
    assert_eq!(report["title"], odd);
}
