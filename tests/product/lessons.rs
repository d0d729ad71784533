//! Pages that teach: lessons, the rule on classic pages, and steps as a PDF.

use puzzlebook::{Level, Plan, Request, Seed, Spec, Variant, generate};

use crate::pdf_text::pages;
use crate::support::{Desk, LINE, WORKERS, build, section};

const LESSONS: &str = "seed = 1\nedition = 2\nfront = { lessons = true, contents = true }\n";

fn lines(spec: &str) -> Vec<String> {
    pages(build(spec).pdf()).concat()
}

/// Whether each of these is a heading or a line of the contents, and they first come in this order.
fn has_in_order(lines: &[String], names: &[&str]) -> bool {
    let places: Option<Vec<usize>> = names
        .iter()
        .map(|name| lines.iter().position(|line| line.trim_end_matches(char::is_numeric) == *name))
        .collect();
    places.is_some_and(|places| places.is_sorted())
}

#[test]
fn a_book_teaches_what_its_levels_need_and_what_its_rules_always_teach() {
    let cases: [(&str, &str, &[&str], &[&str]); 5] = [
        ("classic", "beginner", &["Last square", "Hidden single", "Naked single"], &["Pointing"]),
        (
            "classic",
            "hard",
            &["Hidden single", "Pointing", "X-Wing", "XY-Wing"],
            &["Swordfish", "Cage combination"],
        ),
        (
            "killer",
            "easy",
            &["Cage combination", "House total", "Cage combinations", "Cages of 4 squares"],
            &["Forced digit"],
        ),
        (
            "calcudoku",
            "easy",
            &[
                "Free square",
                "Cage combination",
                "Hidden single",
                "Line sum",
                "Clash",
                "Why you never need to guess",
            ],
            &["Pointing"],
        ),
        (
            "odd-even",
            "easy",
            &["Odd and even count", "Candidate count", "Two puzzles in one"],
            &["Naked pair"],
        ),
    ];
    for (variant, level, taught, untaught) in cases {
        let lines = lines(&format!("{LESSONS}{}", section(variant, level, 1)));
        assert!(has_in_order(&lines, taught), "{variant}: {lines:?}");
        assert!(has_in_order(
            &lines,
            &["Contents", "Lessons", "A Worked Example", "The finished grid"]
        ));
        assert!(untaught.iter().all(|name| !has_in_order(&lines, &[name])), "{variant}");
    }
}

#[test]
fn lessons_change_no_puzzle_and_take_the_pages_that_were_planned() {
    let sections = section("killer+diagonal", "easy", 2);
    let spec = format!("{LESSONS}{sections}");
    let (with, without) = (build(&spec), build(format!("seed = 1\nedition = 2\n{sections}")));
    assert_eq!(with.puzzles(), without.puzzles());
    let planned = Plan::new(&Spec::parse(&spec).unwrap(), &WORKERS).unwrap().pages();
    assert_eq!(planned, with.pages()..=with.pages());
}

#[test]
fn a_book_that_has_the_usual_worked_example_works_another() {
    let desk = Desk::new();
    let example = |file: &str| {
        desk.write("mine.jsonl", file)
            .write("a.toml", "front.lessons = true\n[[section]]\nfile = 'mine.jsonl'");
        desk.run("build a.toml -o a.pdf").succeeds();
        let lines = pages(&desk.bytes("a.pdf")).concat();
        let from = |heading: &str| lines.iter().position(|line| line == heading).unwrap();
        lines[from("A Worked Example")..from("The finished grid")].to_vec()
    };
    let made = |seed| {
        desk.feed(&["generate", "classic", "--level", "easy", "--edition", "2", "--seed", seed], "")
            .out
    };
    let usual = example(LINE);
    assert_eq!(example(&made("another")), usual);
    assert_ne!(example(&made("worked example")), usual);
}

