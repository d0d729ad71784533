//! Whatever looks like part of a puzzle is read or refused by line, and what is dropped is told.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzlebook::{MemoryStorage, Plan, Puzzle, PuzzleFile, Spec, Storage, Variant};
use serde_json::{Value, json};

use crate::puzzle_files::rows;
use crate::support::{Desk, LINE, SOLUTION, WORKERS, record, repository};

pub const OTHER: &str =
    "...7...24...2.37.87..94..6.29...6..3.813.247.6..4...59.1..59..79.61.4...35...7...";
/// Its middle row is empty.
pub const HOLLOW: &str =
    "5.71..3981..72.5.63.6598.........15...........69.........4192.59.4.85..7285..74.9";
pub const SMALL: &str = ".4.31.2..1.23.4.";

pub fn read(text: &str) -> Result<PuzzleFile, puzzlebook::Error> {
    PuzzleFile::read("file", text.as_bytes(), Variant::Classic)
}

#[track_caller]
pub fn puzzles(text: &str) -> Vec<Puzzle> {
    let file = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    file.puzzles().iter().map(|(_, puzzle)| puzzle.clone()).collect()
}

pub fn lines_of(file: &PuzzleFile) -> Vec<String> {
    file.puzzles().iter().map(|(_, puzzle)| puzzle.to_line().unwrap()).collect()
}

#[track_caller]
pub fn holds(text: &str, puzzles: &[&str]) {
    let file = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(lines_of(&file), puzzles, "{text}");
    assert_eq!(file.warnings(), [], "{text}");
}

#[track_caller]
pub fn refuses(text: &str, line: usize, cause: &str) {
    let Err(error) = read(text) else { panic!("this was read:\n{text}") };
    let fault = &error.faults()[0];
    assert!(fault.line() == Some(line) && fault.cause().contains(cause), "{fault}\n{text}");
}

pub fn drawn(line: &str) -> String {
    rows(line, "", "").join("\n")
}

fn cells(line: &str) -> Vec<String> {
    rows(line, ",", ",").iter().map(|row| row.replace('.', "")).collect()
}

fn beside(left: &[String], gap: &str, right: &[String]) -> String {
    left.iter().zip(right).map(|(left, right)| format!("{left}{gap}{right}\n")).collect()
}

pub fn numbers(line: &str) -> Vec<Vec<u32>> {
    let row = |row: &String| row.chars().map(|c| c.to_digit(10).unwrap_or(0)).collect();
    rows(line, "", "").iter().map(row).collect()
}

#[test]
fn each_sample_file_gives_its_answers_or_its_refusal() {
    let expected: Value = serde_json::from_str(include_str!("../inputs/expected.json")).unwrap();
    let expected = expected.as_object().unwrap();
    assert_eq!(expected.len() + 1, repository("tests/inputs").read_dir().unwrap().count());
    for (name, expected) in expected {
        let rules = expected["variant"].as_str().unwrap_or("classic").parse().unwrap();
        match PuzzleFile::open(repository("tests/inputs").join(name), rules) {
            Ok(file) => {
                let proved = file.prove(&WORKERS).unwrap();
                let rows: Vec<_> =
                    proved.iter().map(|graded| graded.solution().remove(0)).collect();
                assert_eq!(json!(rows), expected["first_rows"], "{name}");
            }
            Err(error) => {
                let (fault, word) = (&error.faults()[0], expected["refused_naming"].as_str());
                assert!(word.is_some_and(|word| fault.cause().contains(word)), "{fault}");
                assert_eq!(json!(fault.line()), *expected.get("line").unwrap_or(&json!(1)));
            }
        }
    }
}

#[test]
fn every_puzzle_on_a_line_is_read() {
    holds(&format!("Puzzle #3: {LINE} {SOLUTION};{OTHER} {SMALL}"), &[LINE, OTHER, SMALL]);
    holds(&format!("puzzle,solution,spare\n{LINE},{SOLUTION},{OTHER}"), &[LINE, OTHER]);
    holds(&format!("0000000000000012 550e8400-e29b-41d4-a716-446655440000 {LINE}"), &[LINE]);
    refuses(&format!("{LINE} {}", &OTHER[1..]), 1, "80 squares");
    refuses(&format!("{LINE} {}", SMALL.replace('.', "o")), 1, "`o` is neither");
    refuses(&json!([LINE, OTHER.replace('.', " ")]).to_string(), 1, "` ` is neither");
    refuses(&format!("id7,{},2.5\n{LINE}", OTHER.replace('.', " ")), 1, "` ` is neither");
    refuses(&format!("8.01901E+79,{SOLUTION}"), 1, "rounded");
    refuses(&format!("id,puzzle\n1,{}", &LINE.replace('.', "0")[1..]), 2, "zeros");
}

