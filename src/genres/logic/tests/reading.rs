//! What is said of records that are faulty or unsound, and of a player's mistakes.

use serde_json::json;

use super::*;
use crate::genres::logic::{NO, YES};
use crate::puzzle::{Square, Unsound};

#[test]
fn a_record_that_is_not_understood_is_refused() {
    let (blank, none) = (["...", "...", "..."], [0; 3]);
    for (variant, mut record, cause) in [
        ("binary", json!({ "givens": blank }), "3 rows of 3"),
        ("binary", json!({ "givens": vec![".".repeat(26); 26] }), "26 rows"),
        ("binary", json!({ "givens": ["2...", "....", "....", "...."] }), "holds `2`"),
        ("binary", json!({ "givens": vec!["...."; 4], "size": 6 }), "has 4 squares"),
        ("binary", json!({ "givens": vec!["...."; 4], "distinct_lines": "no" }), "holds"),
        ("star-battle", json!({ "regions": ["AAB", "AAB", "AAB"], "stars": 1 }), "2 regions"),
        (
            "star-battle",
            json!({ "regions": ["ABA", "BBB", "CCC"], "stars": 1 }),
            "`A` is in pieces",
        ),
        ("star-battle", json!({ "regions": ["AAA", "BBB", "CCC"] }), "`stars` is missing"),
        ("nonogram", json!({ "rows": [[1, 1], []], "columns": [[1], [1]] }), "clue 1 of `rows`"),
        ("nonogram", json!({ "rows": vec![[1]; 61], "columns": [[1], [1]] }), "61 rows"),
        ("tents", json!({ "givens": blank, "rows": none }), "`columns` is missing"),
        ("tents", json!({ "givens": blank, "rows": none, "columns": [0] }), "has 1 clues"),
        ("hitori", json!({ "givens": ["12", "2."] }), "an empty square"),
        ("bridges", json!({ "givens": ["11.", "...", "..."] }), "r1c1 has another right beside it"),
        ("bridges", json!({ "givens": ["9.1", "...", "..."] }), "holds `9`"),
        ("slitherlink", json!({ "givens": ["4.", ".."] }), "holds `4`"),
        ("train-tracks", json!({ "givens": blank, "rows": none, "columns": none }), "two ends"),
        (
            "train-tracks",
            json!({ "givens": ["─│.", "...", "..."], "rows": none, "columns": none }),
            "r1c1 runs",
        ),
    ] {
        record["variant"] = variant.into();
        let fault = read(&record).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn the_largest_boards_with_no_clues_get_their_verdicts() {
    for (variant, side) in [("binary", 24), ("slitherlink", 50)] {
        let bare =
            read(&json!({ "variant": variant, "givens": vec![".".repeat(side); side] })).unwrap();
        assert!(matches!(bare.grade(), Err(Unsound::ManySolutions(_))), "{variant}");
    }
}

#[test]
fn lines_may_repeat_only_in_a_binary_that_says_so() {
    let mut record = json!({ "variant": "binary", "givens": ["0101", "1010", "0101", "1010"] });
    let strict = read(&record).unwrap();
    assert_eq!(
        strict.grade().unwrap_err().of(&strict),
        "no solution: row 3 is the same as an earlier one"
    );
    record["distinct_lines"] = false.into();
    assert!(read(&record).unwrap().grade().is_ok());
}

/// Marks on a rule's example, by the names of their places, and under them a mistake that they make.
/// A name after `!` is a no.
const MISTAKES: &str = "\
star-battle: r2c2, r3c3
    The mark at r2c2 must not touch r3c3.
star-battle: !r3c1, !r4c1
    The region with r3c1 has no room left for its stars.
nonogram: r1c1, r1c2
    The runs of row 1 no longer fit.
tents: r1c1
    A tent needs a tree beside it, and there is none at r1c1.
tents: r5c1
    Row 5 has more than its count of 0.
hitori: r1c2, r2c3, r1c4
    The square r1c3 has no way out.
hitori: r1c3, r2c2, r3c1
    The wall of shaded squares through r1c3 cuts the rest in two.
hitori: !r1c2, !r1c4
    The number at r1c2 stays, and so does its twin at r1c4.
bridges: r1c1–r3c1, r1c1–r3c1 (second), r3c1–r3c3
    The island at r3c1 has too many bridges.
slitherlink: r1c4 top
    The 0 at r1c4 has too many lines.
slitherlink: r4c2 top, r4c2 left, r4c3 left, r4c2 bottom
    The loop past r4c2 is closed, and leaves lines or numbers out.
train-tracks: r2c2–r2c3, r2c3–r2c4, r1c3–r2c3
    The track branches at r2c3.
train-tracks: r3c1–r3c2
    Row 3 has more than its count of 1.";

#[test]
fn a_mistake_says_what_it_broke() {
    for case in Vec::from_iter(MISTAKES.lines()).chunks(2) {
        let (variant, marks) = case[0].split_once(": ").unwrap();
        let puzzle = own(&*Variant::read(variant).unwrap().genre().examples(None)[0].puzzle);
        let (narrator, mut found) =
            (Narrator::new(Language::ENGLISH.lexicon(), &puzzle), puzzle.givens.clone());
        for name in marks.split(", ") {
            let mut places = (0..found.0.len() as u16).map(Square);
            let place = places.find(|&it| narrator.say(&it.into()) == name.trim_start_matches('!'));
            found[place.unwrap()] = if name.starts_with('!') { NO } else { YES };
        }
        let told = Vec::from_iter(
            puzzle.broken(&found).into_iter().map(|it| narrator.sentences(&[it.what])),
        );
        assert!(told.contains(&case[1].trim().into()), "{marks}: {told:?}");
    }
}
