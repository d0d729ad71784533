use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;
use crate::genres::Variant;
use crate::genres::digits::Rules;
use crate::genres::digits::tutor::Stored;

const RELEASED: &str = include_str!("../../../tests/fixtures/format-1.jsonl");

fn puzzle(record: &str) -> Puzzle {
    record::read(&serde_json::from_str(record).unwrap()).unwrap()
}

fn released(variant: &str) -> Puzzle {
    RELEASED.lines().map(puzzle).find(|puzzle| puzzle.variant().name() == variant).unwrap()
}

#[test]
fn every_puzzle_comes_back_from_its_code() {
    // A new rule is covered as soon as it has a lesson.
    let taught = Rules::singles()
        .flat_map(Stored::of)
        .map(|stored| Puzzle::new(std::sync::Arc::new(stored.puzzle)));
    // So is a new genre, by its specimen.
    let shown = Variant::singles().filter_map(|it| it.genre().specimen(it.default_size()));
    let released = RELEASED.lines().map(puzzle);
    let puzzles = Vec::from_iter(released.chain(taught).chain(shown.map(|it| it.puzzle)));
    assert!(puzzles.len() > 30);
    for puzzle in puzzles {
        let code = write(&puzzle);
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        assert_eq!(read(&code), Ok(puzzle), "{code}");
    }
}

#[test]
fn a_code_keeps_how_its_puzzle_was_made() {
    let made = puzzle(
        r#"{"variant": "killer+diagonal", "edition": 2, "beginner": true, "symmetry": "none",
        "givens": "1................................................................................",
        "cages": [{"cells": ["r9c8", "r9c9"], "target": 3}]}"#,
    );
    assert!(made.making.is_for_beginners && made.making.is_unpatterned);
    assert_eq!(read(&write(&made)), Ok(made));
}

#[test]
fn a_code_is_short_and_tells_nothing_of_the_answer() {
    assert!(write(&released("classic")).len() <= 75);
    assert!(write(&released("killer")).len() <= 160);
    let keys = unpack(&write(&released("battleship"))).unwrap();
    assert_eq!(keys.keys().collect::<Vec<_>>(), ["fleet", "givens", "size", "variant"]);
    assert_eq!(keys["fleet"]["ships"].as_array().unwrap().len(), 10);
    assert!(!keys["fleet"].to_string().contains("cells"));
}

/// These are on paper. Never change one.
#[test]
fn printed_codes_are_still_read() {
    let variants = ["classic", "calcudoku", "killer", "jigsaw", "kropki", "battleship"];
    for (variant, code) in variants.into_iter().zip([
        "1S4Muz4WLMxaI1GyGUynxBOLlJn_xXxAuSINynkjBPzf4nKMn4oRnJ2Amhv",
        "1TYMu0fjHJOMFQikVAylqYMvqOxqE727EBlSIi1yc-YImJOLlfVLWGq0H3OLPeESsv2QGVSKr1pPf0shdd1rlFaehU2y0QFsFLu1DcKuwpgbho",
        "1SgaUMjuGlojUbAylqYMvqOxqCW9uxAZUiItcnPmCJiTlp_ql2lt9Uq222MaabIRETZDFIYjbZmU7Iyt-3hpikqq0ktUrpdWrVL3r0sC-F0oScKDGNEjGOQBE3nVd6iIUJ53FScAkap",
        "1SgZUpQaQLFojUbIZT_ipMRi-csgjiBUv__GTCOJLGE4zF4mX_2rBpRoElT0ajYCKgAAREiIAEREiIANEElIDNEFVIDM0VVUzZ0SIU2Z0eIVmZ0d4hmZ3eIgumz",
        "1SoNuzVL0LRGo2Qynm-b___L____-b__-4mQZdXzONLYXRDEaNtMcyDSiCGMIY4jTKYx3rQJ0sh2xBBGjZTkmRWUlWdiBBXZXd1RjUYxXrSEUp2xOmAlls",
        "1TgZUhBOaySOh5aI1GyGU4n8_4mJJm_8Z8Zkxnm4vMK54n8ni_amDTcmhG8jYgzpAxMlLg9lIQKZsI0rtRWY0p6TUBhHXFSDRonpKE2V3KIyUEEu6UAhrvkW6fJUhkWtbAV3SoAAvhx",
    ]) {
        assert_eq!(read(code), Ok(released(variant)));
    }
    let keys =
        json!({"size": 4, "title": "Für 数", "views": {"top": [2, null]}, "x": [true, -1.5]});
    let code = "1BQBevkEGnr4v8M5DSzaTCRKMfjlAAMrhb4Ode5slThNyIGK48WQ4ABAIgAeyg";
    assert_eq!(unpack(code).map(Value::from), Ok(keys));
}