#[test]
fn grids_may_stand_side_by_side_but_wrapped_lines_are_not_taken_for_them() {
    holds(&beside(&rows(LINE, " ", " | "), "    ", &rows(OTHER, " ", " | ")), &[LINE, OTHER]);
    holds(&beside(&cells(LINE), ",,", &cells(HOLLOW)), &[LINE, HOLLOW]);
    let wrapped = format!("{}\n{}\n{}\n", &LINE[..27], &LINE[27..54], &LINE[54..]);
    refuses(&wrapped.repeat(3), 1, "no whole grids");
}

#[test]
fn a_sheet_is_read_only_if_its_grids_can_lie_in_just_one_way() {
    let (sheet, empty) = (cells(HOLLOW).join("\n"), ",,,,,,,,");
    holds(&format!("One{empty}\n{empty}\n{sheet}\n{empty}\n{sheet}\n{empty}"), &[HOLLOW, HOLLOW]);
    holds(&format!(",{empty}\n,{}", sheet.replace('\n', "\n,")), &[HOLLOW]);
    refuses(&format!("{empty}\n{}\n{empty}", cells(LINE)[1..].join("\n")), 2, "first or its last");
    refuses(&sheet.replace("9,,4", "9,NaN,4"), 8, "`NaN`");
    refuses(&format!("1,2,3,4,5,6,7,8,8\n{sheet}"), 1, "no whole grids");
}

#[test]
fn a_grids_columns_and_rows_may_have_labels() {
    let sheet = cells(HOLLOW).join("\n");
    holds(&format!("1,2,3,4,5,6,7,8,9\n{sheet}\nA,B,C,D,E,F,G,H,I\n{sheet}"), &[HOLLOW, HOLLOW]);
    let labels = Vec::from_iter("ABCDEFGHJ".chars().map(String::from));
    holds(&format!(",1,2,3,4,5,6,7,8,9\n{}", beside(&labels, ",", &cells(LINE))), &[LINE]);
    let spaced = beside(&labels, " | ", &rows(LINE, " ", " | "));
    holds(&format!("    1 2 3   4 5 6   7 8 9\n  +-------+\n{spaced}"), &[LINE]);
    let counted = format!("123456789{}", ".".repeat(72));
    holds(
        &format!("{}\n\n{}", rows(&counted, " ", " ").join("\n"), rows(LINE, " ", " ").join("\n")),
        &[&counted, LINE],
    );
}

#[test]
fn json_arrays_may_hold_lines_rows_or_objects_and_be_of_any_length() {
    for array in [
        json!([LINE, OTHER]),
        json!([numbers(LINE), numbers(OTHER).concat()]),
        json!([rows(LINE, "", ""), [2, OTHER, "hard"]]),
        json!([{"id": 1, "puzzle": LINE, "solution": SOLUTION}, {"board": numbers(OTHER)}]),
    ] {
        holds(&array.to_string(), &[LINE, OTHER]);
        holds(&format!("{array:#}"), &[LINE, OTHER]);
    }
    let small = json!({"variant": "classic", "givens": SMALL});
    holds(&json!(vec![small; 3000]).to_string(), &[SMALL; 3000]);
    holds(&json!(vec![SMALL; 5000]).to_string(), &[SMALL; 5000]);
    refuses(&json!([numbers(LINE), numbers(OTHER)[1..]]).to_string(), 1, "not a whole grid");
    refuses(&json!({"puzzle": LINE, "cages": [1]}).to_string(), 1, "`cages`");
    refuses(&format!("{}\n{LINE}", &record("killer").to_string()[1..]), 1, "record");
}

#[test]
fn xml_has_its_puzzles_in_attributes_or_text() {
    holds(
        &format!("<p>Sudoku 12<pre>\n{}\n</pre><a data='{OTHER}'/></p>", drawn(LINE)),
        &[LINE, OTHER],
    );
    holds(&format!("<a><!-- {OTHER} --><b>{LINE}</b><solution>{SOLUTION}</solution></a>"), &[LINE]);
    refuses(&format!("<a>\n<b c='{LINE}'/>\n<b c='{}'/></a>", &LINE[..20]), 3, "20 figures");
    refuses(&format!("<?xml version='1.0'?>\n<a><b c='{LINE}'/>"), 2, "cut short");
    refuses(&format!("<a><b c='{LINE}'/>\n<cage sum='3'/></a>"), 2, "<cage>");
}

#[test]
fn a_stray_empty_line_does_not_part_a_grid() {
    let grid = drawn(LINE);
    holds(&format!("{}\n{}\n\n{grid}", &grid[..20], &grid[20..]), &[LINE, LINE]);
}

#[test]
fn a_title_may_have_figures() {
    for title in ["2026", "01/03/2026", "© 2001–2026, ISBN 978-0-306-40615-7", "--- No. 12 ---"]
    {
        let grid = drawn(&LINE.replace('.', "0"));
        holds(&format!("{title}\n{grid}\n{title}\n{grid}"), &[LINE, LINE]);
    }
    holds("No. 1\n,4,,3\n1,,2,\n,1,,2\n3,,4,\nv2.1\n.4.3\n1.2.\n.1.2\n3.4.", &[SMALL, SMALL]);
    holds(&format!("Puzzle 1\n{LINE}\nPuzzle 2\n{OTHER}"), &[LINE, OTHER]);
}

