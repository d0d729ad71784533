//! The translation itself, held against JSON in the form that f-puzzles saves.

use serde_json::json;

use super::table::ROWS;
use super::*;

/// An empty 9×9 with some keys.
fn theirs(keys: &Value, is_boxless: bool) -> Value {
    let square = if is_boxless { json!({"region": null}) } else { json!({}) };
    let mut puzzle = keys.clone();
    puzzle["size"] = 9.into();
    puzzle["grid"] = json!(vec![vec![square; 9]; 9]);
    puzzle
}

/// The variant and clues that it is read as.
fn ours(puzzle: &Value) -> Result<Value, Fault> {
    let mut record = read(puzzle)?.into_record();
    let is_clue = |key: &str| !["size", "givens"].contains(&key);
    record.as_object_mut().unwrap().retain(|key, value| is_clue(key) && !value.is_null());
    Ok(record)
}

fn sides(first: Option<u8>, second: Option<u8>) -> Value {
    json!([first, second, null, null, null, null, null, null, null])
}

/// A record's keys, and f-puzzles' for the same puzzle.
fn pairs() -> Vec<(Value, Value)> {
    let (across, down, line) = (["R1C1", "R1C2"], ["R1C1", "R2C1"], ["R1C1", "R2C2", "R2C3"]);
    let text = |cells: &[&str], value| json!({"cells": cells, "value": value, "fontC": "#000000", "size": 0.5});
    let drawn = |name, colour, width| json!([{"lines": [line], "outlineC": colour, "width": width, "fromConstraint": name}]);
    let view = |cell, value| json!({"cells": [cell], "value": value, "fontC": "#000000", "size": 0.7, "fromConstraint": "Skyscraper"});
    let (white, black) = (json!([{"cells": across}]), json!([{"cells": down}]));
    let xv = json!([{"cells": across, "value": "X"}, {"cells": down, "value": "V"}]);
    let none = sides(None, None);
    vec![
        (json!({"variant": "anti-king"}), json!({"antiking": true})),
        (json!({"variant": "diagonal"}), json!({"diagonal+": true, "diagonal-": true})),
        (json!({"variant": "non-consecutive"}), json!({"nonconsecutive": true})),
        (
            json!({"variant": "consecutive", "bars": [across]}),
            json!({"nonconsecutive": true, "difference": white}),
        ),
        (
            json!({"variant": "kropki-partial", "white": [across], "black": [down]}),
            json!({"difference": white, "ratio": black}),
        ),
        (
            json!({"variant": "kropki", "white": [across], "black": []}),
            json!({"difference": white, "nonconsecutive": true, "negative": ["ratio"]}),
        ),
        (
            json!({"variant": "xv", "x": [across], "v": [down]}),
            json!({"xv": xv, "negative": ["xv"]}),
        ),
        (json!({"variant": "xv-partial", "x": [across], "v": [down]}), json!({"xv": xv})),
        (
            json!({"variant": "sandwich", "sandwiches": {"top": sides(Some(0), None), "left": sides(None, Some(35))}}),
            json!({"sandwichsum": [{"cell": "R0C1", "value": "0"}, {"cell": "R2C0", "value": "35"}]}),
        ),
        (
            json!({"variant": "little-killer", "little_killers": [
                {"cells": ["R8C1", "R9C2"], "target": 7}, {"cells": ["R1C9"], "target": 3},
            ]}),
            json!({"littlekillersum": [
                {"cell": "R7C0", "cells": ["R8C1", "R9C2"], "direction": "DR", "value": "7"},
                {"cell": "R0C8", "cells": ["R1C9"], "direction": "DR", "value": "3"},
            ]}),
        ),
        (
            json!({"variant": "whispers", "whispers": [line]}),
            json!({"whispers": [{"lines": [line]}], "line": drawn("Whispers", "#67F067", 0.3)}),
        ),
        (
            json!({"variant": "renban", "renbans": [line]}),
            json!({"renban": [{"lines": [line]}], "line": drawn("Renban", "#F067F0", 0.4)}),
        ),
        (
            json!({"variant": "futoshiki", "less": [across, ["R2C1", "R1C1"]]}),
            json!({"text": [text(&across, "<"), text(&down, "v")]}),
        ),
        (
            json!({"variant": "greater-than", "less": [["R1C2", "R1C1"], down]}),
            json!({"text": [text(&across, ">"), text(&down, "^")]}),
        ),
        (
            json!({"variant": "skyscrapers", "views": {
                "top": none, "bottom": sides(None, Some(3)), "left": none, "right": sides(Some(2), None),
            }}),
            json!({
                "skyscraper": [{"cell": "R10C2", "value": "3"}, {"cell": "R1C10", "value": "2"}],
                "text": [view("R10C2", "3"), view("R1C10", "2")],
            }),
        ),
        (
            json!({"variant": "mystery-calcudoku", "cages": [
                {"cells": across, "op": "?", "target": 12}, {"cells": ["R2C1"], "op": "=", "target": 2},
            ]}),
            json!({"cage": [{"cells": across, "value": "12"}, {"cells": ["R2C1"], "value": "2"}]}),
        ),
        (
            json!({"variant": "calcudoku", "cages": [{"cells": across, "op": "+", "target": 12}]}),
            json!({"cage": [{"cells": across, "value": "12+"}]}),
        ),
    ]
}