#[test]
fn a_damaged_code_is_refused() {
    let code = write(&released("thermo"));
    let cause = |code: &str| read(code).unwrap_err().cause().to_string();
    for at in 1..code.len() {
        assert_eq!(cause(&code[..at]), "this link is cut short or mistyped");
        for typed in ["", "é", if &code[at..=at] == "A" { "B" } else { "A" }] {
            let mistyped = format!("{}{typed}{}", &code[..at], &code[at + 1..]);
            assert_eq!(cause(&mistyped), "this link is cut short or mistyped");
        }
    }
    assert_eq!(cause(""), "this link holds no puzzle");
    assert!(cause(&format!("2AAAA{}", check("2AAAA"))).contains("a later version"));
    assert!(cause(&"1".repeat(limits::CODE_LETTERS + 1)).contains("longer than the limit"));
    let unknown = json!({"variant": "moonbeam", "givens": []}).as_object().unwrap().clone();
    assert!(cause(&pack(unknown)).contains("moonbeam"));
}

#[test]
fn a_short_code_cannot_stand_for_a_vast_record() {
    let keys = |value: Value| Map::from_iter([("cages".into(), value)]);
    let nulls = |count| keys(vec![Value::Null; count].into());
    assert_eq!(unpack(&pack(nulls(1000))), Ok(nulls(1000)));
    let long_keys = keys(vec![json!({"k".repeat(1000): null}); 1000].into());
    for vast in [nulls(limits::CODE_VALUES), long_keys] {
        let code = pack(vast);
        assert!(code.len() < 60 && unpack(&code).unwrap_err().cause().contains("far more"));
    }
}

#[test]
fn values_nested_beyond_the_columns_come_back() {
    let deep = (0..40).fold(json!("r1c1"), |inner, _| json!([inner]));
    let keys = Map::from_iter([("deep".into(), deep)]);
    assert_eq!(unpack(&pack(keys.clone())), Ok(keys));
}

fn any_json() -> impl Strategy<Value = Value> {
    let text = |letters: Vec<char>| Value::from(String::from_iter(letters));
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (any::<u64>(), 0..64).prop_map(|(number, shift)| Value::from(number >> shift)),
        (-9..9).prop_map(Value::from),
        (0..300, 0..25).prop_map(|(row, column)| Value::from(format!("r{row}c{column}"))),
        Just(Value::from("r01c+1")),
        prop::collection::vec(any::<char>(), 0..6).prop_map(text),
    ];
    leaf.prop_recursive(4, 60, 8, |inner| {
        let entry = ((0..3).prop_map(|key| format!("k{key}")), inner.clone());
        prop_oneof![
            prop::collection::vec(inner, 0..8).prop_map(Value::from),
            prop::collection::vec(entry, 0..3).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_keys_of_a_later_rule_come_back(value in any_json()) {
        let keys = Map::from_iter([("later".into(), json!([value]))]);
        prop_assert_eq!(unpack(&pack(keys.clone())), Ok(keys));
    }

    #[test]
    fn changed_bits_with_the_right_check_are_a_puzzle_or_a_fault(
        line in 0..15usize,
        flips in prop::collection::vec(any::<usize>(), 1..4),
    ) {
        let code = write(&puzzle(RELEASED.lines().nth(line).unwrap()));
        let mut bytes = URL_SAFE_NO_PAD.decode(&code[1..code.len() - CHECK_LETTERS]).unwrap();
        let bits = bytes.len() * 8;
        flips.iter().for_each(|flip| bytes[flip % bits / 8] ^= 1 << (flip % 8));
        if let Ok(other) = read(&seal(&bytes)) {
            prop_assert_eq!(read(&write(&other)), Ok(other));
        }
    }
}