#[test]
fn classic_pages_carry_the_rule_on_request_in_books_and_daily_sheets() {
    let desk = Desk::new();
    for (command, table) in [("build", "[[section]]\ncount = 1"), ("daily", "[[daily]]")] {
        for rule in [true, false] {
            let spec = format!(
                "page.rule = {rule}\n{table}\nvariant = 'classic'\nlevel = 'easy'\nsize = 4"
            );
            desk.write("a.toml", spec).run(&format!("{command} a.toml -o a.pdf")).succeeds();
            let text = pages(&desk.bytes("a.pdf"))[0].join(" ");
            assert_eq!(
                text.contains("Every row, column and box holds 1 to 4 once each."),
                rule,
                "{text}"
            );
        }
    }
}

#[test]
fn the_pdf_of_steps_has_every_step_of_the_text_on_a_few_pages() {
    const HARD: &str =
        ".2..3.....49...2..3....89....568.....6.7.4.9.....157....24....9..4...15.....9..6.";
    let desk = Desk::new();
    for (variant, most) in [("classic", 5), ("killer", 14), ("battleship", 14), ("samurai", 14)] {
        let puzzle = match variant {
            "classic" => HARD.into(),
            _ => desk.run(&format!("generate {variant} --level hard --seed 1")).out,
        };
        desk.write("a.jsonl", puzzle);
        desk.run("grade a.jsonl --explain -o steps.pdf").succeeds();
        let pages = pages(&desk.bytes("steps.pdf"));
        assert!(pages.len() <= most, "{variant}: {}", pages.len());
        let report: serde_json::Value =
            serde_json::from_str(&desk.run("grade a.jsonl --explain --json").out).unwrap();
        let text = pages.concat().join(" ");
        for step in report["steps"].as_array().unwrap() {
            // A step may break between pages, but not in its first two lines.
            let start: String = step.as_str().unwrap().chars().take(40).collect();
            assert!(text.contains(&start), "{step}");
        }
    }
    assert_eq!(desk.contents().len(), 2);
}

#[test]
fn steps_that_cannot_be_printed_are_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("one.txt", LINE)
        .write("many.txt", format!("{LINE}\n").repeat(101))
        .write("open.txt", ".".repeat(81));
    let before = desk.contents();
    desk.run("grade many.txt --explain -o a.pdf").fails(2, &["from 1 to 100 puzzles, not 101"]);
    desk.run("grade one.txt --explain -o a.txt").fails(2, &["not the name of a PDF"]);
    desk.run("grade one.txt -o a.pdf").fails(2, &["--explain"]);
    assert_ne!(desk.run("grade open.txt --explain -o a.pdf").status, 0);
    assert_eq!(desk.contents(), before);
}

#[test]
fn a_remedy_is_tried_on_the_book_with_its_lessons() {
    let book = |per_page: usize| {
        let page = format!("page = {{ printer = 'kdp', paper = '6x9in', per_page = {per_page} }}");
        let spec = format!("{page}\nfront.lessons = true\n{}", section("classic", "hard", 30));
        Plan::new(&Spec::parse(spec).unwrap(), &WORKERS)
    };
    let error = book(9).unwrap_err();
    let hint = error.faults()[0].hint().unwrap();
    assert!(hint.starts_with("`per_page = 6`") && hint.ends_with("would fit"), "{hint}");
    assert!(book(6).is_ok());
}

#[test]
fn a_record_may_be_for_beginners_in_a_kind_that_is_not_made_for_them() {
    let request = Request::new(Variant::Battleship, 9, Level::Easy).unwrap();
    let record = generate(&request, &Seed::new(1), 0).unwrap().to_record();
    let record = record.replacen('{', r#"{"beginner":true,"#, 1);
    let spec = "front.lessons = true\nsection = [{ file = 'a.jsonl' }]";
    crate::support::pages(spec, &[("a.jsonl", record.as_bytes())]).unwrap();
}