#[test]
fn each_rule_is_written_and_read_under_its_own_keys() {
    for (record, keys) in pairs() {
        let row = ROWS.iter().find(|row| record["variant"] == row.rule).unwrap();
        let mut puzzle = theirs(&keys, row.is_boxless);
        assert_eq!(ours(&puzzle).as_ref(), Ok(&record));
        let mut whole = record;
        whole["givens"] = json!(vec!["........."; 9]);
        whole["solution"] = json!(["12"]);
        puzzle["solution"] = json!([1, 2]);
        puzzle["title"] = table::title(&[row]).into();
        puzzle["ruleset"] = table::ruleset(&[row], 9).into();
        assert_eq!(write::write(&whole, &[row]), puzzle);
        assert_eq!(read(&puzzle).unwrap().doubts, [""; 0]);
    }
}

#[test]
fn lines_may_branch_and_close() {
    let read = |keys: Value, key: &str| ours(&theirs(&keys, false)).unwrap()[key].clone();
    let [a, b, c, d] = ["R1C1", "R1C2", "R2C2", "R1C3"];
    let thermos = json!({"thermometer": [{"lines": [[a, b, c], [b, d]]}]});
    assert_eq!(read(thermos, "thermos"), json!([[a, b, c], [a, b, d]]));
    let arrows = json!({"arrow": [{"cells": [b], "lines": [[b, a], [b, c, d]]}]});
    assert_eq!(read(arrows, "arrows"), json!([[b, a], [b, c, d]]));
    let ring = json!([{"lines": [[a, b, c, a]]}]);
    assert_eq!(read(json!({"whispers": ring}), "whispers"), json!([[a, b, c], [c, a]]));
    assert_eq!(read(json!({"renban": ring}), "renbans"), json!([[a, b, c]]));
    let arrow = json!({"littlekillersum": [{"cell": "R3C0", "direction": "UR", "value": 9}]});
    assert_eq!(read(arrow, "little_killers"), json!([{"cells": ["R2C1", b], "target": 9}]));
}

