//! `puzzlebook grade`.

use puzzlebook::Puzzle;
use serde_json::{Value, json};

use crate::support::{Desk, FORMAT_1, LINE, SOLUTION, objects, record};

fn grade(input: &str) -> (i32, Vec<Value>) {
    let run = Desk::new().feed(&["grade", "-", "--json"], input);
    (run.status, objects(&run.out))
}

fn with(variant: &str, changes: Value) -> String {
    let mut record = record(variant);
    record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    record.to_string()
}

#[test]
fn every_puzzle_gets_an_object_in_input_order_and_an_unsound_one_fails_the_run() {
    let (status, reports) =
        grade(&format!("# three\n{}\n\n{LINE}\n8{}\n", ".".repeat(81), &LINE[1..]));
    assert_eq!(status, 1);
    let verdicts: Vec<_> =
        reports.iter().map(|report| json!([report["line"], report["solutions"]])).collect();
    assert_eq!(verdicts, [json!([2, "many"]), json!([4, "one"]), json!([5, "none"])]);
    assert_eq!(reports[1]["level"], "easy");
    assert_eq!(reports[1]["solution"][0], SOLUTION[..9]);
    assert!(reports[1]["score"].is_u64() && reports[1]["techniques"]["hidden-single"].is_u64());
    for key in ["level", "score", "solution"] {
        assert_eq!(reports[0].get(key), Some(&Value::Null));
    }
}

#[test]
fn a_contradiction_that_counting_finds_is_named() {
    let empty = vec!["........."; 9];
    let mut fives = empty.clone();
    (fives[0], fives[8]) = ("5........", "5........");
    let cage = |cells: [&str; 2], target: u32| json!({"cells": cells, "op": "+", "target": target});
    let six_rings: Vec<_> = (1..=6).map(|column| format!("r1c{column}")).collect();
    let mut fleet = record("battleship")["fleet"].clone();
    fleet["rows"] = json!(vec![9; 9]);
    for (puzzle, named) in [
        (with("classic", json!({"size": 9, "givens": fives})), "column 1"),
        (with("odd-even", json!({"givens": empty, "odd": six_rings, "even": []})), "row 1"),
        (
            with(
                "killer",
                json!({"cages": [cage(["r1c1", "r1c2"], 3), cage(["r1c2", "r1c3"], 4)]}),
            ),
            "r1c2",
        ),
        (with("killer", json!({"cages": [cage(["r1c1", "r1c2"], 18)]})), "r1c1"),
        (with("battleship", json!({"fleet": fleet})), "row"),
    ] {
        let (status, reports) = grade(&puzzle);
        assert_eq!((status, &reports[0]["solutions"]), (1, &json!("none")), "{puzzle}");
        assert!(reports[0]["reason"].as_str().unwrap().contains(named), "{}", reports[0]);
    }
}

#[test]
fn clues_that_contradict_each_other_leave_no_solution() {
    let (there, back) = (["r1c1", "r1c2"], ["r1c2", "r1c1"]);
    let ten: Vec<_> = (1..=9).map(|column| format!("r1c{column}")).chain(["r2c9".into()]).collect();
    let empty = vec!["........."; 9];
    for puzzle in [
        with("greater-than", json!({"givens": empty, "less": [there, back]})),
        with("kropki", json!({"givens": empty, "white": [there], "black": [back]})),
        with("odd-even", json!({"givens": empty, "odd": ["r5c5"], "even": ["r5c5"]})),
        with("thermo", json!({"givens": empty, "thermos": [ten]})),
        with("arrow", json!({"givens": empty, "arrows": [ten]})),
    ] {
        assert_eq!(grade(&puzzle).1[0]["solutions"], "none", "{puzzle}");
    }
}

#[test]
fn a_stated_solution_and_grade_are_not_trusted() {
    let lies = json!({"solution": vec!["111111111"; 9], "level": "fiendish", "score": -1, "techniques": 0});
    assert_eq!(grade(&with("thermo", lies)), grade(&record("thermo").to_string()));
    assert_eq!(grade(&with("thermo", json!({"thermos": []}))).1[0]["solutions"], "many");
}

