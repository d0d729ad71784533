//! What users made and stored with each release. The fixtures are copies that never change.

use std::fs;
use std::path::PathBuf;

use puzzlebook::{Puzzle, Spec, Verdict};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::examples::{files, make};
use crate::support::{Desk, build_with, objects, repository, section, without};

/// The folder of each release since the first, and the number of records that it stores.
const LATER: [(&str, usize); 2] =
    [("tests/fixtures/second-release", 22), ("tests/fixtures/third-release", 19)];

fn text(folder: &str, name: &str) -> String {
    fs::read_to_string(repository(folder).join(name)).unwrap()
}

fn digest(records: &str) -> String {
    let mut digest = Sha256::new();
    for record in objects(records) {
        digest.update(without(record, &["score", "techniques"]).to_string());
    }
    digest.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each spec of a folder, with the digest of the puzzles that it had.
fn fingerprints(folder: &str) -> Vec<(PathBuf, String)> {
    let stored = text(folder, "fingerprints");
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
fn those_of_later_releases_give_the_same_puzzles_or_name_the_step_to_take() {
    for (path, stored) in LATER.into_iter().flat_map(|(folder, _)| fingerprints(folder)) {
        // It alone has kinds whose recipes have changed since.
        if path.ends_with("second-release/sampler.toml") {
            let refusal = make(&path).expect_err("a recipe has changed").to_string();
            assert!(refusal.contains("better recipe than in edition 2"), "{refusal}");
            assert!(refusal.contains("puzzlebook keep"), "{refusal}");
        } else {
            assert_eq!(digest(&make(&path).unwrap().to_records()), stored, "{path:?}");
        }
    }
}

#[test]
fn their_records_and_play_links_are_read_whole() {
    for (folder, count) in LATER {
        let records = text(folder, "stored/records.jsonl");
        let links = text(folder, "stored/play-links.txt");
        assert_eq!((records.lines().count(), links.lines().count()), (count, count));
        for (record, link) in records.lines().zip(links.lines()) {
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
}

#[test]
fn a_book_that_the_third_kept_has_its_puzzles_in_their_order_with_their_levels_and_scores() {
    let folder = "tests/fixtures/third-release/kept";
    let book = make(&repository(folder).join("book.toml")).unwrap();
    let [built, kept] = [book.to_records(), text(folder, "book-puzzles.jsonl")].map(|records| {
        let unprinted = ["replaced", "spec_section", "techniques"];
        Vec::from_iter(objects(&records).into_iter().map(|record| without(record, &unprinted)))
    });
    assert_eq!((book.kept_count(), built), (9, kept));
}

/// It is kept, and has a theme, a logo, a class list with groups, a list of words and a shape.
#[test]
fn a_project_that_the_third_saved_is_built_with_all_of_its_files() {
    let desk = Desk::new();
    desk.write("a.zip", include_bytes!("../fixtures/third-release/stored/project.zip"));
    let told = desk.run("build a.zip -o a.pdf").succeeds().err;
    assert!(!told.contains("warning"), "{told}");
    assert_eq!(digest(&desk.text("a.jsonl")), "06c1617700b3342b");
}

#[test]
fn the_theme_and_wording_files_of_the_second_give_the_book_that_they_stood_for() {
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
