//! From f-puzzles' JSON to a record. A key that no rule takes is refused, since it may be a rule.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::clues::{self, RawClue, text, unknown};
use super::table::{Notation, ROWS, RuleForm, ruleset, title};
use crate::error::{Fault, quote};
use crate::files::found::{COLOURS, PENCIL_MARKS, RULES_IN_WORDS, in_progress};
use crate::files::record::{Draft, Lattice, box_of};
use crate::files::rule_words::Mention;
use crate::genres::Variant;
use crate::names::list;

/// The keys that hold no clues. The last four are settings of solvers and players.
const OTHERS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];
const DRAWINGS: [&str; 5] = ["line", "text", "circle", "rectangle", "cage"];
/// What a player or a setter may have left in a square, and the warning for it.
const LEFT_OVER: [(&[&str], &str); 2] = [
    (&["centerPencilMarks", "cornerPencilMarks", "candidates"], PENCIL_MARKS),
    (&["c", "cArray", "highlight"], COLOURS),
];

/// Whether it has a grid whose squares are objects.
pub fn is_one(value: &Value) -> bool {
    value["grid"][0][0].is_object() && value.get("variant").is_none()
}

pub fn read(puzzle: &Value) -> Result<Draft, Fault> {
    let (mut draft, is_boxless) = grid(puzzle)?;
    let mut keys = keys(puzzle);
    // A jigsaw has no key, but shows in its grid.
    let mut rows =
        Vec::from_iter(ROWS.iter().filter(|row| draft.rules.iter().any(|it| it == row.rule)));
    let size = draft.lattice.side() as i32;
    for row in ROWS.iter().filter(|row| row.is_boxless == is_boxless) {
        let Some(lists) = lists(row, &keys, size)? else { continue };
        for (&(ours, theirs, shape), items) in row.clues.iter().zip(&lists) {
            draft.put(ours, clues::read(theirs, shape, items, size)?);
        }
        keys.retain(|key, _| row.keys().all(|own| own != key));
        draft.add_rule(row.rule);
        rows.push(row);
    }
    if !keys.is_empty() {
        return Err(left_over(&keys, is_boxless));
    }
    if is_boxless && rows.is_empty() {
        return Err(unknown("no boxes and no clues: it is a Latin square"));
    }
    // These are filled in for a puzzle that has none, by f-puzzles and by us.
    let stand_ins = ["Untitled", "Unknown", &title(&rows)];
    for key in ["title", "author"] {
        draft.put(key, puzzle[key].as_str().filter(|text| !stand_ins.contains(text)));
    }
    let words = puzzle["ruleset"].as_str().unwrap_or_default().trim();
    if words.is_empty() || !ruleset(&rows, size as usize).contains(words) {
        let rules = Variant::read(&draft.variant())?;
        if let Some(mention) = Mention::in_rules(words).into_iter().find(|it| !it.fits(rules)) {
            let hint = "a rule that is only in words cannot be read; switch it on in f-puzzles";
            return Err(mention.fault("its `ruleset`", rules, hint));
        }
        draft.doubts.extend((!words.is_empty()).then_some(RULES_IN_WORDS));
        if rows.iter().any(|row| row.rule == "kropki") {
            draft.doubts.push("this kropki's 1 and 2 are taken always to have a black dot");
        }
    }
    // A setter may state only some of it.
    let digit = |value| text(value).parse().ok().filter(|&digit| digit > 0);
    let stated = puzzle["solution"].as_array().and_then(|it| it.iter().map(digit).collect());
    draft.stated =
        stated.filter(|it: &Vec<u64>| it.len() == draft.lattice.area()).unwrap_or_default();
    Ok(draft)
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(keys) => keys.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

/// The items of each key that may be a rule. A switch is its own one item.
type RuleKeys<'a> = BTreeMap<String, Vec<&'a Value>>;

fn keys(puzzle: &Value) -> RuleKeys<'_> {
    let mut keys = RuleKeys::new();
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let is_repeat = |item: &Value| {
            let marks = [&item["fromConstraint"], &item["isNewConstraint"]];
            DRAWINGS.contains(&key.as_str()) && !marks.into_iter().all(is_empty)
        };
        for item in items.iter().filter(|item| !is_empty(item) && !is_repeat(item)) {
            let key = match key.as_str() {
                "negative" => format!("negative:{}", text(item)),
                key if OTHERS.contains(&key) => break,
                key => key.into(),
            };
            keys.entry(key).or_default().push(item);
        }
    }
    keys
}

