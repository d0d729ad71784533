//! What users made and stored with each release. The fixtures are copies that never change.

use std::fmt::Write;
use std::fs;

use puzzlebook::{Book, Puzzle, Verdict};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::examples::{files, make};
use crate::support::{build_with, objects, section, without};

const RECORDS: &str = include_str!("../fixtures/second-release/stored/records.jsonl");
const LINKS: &str = include_str!("../fixtures/second-release/stored/play-links.txt");

/// A line for each spec in a folder: a digest of its puzzles, and what `more` says of it.
fn fingerprints(folder: &str, more: impl Fn(&str, &Book) -> String) -> String {
    let mut found = String::new();
    for path in files(folder, "toml") {
        let (book, mut digest) = (make(&path).unwrap(), Sha256::new());
        for record in objects(&book.to_records()) {
            digest.update(without(record, &["score", "techniques"]).to_string());
        }
        digest.finalize()[..8].iter().for_each(|byte| write!(found, "{byte:02x}").unwrap());
        let more = more(&fs::read_to_string(&path).unwrap(), &book);
        writeln!(found, " {}{more}", path.file_name().unwrap().display()).unwrap();
    }
    found
}

#[test]
fn those_of_the_second_give_the_same_puzzles_on_as_many_pages() {
    // Better hints may take more room.
    let pages = |spec: &str, book: &Book| match spec.contains("\nhints = true") {
        true => String::new(),
        false => format!(", {} pages", book.pages()),
    };
    let found = fingerprints("tests/fixtures/second-release", pages);
    assert_eq!(found, include_str!("../fixtures/second-release/fingerprints"), "{found}");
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
    let [stored, built_in, plain] =
        ["theme = 'theme.toml'\nwording.file = 'wording.toml'", "theme = 'elegant'", ""].map(
            |look| {
                let spec = format!("seed = 1\n{look}\n{}", section("kakuro", "easy", 2));
                build_with(&spec, &files).unwrap()
            },
        );
    assert_eq!(stored.warnings(), []);
    assert!(stored.pdf() == built_in.pdf() && stored.pdf() != plain.pdf());
}
