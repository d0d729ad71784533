//! A sheet for each pupil of a class.

use std::collections::BTreeSet;

use puzzlebook::{Plan, Spec};

use crate::support::{WORKERS, build, build_with, objects, refused, section, texts, utf16};

fn class(pupils: &str, size: u8, count: usize) -> String {
    format!("seed = 1\npupils = {pupils}\n{}size = {size}\n", section("calcudoku", "easy", count))
}

fn names(pupils: &str, file: &str, bytes: &[u8]) -> Vec<String> {
    let book = build_with(&class(pupils, 4, 1), &[(file, bytes)]).unwrap();
    objects(&book.to_records())
        .iter()
        .map(|record| record["pupil"].as_str().unwrap().into())
        .collect()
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
    let names = names("['Ada', 'Ada', 'Ada (2)', 'Ada']", "unused.txt", b"");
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
fn names_come_as_people_keep_them() {
    let whole = ["Ada Okafor", "Zoë Li"];
    for (file, text) in [
        ("a.txt", "Ada Okafor\r\n\r\n  Zoe\u{308}\u{A0}Li  "),
        ("a.txt", "Name\nAda Okafor\nZoë Li"),
        ("a.csv", "\u{FEFF}No.,Pupil,Year\n1,Ada Okafor,4\n2,\"Zoë Li\",4\n,,\n"),
        ("a.csv", "sep=;\nSurname;First name\nOkafor;Ada\nLi;Zoë"),
        ("a.csv", "Name;Vorname\nOkafor;Ada\nLi;Zoë"),
        ("a.csv", "Name,First name\nAda Okafor,Ada\nZoë Li,Zoë"),
        ("a.csv", "Class list 3B,,\nStudent,Pupil's name,Year\nS1001,Ada Okafor,4\nS1002,Zoë Li,4"),
        ("a.csv", "Name,Surname,Class\nAda,Okafor,3B\nZoë,Li,3B"),
        ("a.csv", "Legal Surname,Legal Forename,Parent name\nOkafor,Ada,Bo\nLi,Zoë,Mei"),
        ("a.txt", "Class 3B\nNom de l’élève\nAda Okafor\nZoë Li"),
        ("a.tsv", "1\tAda Okafor\n2\tZoë Li"),
    ] {
        assert_eq!(names(&format!("'{file}'"), file, text.as_bytes()), whole, "{text}");
    }
    assert_eq!(
        names("'a.txt'", "a.txt", &utf16("Okafor, Ada\nLi, Zoë")),
        ["Okafor, Ada", "Li, Zoë"]
    );
    assert_eq!(
        names("{ file = 'a.csv', column = 'known as' }", "a.csv", b"Name,Known as\nAdaeze,Ada"),
        ["Ada"]
    );
}

#[test]
fn a_class_that_is_unclear_or_cannot_work_is_refused() {
    for (text, phrase) in [
        ("Ada,Red\nBen,Blue", "several columns"),
        ("Ada,Smith\nBen,Jones", "if it has no headings, add a first line"),
        ("Name,Year\nAda,4\n,5", "line 3"),
        ("Name\n", "no names"),
        ("Name\nAda\nTotal: 1", "line 3"),
        ("Child name,Pupil name\nAda,Bo", "`column` can be Child name or Pupil name"),
    ] {
        refused(&class("'a.csv'", 4, 1), &[("a.csv", text.as_bytes())], phrase);
    }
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