/// The items for each of a rule's lists of clues, if the puzzle has that rule.
fn lists(row: &RuleForm, keys: &RuleKeys, size: i32) -> Result<Option<Vec<Vec<RawClue>>>, Fault> {
    let has = |key: &str| keys.contains_key(key);
    if !row.keys().any(has)
        || !row.switches.iter().all(|key| has(key))
        || row.clashes.iter().any(|key| has(key))
    {
        return Ok(None);
    }
    let items = |key: &str| -> Result<Vec<RawClue>, Fault> {
        keys.get(key).into_iter().flatten().map(|item| RawClue::read(key, item)).collect()
    };
    let lists: Vec<Vec<RawClue>> =
        row.clues.iter().map(|it| items(it.1)).collect::<Result<_, _>>()?;
    let all = || lists.iter().flatten();
    let is_it = match row.clues.first() {
        Some((.., Notation::AllMarks)) => all().count() as i32 == size * size,
        Some((.., Notation::BareTargets)) => {
            all().any(|cage| cage.cells.len() > 1) && all().all(|cage| cage.target().1.is_empty())
        }
        _ => true,
    };
    Ok(is_it.then_some(lists))
}

fn left_over(keys: &RuleKeys, is_boxless: bool) -> Fault {
    let name = |key: &String| {
        let owner = ROWS.iter().find(|row| row.keys().any(|own| own == key));
        let quoted = quote(key);
        match (owner, key.as_str()) {
            (_, key) if DRAWINGS.contains(&key) => format!("a {quoted} drawing"),
            (None, _) => format!("the rule {quoted}"),
            (Some(_), _) if is_boxless => format!("{quoted} on a grid without boxes"),
            (Some(row), _) if row.is_boxless => format!("{quoted} on a grid with boxes"),
            (_, "diagonal+" | "diagonal-") => format!("only one diagonal, {quoted}"),
            _ => format!("{quoted} without the rest of a kropki's rules"),
        }
    };
    unknown(&list(keys.keys().take(5).map(name), "and"))
}

/// Its givens and regions, and whether it has neither boxes nor regions.
fn grid(puzzle: &Value) -> Result<(Draft, bool), Fault> {
    let rows = puzzle["grid"].as_array().map_or(&[][..], Vec::as_slice);
    let (lattice, side) = (Lattice::new(rows.len())?, rows.len());
    let rows = rows.iter().filter_map(Value::as_array).filter(|row| row.len() == side);
    let squares = Vec::from_iter(rows.flatten().filter_map(Value::as_object));
    let is_sized = puzzle["size"].is_null() || text(&puzzle["size"]) == side.to_string();
    if squares.len() != lattice.area() || !is_sized {
        let hint = "it has `size` rows, each of `size` objects";
        return Err(Fault::new("this f-puzzles `grid` is not a whole square of its `size`", hint));
    }
    let (mut draft, mut regions) = (Draft::new(lattice), Vec::new());
    for (at, square) in squares.into_iter().enumerate() {
        self::square(at, square, &mut draft)?;
        regions.push(match square.get("region").map(text).as_deref() {
            None => Some(box_of(side, at)),
            Some("" | "-1") => None,
            Some(region) => {
                Some(region.parse().map_err(|_| mistyped("region", region, at, lattice))?)
            }
        });
    }
    // Where a side has no factors, the usual boxes are the rows over again.
    let groups = lattice.labelled(&regions);
    let are_rows =
        groups == lattice.labelled(&Vec::from_iter((0..side * side).map(|at| at / side)));
    if are_rows || regions.iter().all(Option::is_none) {
        return Ok((draft, true));
    }
    if let Some(at) = regions.iter().position(Option::is_none) {
        return Err(unknown(&format!("squares in no region, such as {}", lattice.name(at))));
    }
    draft.set_regions(&groups);
    Ok((draft, false))
}

fn mistyped(key: &str, value: &str, at: usize, lattice: Lattice) -> Fault {
    let cause = format!("the `{key}` of {} is {}", lattice.name(at), quote(value));
    Fault::new(cause, "that should be a whole number")
}

fn square(at: usize, square: &Map<String, Value>, draft: &mut Draft) -> Result<(), Fault> {
    let is_given = square.get("given").is_some_and(|given| !is_empty(given));
    for (key, value) in square.iter().filter(|(_, value)| !is_empty(value)) {
        let left = LEFT_OVER.iter().find(|(keys, _)| keys.contains(&key.as_str()));
        let cause = match (key.as_str(), left) {
            ("value", _) if is_given => {
                let flaw = || mistyped(key, &text(value), at, draft.lattice);
                let digit = text(value).parse().ok().filter(|&digit| digit > 0).ok_or_else(flaw)?;
                draft.give(at, digit)?;
                continue;
            }
            ("given" | "region", _) => continue,
            ("value", _) if *value == 0 => continue,
            ("value", _) => {
                draft.dropped = vec![in_progress()];
                continue;
            }
            (_, Some((_, cause))) => cause,
            _ => return Err(unknown(&format!("{} in {}", quote(key), draft.lattice.name(at)))),
        };
        if !draft.doubts.contains(cause) {
            draft.doubts.push(cause);
        }
    }
    Ok(())
}
