//! A sheet for each pupil of a class.

use std::collections::BTreeSet;

use puzzlebook::{Plan, Spec};

use crate::support::{WORKERS, build, objects, refused, section, texts};

fn class(pupils: &str, size: u8, count: usize) -> String {
    format!("seed = 1\npupils = {pupils}\n{}size = {size}\n", section("calcudoku", "easy", count))
}

#[test]
fn each_pupil_has_a_named_sheet_and_the_teacher_a_key_by_name() {
    let book =
        build(class("['Ada', 'Zoë', 'Ada']", 4, 2) + &section("classic", "easy", 1) + "size = 6");
    let (sheets, key) = (texts(book.pdf()), texts(book.answers_pdf().unwrap()).concat());
    assert_eq!(sheets.len(), 3);
    for (sheet, name) in sheets.iter().zip(["Ada", "Zoë", "Ada (2)"]) {
        assert!(sheet.contains(name) && !sheet.contains("Answer"), "{sheet}");
        assert!(key.lines().any(|line| line == name), "{key}");
    }
    let numbers = objects(&book.to_records()).into_iter().map(|it| it["number"].to_string());
    assert_eq!(String::from_iter(numbers), "123123123");
    assert!(texts(build(class("2", 4, 1)).pdf())[1].contains("Sheet 2"));
}

#[test]
fn a_namesake_gets_a_number_that_no_other_pupil_has() {
    let records = objects(&build(class("['Ada', 'Ada', 'Ada (2)', 'Ada']", 4, 1)).to_records());
    let names = Vec::from_iter(records.iter().map(|record| record["pupil"].as_str().unwrap()));
    assert_eq!(names, ["Ada", "Ada (3)", "Ada (2)", "Ada (4)"]);
}

#[test]
fn a_long_name_takes_the_whole_line_and_a_longer_one_is_cut_with_a_warning() {
    let pupils = "['Isabella Fernandez', 'Maria Fernanda Rodriguez de la Cruz Hernandez']";
    let spec = format!("page = {{ paper = 'a5', large_print = true }}\n{}", class(pupils, 4, 1));
    let book = build(&spec);
    let (sheets, key) = (texts(book.pdf()), texts(book.answers_pdf().unwrap()).concat());
    // In the running head, and on its line.
    assert_eq!(sheets[0].matches("Isabella Fernandez").count(), 2, "{}", sheets[0]);
    let is_cut = |line: &str| line.starts_with("Maria Fernanda") && line.ends_with("...");
    assert!(sheets[1].lines().any(is_cut) && key.lines().any(is_cut), "{}{key}", sheets[1]);
    let plan = Plan::new(&Spec::parse(spec).unwrap(), &WORKERS).unwrap();
    let [warning] = plan.warnings() else { panic!("{:?}", plan.warnings()) };
    assert!(warning.cause().contains("Maria") && warning.cause().contains("cut short"));
}

#[test]
fn solutions_differ_while_the_size_has_enough() {
    let distinct = |spec: String, keys: &[&str]| {
        let records = objects(&build(spec).to_records());
        records
            .iter()
            .map(|it| format!("{:?}", keys.iter().map(|&key| &it[key]).collect::<Vec<_>>()))
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!(distinct(class("28", 4, 4), &["solution"]), 112);
    // A 3×3 has twelve solutions.
    assert_eq!(distinct(class("15", 3, 1), &["solution"]), 12);
    assert_eq!(distinct(class("15", 3, 1), &["cages", "givens"]), 15);
}

#[test]
fn a_class_that_cannot_work_is_refused() {
    for (pupils, phrase) in [
        ("0", "from 1 to 1000"),
        ("[]", "is empty"),
        ("['数']", "U+6570"),
        ("2\nhints = true", "`hints` does not go"),
        ("2\npage = { printer = 'kdp', paper = '6x9in' }", "are loose"),
        ("2\ncalendar.first = 2027-01-01", "`calendar` does not go"),
    ] {
        refused(&class(pupils, 4, 1), &[], phrase);
    }
    refused(&class("1000", 4, 21), &[], "20000 puzzles");
}

#[test]
fn a_worksheet_does_not_point_to_a_key_that_only_the_teacher_has() {
    let spec = format!(
        "seed = 1\npage.name_lines = true\nanswers.place = 'separate'\n{}",
        section("classic", "easy", 1)
    );
    assert!(!texts(build(spec).pdf())[0].contains("Answer"));
}