#[test]
fn every_variant_is_explained_square_by_square() {
    let run = Desk::new().feed(&["grade", "-", "--json", "--explain"], FORMAT_1).succeeds();
    for (report, record) in objects(&run.out).iter().zip(objects(FORMAT_1)) {
        let empty_squares = record["givens"].to_string().matches('.').count();
        assert!(
            report["steps"].as_array().unwrap().len() >= empty_squares,
            "{}",
            record["variant"]
        );
    }
    let text = Desk::new().feed(&["grade", "-", "--explain"], LINE).succeeds().out;
    assert!(text.contains("\n   1. ") && text.contains(&SOLUTION[72..]), "{text}");
}

#[test]
fn a_file_that_cannot_be_read_is_bad_input() {
    let desk = Desk::new();
    desk.write("a.sdm", format!("{LINE}\n{}\n{LINE}\n{LINE}7\n", &LINE[1..]));
    let run = desk.run("grade a.sdm").fails(2, &["a.sdm:2", "80 squares", "a.sdm:4", "82 squares"]);
    assert_eq!(run.out, "");
    desk.write("empty.txt", "# nothing\n").run("grade empty.txt").fails(2, &["no puzzles"]);
}

#[test]
fn a_lone_square_may_have_a_clue_each_way_and_a_given_must_fit_its_region() {
    let grade = |record: serde_json::Value| record.to_string().parse::<Puzzle>().unwrap().grade();
    let runs = [
        ("r2c2 r2c3", 3),
        ("r3c2 r3c3", 4),
        ("r2c2 r3c2", 4),
        ("r2c3 r3c3", 3),
        ("r2c5", 6),
        ("r2c5", 6),
    ];
    let runs = runs.map(
        |(cells, target)| json!({ "cells": Vec::from_iter(cells.split(' ')), "target": target }),
    );
    let kakuro =
        json!({ "variant": "kakuro", "givens": ["#####", "#..#.", "#..##"], "runs": runs });
    assert!(matches!(grade(kakuro), puzzlebook::Verdict::Unique(_)));

    let suguru =
        json!({ "variant": "suguru", "givens": ["3..", "..."], "regions": ["ABB", "ABB"] });
    let told = grade(suguru).to_string();
    assert!(
        told.ends_with("the region with r1c1 goes only up to 2, but r1c1 holds more"),
        "{told}"
    );
    assert!("consecutive+non-consecutive".parse::<puzzlebook::Variant>().is_err());
}

#[test]
fn two_marks_on_a_border_are_a_contradiction_only_if_no_digits_obey_both() {
    let read = |variant: &str, [first, second]: [&str; 2]| {
        let (givens, pair) = (["........."; 9], [["r1c1", "r1c2"]]);
        let record = json!({ "variant": variant, "givens": givens, first: pair, second: pair });
        record.to_string().parse::<Puzzle>()
    };
    let error = read("kropki-partial", ["white", "black"]).unwrap_err();
    let cause = "the border of r1c1 and r1c2 has both a white dot and a black dot";
    assert_eq!(error.faults()[0].cause(), cause);
    for (variant, keys) in [("kropki", ["white", "black"]), ("xv-partial", ["x", "v"])] {
        let verdict = read(variant, keys).unwrap().grade().to_string();
        assert!(verdict.ends_with("two marks stand between r1c1 and r1c2"), "{verdict}");
    }
}

#[test]
fn steps_and_verdicts_in_another_language_have_no_english() {
    let desk = Desk::new();
    let binary = desk.run("generate binary --level expert --size 8 --seed 1").succeeds().out;
    let unsound = [with("classic", json!({"size": 4, "givens": ["11..", "....", "....", "...."]}))];
    let input = format!("{FORMAT_1}{binary}{}\n{}\n", unsound[0], ".".repeat(81));
    for language in ["de", "es", "fr"] {
        let run = desk.feed(&["grade", "-", "--explain", "--language", language], &*input);
        let told = format!("{} {}", run.out, run.err).to_lowercase();
        let english = "the and of is row column write square with only must keep strike easy hard";
        let mut words = told.split(|sign: char| !sign.is_alphabetic());
        assert_eq!(words.find(|word| english.split(' ').any(|it| it == *word)), None, "{language}");
        assert!(run.out.lines().count() > 1000 && !told.contains(['{', '}']));
    }
}
