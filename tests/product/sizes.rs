//! Odd and oblong kakuros and sugurus, and small jigsaws.

use puzzlebook::{
    GradedPuzzle, GridSize, Level, Puzzle, Request, Seed, Variant, Verdict, generate,
};
use serde_json::{Value, json};

use crate::support::{Desk, build, objects, section, texts, without};

pub fn several(variant: Variant, size: &str, level: Level, count: u64) -> Vec<GradedPuzzle> {
    let request = Request::of_size(variant, size.parse().unwrap(), level).unwrap();
    (0..count).map(|index| generate(&request, &Seed::new("sizes"), index).unwrap()).collect()
}

pub fn median(puzzles: &[GradedPuzzle]) -> u32 {
    let mut scores = Vec::from_iter(puzzles.iter().map(GradedPuzzle::score));
    scores.sort_unstable();
    scores[scores.len() / 2]
}

fn graded(text: &str) -> Value {
    match text.parse::<Puzzle>().unwrap().grade() {
        Verdict::Unique(graded) => serde_json::from_str(&graded.to_record()).unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_grid_within_the_bounds_is_on_offer_and_no_other() {
    for (variant, columns, rows) in [(Variant::Kakuro, 16, 22), (Variant::Suguru, 10, 11)] {
        let all =
            (5..=columns).flat_map(|wide| (5..=rows).map(move |high| GridSize::new(wide, high)));
        assert!(variant.grid_sizes().eq(all), "{variant}");
    }
    assert!(Variant::Jigsaw.grid_sizes().eq((5..=9).map(GridSize::from)));
}

#[test]
fn a_grid_has_the_size_that_was_asked_for_and_reads_back_from_its_record() {
    for (variant, size, level, lines) in [
        (Variant::Kakuro, "5x22", Level::Expert, (5, 22)),
        (Variant::Kakuro, "16x5", Level::Hard, (16, 5)),
        (Variant::Kakuro, "16x22", Level::Medium, (16, 22)),
        (Variant::Kakuro, "7x9", Level::Beginner, (7, 9)),
        (Variant::Suguru, "9x11", Level::Hard, (9, 11)),
        (Variant::Suguru, "9x5", Level::Beginner, (9, 5)),
        (Variant::Jigsaw, "5", Level::Hard, (5, 5)),
    ] {
        let made = several(variant, size, level, 1).remove(0);
        let rows = made.to_puzzle().givens();
        assert_eq!(((rows[0].len(), rows.len()), made.level()), (lines, Some(level)));
        let record = made.to_record();
        assert_eq!(graded(&record), serde_json::from_str::<Value>(&record).unwrap());
    }
}

#[test]
fn the_levels_of_small_sugurus_and_jigsaws_are_well_apart() {
    let sugurus = ["5", "7", "5x9"].map(|size| (Variant::Suguru, size));
    for (variant, size) in sugurus.into_iter().chain(["5", "7"].map(|it| (Variant::Jigsaw, it))) {
        let [easy, medium, hard] =
            [Level::Easy, Level::Medium, Level::Hard].map(|it| several(variant, size, it, 40));
        for (below, own) in [(median(&easy), &medium), (median(&medium), &hard)] {
            assert!(10 * median(own) >= 13 * below, "{variant} {size}");
            assert!(own.iter().filter(|it| it.score() < below).count() <= 4, "{variant} {size}");
        }
    }
}

#[test]
fn what_a_grid_cannot_be_is_refused_with_what_it_can() {
    for (flags, offer) in [
        ("kakuro --size 5 --level hard", "beginner, easy or medium"),
        ("kakuro --size 5x6 --level expert", "beginner, easy or medium"),
        ("kakuro --size 12x23", "5 to 22 rows"),
        ("kakuro --size 17x12", "size 5 to 16"),
        ("suguru --size 9x5 --level expert", "medium or hard"),
        ("jigsaw --size 5 --level expert", "medium or hard"),
        ("jigsaw --size 5x7", "always square"),
    ] {
        Desk::new().run(&format!("generate {flags}")).fails(2, &[offer]);
    }
}

#[test]
fn a_book_has_the_levels_of_an_oblong_and_names_its_size() {
    let sized = |variant, size| format!("{}size = '{size}'\n", section(variant, "all", 1));
    let book = build(format!("seed = 1\n{}{}", sized("kakuro", "5x9"), sized("suguru", "9x5")));
    let records = objects(&book.to_records());
    let count = |variant: &str| records.iter().filter(|it| it["variant"] == variant).count();
    assert_eq!([count("kakuro"), count("suguru")], [4, 3]);
    let text = texts(book.pdf()).concat();
    assert!(text.contains("Kakuro 5×9") && text.contains("Suguru 9×5"), "{text}");
}

/// A kakuro of 33 squares a side: one of 8 with its clues, four times across and down, and a black edge.
fn giant() -> Value {
    let tile = several(Variant::Kakuro, "8", Level::Medium, 1)[0].to_record();
    let tile: Value = serde_json::from_str(&tile).unwrap();
    let rows = tile["givens"].as_array().unwrap().iter().filter_map(Value::as_str);
    let rows = rows.map(|row| row.repeat(4) + "#").cycle().take(32);
    let mut runs = Vec::new();
    for (down, right) in (0..16).map(|at| (at / 4 * 8, at % 4 * 8)) {
        for run in tile["runs"].as_array().unwrap() {
            let moved = |name: &Value| {
                let (row, column) = name.as_str().unwrap()[1..].split_once('c').unwrap();
                let [row, column] = [row, column].map(|it| it.parse::<usize>().unwrap());
                format!("r{}c{}", row + down, column + right)
            };
            let cells = Vec::from_iter(run["cells"].as_array().unwrap().iter().map(moved));
            runs.push(json!({ "cells": cells, "target": run["target"] }));
        }
    }
    let givens = Vec::from_iter(rows.chain(["#".repeat(33)]));
    json!({ "variant": "kakuro", "givens": givens, "runs": runs })
}

#[test]
fn a_kakuro_of_32_squares_a_side_is_graded_exported_and_reprinted() {
    let (desk, giant) = (Desk::new(), giant());
    let record = graded(&giant.to_string());
    assert_eq!((&record["level"], &record["size"]), (&json!("medium"), &json!(33)));
    desk.write("a.jsonl", giant.to_string())
        .run("export a.jsonl --format svg -o pictures")
        .succeeds();
    desk.write("b.toml", "page.paper = 'a3'\n[[section]]\nfile = 'a.jsonl'");
    desk.run("build b.toml -o b.pdf").succeeds();
    assert_eq!(without(objects(&desk.text("b.jsonl")).remove(0), &["number", "section"]), record);

    let wider = json!({ "variant": "kakuro", "givens": ["#".repeat(34)], "runs": [] });
    let refusal = wider.to_string().parse::<Puzzle>().unwrap_err().to_string();
    assert!(refusal.contains("from 3 to 33"), "{refusal}");
}

#[test]
fn a_small_odd_jigsaw_refuses_at_once_the_symmetries_that_no_grid_has() {
    let request = |size| Request::new(Variant::Jigsaw, size, Level::Easy).unwrap();
    let refusal = request(7).with_symmetry(puzzlebook::Symmetry::Mirror).unwrap_err().to_string();
    assert!(refusal.contains("of size 7") && refusal.contains("half-turn or none"), "{refusal}");
    assert!(request(9).with_symmetry(puzzlebook::Symmetry::Mirror).is_ok());
}
