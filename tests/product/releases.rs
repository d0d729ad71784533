//! What users made and stored with each release. The fixtures are copies that never change.

use std::fs;
use std::path::PathBuf;

use puzzlebook::{Puzzle, Spec, Verdict};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::examples::{files, make};
use crate::support::{Desk, build_with, objects, repository, section, without};

const RECORDS: &str = include_str!("../fixtures/second-release/stored/records.jsonl");
const LINKS: &str = include_str!("../fixtures/second-release/stored/play-links.txt");

fn digest(records: &str) -> String {
    let mut digest = Sha256::new();
    for record in objects(records) {
        digest.update(without(record, &["score", "techniques"]).to_string());
    }
    digest.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each spec of a folder, with the digest of the puzzles that it had.
fn fingerprints(folder: &str) -> Vec<(PathBuf, String)> {
    let stored = fs::read_to_string(repository(folder).join("fingerprints")).unwrap();
    let specs = files(folder, "toml");
    assert_eq!(specs.len(), stored.lines().count());
    specs.into_iter().zip(stored.lines().map(|line| line[..16].into())).collect()
}

#[test]
fn the_specs_of_the_first_release_open_and_print_their_books_again_once_they_are_kept() {
    let mut kept = 0;
    for (path, stored) in fingerprints("tests/fixtures/specs") {
        make(&path).unwrap();
        let built =
            path.with_file_name("built").join(path.file_name().unwrap()).with_extension("jsonl");
        if !Spec::open(&path).unwrap().is_daily() {
            let desk = Desk::new();
            desk.write("my-puzzles.txt", include_bytes!("../fixtures/specs/my-puzzles.txt"));
            desk.write("a.toml", fs::read(&path).unwrap())
                .write("output/a.jsonl", fs::read(built).unwrap());
            desk.run("keep a.toml").succeeds();
            desk.run("build a.toml -o a.pdf").succeeds();
            assert_eq!(digest(&desk.text("a.jsonl")), stored, "{path:?}");
            kept += 1;
        }
    }
    assert_eq!(kept, 8);
}

#[test]
fn those_of_the_second_give_the_same_puzzles_or_name_the_step_to_take() {
    for (path, stored) in fingerprints("tests/fixtures/second-release") {
        // It alone has kinds whose recipes have changed since.
        if path.ends_with("sampler.toml") {
            let refusal = make(&path).expect_err("a recipe has changed").to_string();
            assert!(refusal.contains("better recipe than in edition 2"), "{refusal}");
            assert!(refusal.contains("puzzlebook keep"), "{refusal}");
        } else {
            assert_eq!(digest(&make(&path).unwrap().to_records()), stored, "{path:?}");
        }
    }
}

#[test]
fn its_records_and_play_links_are_read_whole() {
    assert_eq!((RECORDS.lines().count(), LINKS.lines().count()), (22, 22));
    for (record, link) in RECORDS.lines().zip(LINKS.lines()) {
        let stored: Value = serde_json::from_str(record).unwrap();
        let [graded, linked] =
            [record, link].map(|text| match text.parse::<Puzzle>().unwrap().grade() {
                Verdict::Unique(graded) => {
                    serde_json::from_str::<Value>(&graded.to_record()).unwrap()
                }
                other => panic!("{other:?}: {text}"),
            });
        assert_eq!(graded, stored);
        let rated = ["edition", "beginner", "level", "score", "techniques"];
        assert_eq!(without(linked, &rated), without(stored, &rated));
    }
}

#[test]
fn its_theme_and_wording_files_give_the_book_that_they_stood_for() {
    let files: [(&str, &[u8]); 2] = [
        ("theme.toml", include_bytes!("../fixtures/second-release/stored/theme.toml")),
        ("wording.toml", include_bytes!("../fixtures/second-release/stored/wording.toml")),
    ];
    // Its themes had no panels of their own.
    let elegant =
        "theme = 'elegant'\nstyle.panel = { sidebars = false, centred = false, notes = 'lines' }";
    let [stored, built_in, plain] =
        ["theme = 'theme.toml'\nwording.file = 'wording.toml'", elegant, ""].map(|look| {
            let spec = format!("seed = 1\n{look}\n{}", section("kakuro", "easy", 2));
            build_with(&spec, &files).unwrap()
        });
    assert_eq!(stored.warnings(), []);
    assert!(stored.pdf() == built_in.pdf() && stored.pdf() != plain.pdf());
}