#[test]
fn a_grid_in_unknown_symbols_is_never_taken_for_a_title() {
    let lettered = OTHER.replace(['1', '2', '3'], "k").replace(['4', '5', '6'], "m");
    let labelled =
        rows(OTHER, " ", " ").into_iter().zip(1..).map(|(row, n)| format!("Row {n}: {row}\n"));
    for grid in [
        drawn(&OTHER.replace('.', "o")),
        drawn(&OTHER.replace('.', "~")),
        drawn(&OTHER.replace('.', " ")),
        drawn(&lettered),
        lettered,
        labelled.collect(),
        rows(OTHER, " ", " ").join(" ") + " easy",
    ] {
        let error = read(&format!("{grid}\n\n{LINE}")).unwrap_err();
        assert!(error.faults()[0].line() <= Some(grid.lines().count()), "{error}");
    }
}

#[test]
fn what_is_dropped_is_told_once_with_its_first_line() {
    for (text, line, cause) in [
        (format!("{OTHER}\n{LINE} 211 311\n:0100:3:{LINE}:211::"), 2, "in 1 more"),
        (include_str!("../inputs/pencil-marks.txt").into(), 1, "pencil marks"),
        (format!("{}\n[State]\n{}", drawn(LINE), drawn(SOLUTION)), 10, "game in progress"),
        (include_str!("../inputs/sixteen-in-0-to-f.txt").into(), 1, "start at 0"),
    ] {
        let file = read(&text).unwrap();
        let [warning] = file.warnings() else { panic!("{:?}\n{text}", file.warnings()) };
        assert!(warning.line() == Some(line) && warning.cause().contains(cause), "{warning}");
    }
}

#[test]
fn each_command_prints_the_warnings_of_its_files() {
    let desk = Desk::new();
    desk.write("a.txt", format!("{LINE} 211 311")).write("a.toml", "[[section]]\nfile = \"a.txt\"");
    for command in ["grade a.txt", "export a.txt --format svg -o .", "check a.toml", "build a.toml"]
    {
        let told = desk.run(&format!("{command} --quiet")).succeeds().err;
        assert!(told.starts_with("warning: pencil marks") && told.contains("a.txt:1"), "{told}");
    }
}

#[test]
fn a_variant_beside_records_of_another_is_refused() {
    let desk = Desk::new();
    desk.write("a.txt", format!("{LINE}\n{}", record("killer")));
    let check = |keys: &str| {
        desk.write("a.toml", format!("[[section]]\nfile = \"a.txt\"\n{keys}"));
        desk.run("check a.toml")
    };
    check("variant = \"classic\"").fails(2, &["line 2 of this file is killer", "a.toml:3"]);
    assert_eq!(check("").succeeds().err, "");
    assert_eq!(check("variant = \"classic\"\ncount = 1").succeeds().err, "");
}

#[test]
fn a_file_is_read_once_however_often_a_spec_names_it() {
    struct Counting(MemoryStorage, Arc<AtomicUsize>);
    impl Storage for Counting {
        fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
            self.1.fetch_add(1, Ordering::Relaxed);
            self.0.open(path)
        }
        fn find(&self, path: &Path) -> io::Result<()> {
            self.0.find(path)
        }
    }
    let part = |first| format!("[[section]]\nfile = \"a.txt\"\nfirst = {first}\ncount = 1\n");
    let spec = format!("exclude = [\"b.txt\", \"b.txt\"]\n{}{}", part(1), part(2));
    let files = MemoryStorage::default().with_file("a.toml", spec).with_file("b.txt", HOLLOW);
    let opened = Arc::new(AtomicUsize::new(0));
    let files = Counting(files.with_file("a.txt", format!("{LINE}\n{OTHER}")), opened.clone());
    Plan::new(&Spec::open_in(files, "a.toml").unwrap(), &WORKERS).unwrap();
    assert_eq!(opened.load(Ordering::Relaxed), 3);
}

#[test]
fn the_givens_of_every_rule_without_clues_read_back_as_rows_and_as_a_line() {
    for name in
        ["twin", "butterfly", "sohei", "windmill", "samurai", "anti-king", "non-consecutive"]
    {
        let desk = crate::support::Desk::new();
        let made = desk.run(&format!("generate {name} --level easy --seed 1")).succeeds().out;
        let made = crate::support::objects(&made).remove(0);
        let rows = made["givens"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        for joint in ["\n", ""] {
            let text = Vec::from_iter(rows.clone()).join(joint);
            let graded =
                desk.feed(&["grade", "-", "--json", "--variant", name], text).succeeds().out;
            assert_eq!(crate::support::objects(&graded)[0]["solution"], made["solution"], "{name}");
        }
    }
}
