//! JSON records: those of the first release, those of other programs, and malformed ones.

use std::collections::HashSet;

use puzzlebook::Puzzle;
use serde_json::{Value, json};

use crate::file_forms::{puzzles, read};
use crate::released_api::VARIANTS;
use crate::support::{FORMAT_1, WORKERS, objects, record, without};

#[test]
fn the_records_of_the_first_release_still_read_to_the_same_puzzles_and_solutions() {
    let file = read(FORMAT_1).unwrap();
    let variants: HashSet<_> = file.puzzles().iter().map(|(_, puzzle)| puzzle.variant()).collect();
    assert_eq!(variants, VARIANTS.map(|(variant, _)| variant).into());
    for (graded, stored) in file.prove(&WORKERS).unwrap().iter().zip(objects(FORMAT_1)) {
        let grade = ["level", "score", "techniques"];
        assert_eq!(
            without(objects(&graded.to_record()).remove(0), &grade),
            without(stored, &grade)
        );
    }
}

#[test]
fn records_may_be_bare_padded_indented_or_in_an_array() {
    let records = objects(FORMAT_1);
    let lines = |change: &dyn Fn(Value) -> String| {
        records.iter().cloned().map(change).collect::<Vec<_>>().join("\n")
    };
    for text in [
        lines(&|record| without(record, &["solution", "level", "score", "techniques"]).to_string()),
        lines(&|record| record.to_string().replacen('{', r#"{"author":{"name":"Your Name"},"#, 1)),
        lines(&|record| {
            record.to_string().replace(r#""size":9"#, r#""Size":"9""#).replace("r1c", "R1C")
        }),
        lines(&|record| format!("{record:#}\n# next\n")),
        format!("{:#}", Value::from(records.clone())),
    ] {
        assert!(puzzles(&text) == puzzles(FORMAT_1), "{text}");
    }
}

#[test]
fn a_puzzle_from_elsewhere_need_only_obey_its_rules() {
    let mut killer = record("killer");
    killer["givens"] = killer["solution"].clone();
    killer["givens"][0] = json!(".........");
    killer["cages"].as_array_mut().unwrap().truncate(3);
    let file = read(&killer.to_string()).unwrap();
    assert_eq!(json!(file.prove(&WORKERS).unwrap()[0].solution()), killer["solution"]);
}

#[test]
fn a_malformed_record_is_refused_with_its_line_and_cause() {
    let cage = |cells: &[&str], op: &str| json!([{"cells": cells, "op": op, "target": 5}]);
    let snake: Vec<String> = (1..=15).map(|at| format!("r{}c{}", 1 + at / 9, 1 + at % 9)).collect();
    let mut stripes = Vec::from_iter(('A'..='I').map(|letter| letter.to_string().repeat(9)));
    stripes.splice(..2, ["ABABABABA".into(), "BABABABAB".into()]);
    for (variant, key, value, cause) in [
        ("classic", "/format", json!(2), "format 2"),
        ("classic", "/variant", json!("clasic"), "unknown variant"),
        ("classic", "/size", json!(7), "no classic of size 7"),
        ("classic", "/givens", Value::Null, "`givens` is missing"),
        ("classic", "/givens/3", json!("1"), "row 4 of `givens` has 1 squares"),
        ("thermo", "/givens/0", json!("A........"), "r1c1 holds `A`"),
        ("samurai", "/givens/0", json!(".........5..........."), "off the board"),
        ("jigsaw", "/regions", json!(stripes), "region `A` is in pieces"),
        ("jigsaw", "/regions", json!(vec!["AAAAAAAAA"; 9]), "has 81 squares"),
        ("killer", "/variant", json!("classic"), "a classic has no `cages`"),
        ("killer", "/cages", cage(&[], "+"), "no squares"),
        ("killer", "/cages", cage(&["r1c1", "r1c1"], "+"), "r1c1 is twice"),
        ("killer", "/cages", cage(&["r1c1", "r1c3"], "+"), "in pieces"),
        ("killer", "/cages", cage(&["r1c1", "r1c2"], "*"), "not a sum"),
        ("killer", "/cages", cage(&["r0c1"], "+"), "off the board"),
        ("killer", "/cages", cage(&["a1"], "+"), "`cells` holds"),
        ("killer", "/cages/0/cells", json!(snake), "has 15 squares"),
        ("killer", "/cages/0/target", json!(-3), "`target` holds"),
        ("calcudoku", "/cages", cage(&["r1c1", "r1c2", "r1c3"], "-"), "wrong number of squares"),
        ("calcudoku", "/cages", cage(&["r1c1", "r1c2"], "="), "wrong number of squares"),
        ("thermo", "/thermos", json!([["r1c1", "r1c3"]]), "jumps from r1c1 to r1c3"),
        ("arrow", "/arrows", json!([["r1c1"]]), "only one square"),
        ("greater-than", "/less", json!([["r1c1", "r2c2"]]), "not two neighbours"),
        ("kropki", "/black", Value::Null, "`black` is missing"),
        ("battleship", "/fleet/rows", json!([1, 2]), "has 2 counts"),
        ("battleship", "/fleet/ships/0", json!({"length": 1}), "not the standard fleet"),
        (
            "battleship",
            "/fleet/ships/0",
            json!({"length": 4, "digits": "120"}),
            "has the digits `120`",
        ),
    ] {
        let mut record = record(variant);
        *record.pointer_mut(key).unwrap() = value;
        let error = format!("\n{record}").parse::<Puzzle>().unwrap_err();
        let fault = &error.faults()[0];
        assert!(
            fault.cause().contains(cause) && fault.line() == Some(2),
            "{variant} {key}: {fault}"
        );
    }
}

#[test]
fn a_record_that_is_cut_short_does_not_hide_those_after_it() {
    let whole = record("killer").to_string();
    let text = format!("{}\n{whole}\n{}\n{}", &whole[..50], whole.replace('"', "”"), &whole[..300]);
    let error = read(&text).unwrap_err();
    let faults: Vec<_> =
        error.faults().iter().map(|fault| (fault.line().unwrap(), fault.cause())).collect();
    let cut = "this record is cut short";
    assert_eq!(faults, [(1, cut), (3, "this record has curly quotes"), (4, cut)]);
}