#[test]
fn whatever_may_be_another_rule_is_refused_by_name() {
    let (pair, line) = (["R1C1", "R1C2"], json!([["R1C1", "R1C2"]]));
    for (keys, name) in [
        (
            json!({"palindrome": [{"lines": line}], "disjointgroups": true}),
            "`disjointgroups` and the rule `palindrome`",
        ),
        (json!({"line": [{"lines": line}]}), "a `line` drawing"),
        (json!({"circle": [{"cells": pair}]}), "a `circle` drawing"),
        (json!({"cage": [{"cells": pair, "value": "3"}]}), "a `cage` drawing"),
        (json!({"text": [{"cells": pair, "value": "X"}]}), "`text` drawing of `X`"),
        (json!({"text": [{"cells": pair, "value": "^"}]}), "`text` drawing of `^`"),
        (json!({"diagonal+": true}), "only one diagonal"),
        (json!({"negative": ["ratio"]}), "`negative:ratio` without the rest"),
        (json!({"negative": ["difference"]}), "the rule `negative:difference`"),
        (json!({"nonconsecutive": true, "ratio": [{"cells": pair}]}), "`nonconsecutive` without"),
        (
            json!({"difference": [{"cells": pair, "value": "2"}]}),
            "`difference` at r1c1 with the value `2`",
        ),
        (json!({"whispers": [{"lines": line, "value": "4"}]}), "with the value `4`"),
        (json!({"xv": [{"cells": pair, "value": "XV"}]}), "with the value `XV`"),
        (json!({"killercage": [{"cells": pair}]}), "`killercage` at r1c1 without a value"),
        (json!({"killercage": [{"cells": pair, "value": "<9"}]}), "with the value `<9`"),
        (json!({"arrow": [{"cells": pair, "lines": line}]}), "whose circle has 2 squares"),
        (json!({"thermometer": [{"cells": pair}]}), "without `lines`"),
        (json!({"extraregion": [{"cells": pair}]}), "other than a windoku's four"),
        (
            json!({"skyscraper": [{"cell": "R0C1", "value": "3"}]}),
            "`skyscraper` on a grid with boxes",
        ),
        (json!({"sandwichsum": [{"cell": "R1C1", "value": "3"}]}), "not beside the grid"),
        (json!({"odd": [{"cell": "A1"}]}), "`odd` holds"),
    ] {
        let fault = ours(&theirs(&keys, false)).unwrap_err();
        assert!(fault.cause().contains(name), "{fault}");
    }
    let cause = |puzzle: &Value| ours(puzzle).unwrap_err().cause().to_string();
    assert!(cause(&theirs(&json!({}), true)).contains("Latin square"));
    assert!(cause(&theirs(&json!({"antiking": true}), true)).contains("without boxes"));
    for (square, name) in [
        (json!({"givenPencilMarks": [1, 2]}), "`givenPencilMarks` in r2c3"),
        (json!({"region": null}), "no region, such as r2c3"),
        (json!({"value": 10, "given": true}), "r2c3 holds 10"),
        (json!(5), "not a whole square"),
    ] {
        let mut puzzle = theirs(&json!({}), false);
        puzzle["grid"][1][2] = square;
        assert!(cause(&puzzle).contains(name), "{}", cause(&puzzle));
    }
}

#[test]
fn what_is_no_rule_is_passed_over_and_told_if_a_person_put_it_there() {
    let keys = json!({
        "clone": [], "antiking": false, "disabledlogic": ["tuples"], "solution": [1],
        "line": [{"lines": [["R1C1", "R1C2"]], "isNewConstraint": true}], "ruleset": "Be quick.",
    });
    let mut puzzle = theirs(&keys, false);
    puzzle["grid"][0][0] = json!({"value": 5, "c": "#FF0000", "centerPencilMarks": [1]});
    assert_eq!(ours(&puzzle), Ok(json!({"variant": "classic"})));
    let draft = read(&puzzle).unwrap();
    let told =
        Vec::from_iter(draft.dropped.iter().map(Fault::cause)).concat() + &draft.doubts.concat();
    for phrase in ["colours", "pencil marks", "in progress", "rules in words"] {
        assert!(told.contains(phrase), "{told}");
    }
    assert_eq!(draft.into_record()["givens"][0], ".........");
}
