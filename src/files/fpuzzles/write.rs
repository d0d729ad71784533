//! From a record to f-puzzles' JSON.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::cell::{DIRECTIONS, RowCol, SIDES, windows};
use super::table::{Notation, RuleForm, ruleset, title};
use crate::files::record::box_of;
use crate::puzzle::{box_shape, digit};
use crate::sorting::{Sortable, object_of};

const BLACK: &str = "#000000";

pub fn write(record: &Value, rows: &[&RuleForm]) -> Value {
    let size = list(&record["givens"]).len();
    let mut puzzle = object_of([("size", size)]);
    puzzle.insert("grid".into(), grid(record, size, rows.iter().any(|row| row.is_boxless)));
    for row in rows {
        for switch in row.switches {
            match switch.split_once(':') {
                Some((key, item)) => append(&mut puzzle, key, vec![item.into()]),
                None => drop(puzzle.insert(switch.to_string(), true.into())),
            }
        }
        for &(ours, theirs, shape) in row.clues {
            let items = items(&record[ours], shape, size as i32);
            if let Some((key, drawings)) = drawn(&items, shape) {
                append(&mut puzzle, key, drawings);
            }
            append(&mut puzzle, theirs, items);
        }
    }
    let title = record["title"].as_str().map_or_else(|| title(rows), String::from);
    puzzle.insert("title".into(), title.into());
    puzzle.extend(record.get("author").map(|author| ("author".into(), author.clone())));
    puzzle.insert("ruleset".into(), ruleset(rows, size).into());
    // Without it SudokuPad looks only for repeats, and congratulates a grid that breaks the clues.
    puzzle.insert("solution".into(), symbols(&record["solution"]).filter_map(digit).collect());
    puzzle.into()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn symbols(grid: &Value) -> impl Iterator<Item = char> {
    list(grid).iter().filter_map(Value::as_str).flat_map(str::chars)
}

fn cells(names: &Value) -> Vec<RowCol> {
    Vec::deserialize(names).expect("a record names its squares")
}

/// A key with nothing in it is left out.
fn append(puzzle: &mut Map<String, Value>, key: &str, items: Vec<Value>) {
    if !items.is_empty() {
        let earlier = puzzle.get(key).map_or(&[][..], list);
        puzzle.insert(key.into(), [earlier, &items].concat().into());
    }
}

fn grid(record: &Value, size: usize, is_boxless: bool) -> Value {
    let regions = Vec::from_iter(symbols(&record["regions"]).map(|it| it as usize - 'A' as usize));
    let square = |(square, given): (usize, char)| {
        let mut cell = match digit(given) {
            Some(0) | None => json!({}),
            Some(digit) => json!({ "value": digit, "given": true }),
        };
        let region = regions.get(square).copied();
        // Where a size has no boxes, readers do not agree on a square's usual region.
        let is_usual = |region| box_shape(size as u8).is_some() && region == box_of(size, square);
        if is_boxless || region.is_some_and(|region| !is_usual(region)) {
            cell["region"] = region.into();
        }
        cell
    };
    Vec::from_iter(symbols(&record["givens"]).enumerate().map(square)).chunks(size).collect()
}

fn items(clues: &Value, shape: Notation, size: i32) -> Vec<Value> {
    let each = |item: &dyn Fn(&Value) -> Value| list(clues).iter().map(item).collect();
    let target = |clue: &Value| clue["target"].to_string();
    match shape {
        Notation::Sums => {
            each(&|cage| json!({ "cells": cells(&cage["cells"]), "value": target(cage) }))
        }
        Notation::Targets | Notation::BareTargets => each(&|cage| {
            let signs = [("+", "+"), ("-", "-"), ("*", "×"), ("/", "÷")];
            let sign = signs.iter().find(|(op, _)| cage["op"] == *op).map_or("", |sign| sign.1);
            json!({ "cells": cells(&cage["cells"]), "value": target(cage) + sign })
        }),
        Notation::Thermometers | Notation::Whispers | Notation::Renbans => {
            each(&|line| json!({ "lines": [cells(line)] }))
        }
        Notation::Arrows => {
            each(&|line| json!({ "cells": cells(line)[..1], "lines": [cells(line)] }))
        }
        Notation::Marks | Notation::AllMarks => {
            cells(clues).into_iter().map(|cell| json!({ "cell": cell })).collect()
        }
        Notation::Dots(_) => each(&|pair| json!({ "cells": cells(pair) })),
        Notation::Letters(letter) => each(&|pair| json!({ "cells": cells(pair), "value": letter })),
        Notation::Signs => each(&sign),
        Notation::Sandwiches | Notation::Views => {
            let places = SIDES.map(|side| RowCol::along(side, size).zip(list(&clues[side])));
            let clued = places.into_iter().flatten().filter(|(_, clue)| !clue.is_null());
            clued.map(|(cell, clue)| json!({ "cell": cell, "value": clue.to_string() })).collect()
        }
        Notation::Diagonals => each(&|clue| {
            let cells = cells(&clue["cells"]);
            let arrow = DIRECTIONS.iter().find_map(|&(direction, down, right)| {
                let cell = RowCol(cells[0].0 - down, cells[0].1 - right);
                let is_it = !cell.is_inside(size) && cell.ray(down, right, size) == cells;
                is_it.then_some((cell, direction))
            });
            let (cell, direction) = arrow.unzip();
            json!({ "cell": cell, "cells": cells, "direction": direction, "value": target(clue) })
        }),
        Notation::Windows => windows().map(|cells| json!({ "cells": cells })).into(),
    }
}

fn sign(pair: &Value) -> Value {
    let mut cells = cells(pair);
    let sign = match (cells[0].0 == cells[1].0, cells[0] < cells[1]) {
        (true, true) => "<",
        (true, false) => ">",
        (false, true) => "^",
        (false, false) => "v",
    };
    cells.order();
    json!({ "cells": cells, "value": sign, "fontC": BLACK, "size": 0.5 })
}

/// The clues that SudokuPad does not draw are written again, as drawings under this key.
fn drawn(items: &[Value], shape: Notation) -> Option<(&'static str, Vec<Value>)> {
    let line = |name: &str, colour: &str, width: f64| {
        let line = |item: &Value| json!({ "lines": item["lines"], "outlineC": colour, "width": width, "fromConstraint": name });
        Some(("line", items.iter().map(line).collect()))
    };
    let text = |item: &Value| {
        let (cells, value, name) = ([&item["cell"]], &item["value"], "Skyscraper");
        json!({ "cells": cells, "value": value, "fontC": BLACK, "size": 0.7, "fromConstraint": name })
    };
    match shape {
        Notation::Whispers => line("Whispers", "#67F067", 0.3),
        Notation::Renbans => line("Renban", "#F067F0", 0.4),
        Notation::Views => Some(("text", items.iter().map(text).collect())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_of_a_jigsaw_without_boxes_names_its_region() {
        let regions = ["AAABB", "AACBB", "DCCCB", "DDCEE", "DDEEE"];
        let rows = grid(&json!({ "givens": vec!["....."; 5], "regions": regions }), 5, false);
        let named = list(&rows).iter().flat_map(list).filter(|cell| cell["region"].is_u64());
        assert_eq!(named.count(), 25);
    }
}
