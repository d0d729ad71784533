//! From one of f-puzzles' lists of clues to a record's.

use serde::Deserialize;
use serde_json::{Value, json};

use super::cell::{DIRECTIONS, RowCol, SIDES, windows};
use super::table::Notation;
use crate::error::{Fault, quote};
use crate::sorting::{Sortable, object_of};

/// A clue of any kind. Its other keys are colours and sizes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RawClue {
    cell: Option<RowCol>,
    pub cells: Vec<RowCol>,
    lines: Vec<Vec<RowCol>>,
    value: Value,
    direction: String,
}

pub fn unknown(what: &str) -> Fault {
    Fault::new(
        format!("this puzzle has {what}, which puzzlebook does not know"),
        "it would be another puzzle without that; if it is only decoration, take it out in f-puzzles",
    )
}

/// A text or a number as it is shown.
pub fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().into(),
        // Some programs write 5 as 5.0.
        other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
    }
}

impl RawClue {
    pub fn read(key: &str, item: &Value) -> Result<RawClue, Fault> {
        let read = item.is_object().then(|| RawClue::deserialize(item).ok()).flatten();
        read.ok_or_else(|| {
            let cause = format!("`{key}` holds {}", quote(&item.to_string()));
            Fault::new(cause, "that should be an object, with squares such as \"R1C1\"")
        })
    }

    /// The figures of its value, and the sign before or after them.
    pub fn target(&self) -> (String, String) {
        let value = text(&self.value);
        let figures = value.trim_matches(|c: char| !c.is_ascii_digit());
        (figures.into(), value.replacen(figures, "", 1).trim_matches([' ', '?']).into())
    }

    /// Refuses it for being such a thing.
    fn refuse<T>(&self, key: &str, what: &str) -> Result<T, Fault> {
        let first = self.cell.iter().chain(&self.cells).chain(self.lines.iter().flatten()).next();
        let at = first.map(|cell| format!(" at r{}c{}", cell.0, cell.1)).unwrap_or_default();
        Err(unknown(&format!("one `{key}`{at} {what}")))
    }

    fn refuse_value<T>(&self, key: &str) -> Result<T, Fault> {
        match text(&self.value).as_str() {
            "" => self.refuse(key, "without a value"),
            value => self.refuse(key, &format!("with the value {}", quote(value))),
        }
    }

    fn number(&self, key: &str) -> Result<u64, Fault> {
        text(&self.value).parse().or_else(|_| self.refuse_value(key))
    }

    /// Refuses any value but the one that goes without saying.
    fn check_value(&self, key: &str, usual: &str) -> Result<(), Fault> {
        let is_usual = ["", usual].contains(&text(&self.value).as_str());
        if is_usual { Ok(()) } else { self.refuse_value(key) }
    }

    fn lines(&self, key: &str) -> Result<&[Vec<RowCol>], Fault> {
        if self.lines.is_empty() { self.refuse(key, "without `lines`") } else { Ok(&self.lines) }
    }
}

/// The value of the record's key for the items of f-puzzles' `key`.
pub fn read(key: &str, shape: Notation, items: &[RawClue], size: i32) -> Result<Value, Fault> {
    match shape {
        Notation::Sandwiches | Notation::Views => outside(key, shape, items, size),
        Notation::Windows => {
            let mut regions = Vec::from_iter(items.iter().map(|item| item.cells.clone()));
            regions.iter_mut().for_each(|cells| cells.order());
            regions.order();
            let fault = || unknown("an `extraregion` other than a windoku's four");
            (regions == windows()).then_some(Value::Null).ok_or_else(fault)
        }
        _ => {
            let lists = items.iter().map(|item| clues(key, shape, item, size));
            Ok(lists.collect::<Result<Vec<_>, _>>()?.concat().into())
        }
    }
}

/// What one item comes to in a record's list.
fn clues(key: &str, shape: Notation, item: &RawClue, size: i32) -> Result<Vec<Value>, Fault> {
    let (cells, value) = (&item.cells, text(&item.value));
    let each = |lines: Vec<Vec<RowCol>>| Ok(lines.into_iter().map(|line| json!(line)).collect());
    let clue = match shape {
        Notation::Sums => json!({ "cells": cells, "op": "+", "target": item.number(key)? }),
        Notation::Targets | Notation::BareTargets => {
            let (figures, sign) = item.target();
            let target: u64 = figures.parse().or_else(|_| item.refuse_value(key))?;
            let op = match (sign.as_str(), cells.len()) {
                ("", 1) => "=",
                ("", _) if shape == Notation::BareTargets => "?",
                (sign, _) => sign,
            };
            json!({ "cells": cells, "op": op, "target": target })
        }
        Notation::Thermometers => return each(from_the_bulb(item.lines(key)?)),
        Notation::Arrows => {
            let &[circle] = &cells[..] else {
                return item.refuse(key, &format!("whose circle has {} squares", cells.len()));
            };
            let arrow = |line: &Vec<RowCol>| {
                [&[circle], line.strip_prefix(&[circle]).unwrap_or(line)].concat()
            };
            return each(item.lines(key)?.iter().map(arrow).collect());
        }
        Notation::Whispers => {
            item.check_value(key, &((size + 1) / 2).to_string())?;
            return each(item.lines(key)?.iter().flat_map(|line| uncrossed(line)).collect());
        }
        Notation::Renbans => {
            // A loop's last step adds no square.
            let open = |line: &Vec<RowCol>| match &line[..] {
                [first, _, .., last] if first == last => line[..line.len() - 1].to_vec(),
                _ => line.clone(),
            };
            return each(item.lines(key)?.iter().map(open).collect());
        }
        Notation::Marks | Notation::AllMarks => json!(item.cell),
        Notation::Dots(usual) => item.check_value(key, usual).map(|()| json!(cells))?,
        Notation::Letters(letter) => match value.to_uppercase().as_str() {
            own if own == letter => json!(cells),
            "X" | "V" => return Ok(Vec::new()),
            _ => return item.refuse_value(key),
        },
        Notation::Signs => {
            let &[a, b] = &cells[..] else { return drawing(item) };
            let (first, last) = (a.min(b), a.max(b));
            match (value.as_str(), last.0 - first.0, last.1 - first.1) {
                ("<", 0, 1) | ("^" | "∧", 1, 0) => json!([first, last]),
                (">", 0, 1) | ("v" | "∨", 1, 0) => json!([last, first]),
                _ => return drawing(item),
            }
        }
        Notation::Diagonals => {
            let way = DIRECTIONS.iter().find(|(name, ..)| *name == item.direction);
            let ray =
                item.cell.zip(way).map(|(cell, &(_, down, right))| cell.ray(down, right, size));
            let cells = ray.filter(|_| cells.is_empty()).unwrap_or_else(|| cells.clone());
            json!({ "cells": cells, "target": item.number(key)? })
        }
        Notation::Sandwiches | Notation::Views | Notation::Windows => {
            unreachable!("these are read whole")
        }
    };
    Ok(vec![clue])
}

fn drawing<T>(item: &RawClue) -> Result<T, Fault> {
    Err(unknown(&format!("a `text` drawing of {}", quote(&text(&item.value)))))
}

/// A branch may start where it leaves an earlier line, and ours all start at the bulb.
fn from_the_bulb(lines: &[Vec<RowCol>]) -> Vec<Vec<RowCol>> {
    let mut whole: Vec<Vec<RowCol>> = Vec::new();
    for line in lines {
        let stem = whole.iter().find_map(|earlier| {
            Some(&earlier[..earlier.iter().take(16).position(|cell| Some(cell) == line.first())?])
        });
        whole.push([stem.unwrap_or_default(), line].concat());
    }
    whole
}

/// The same steps in lines that pass no square twice.
fn uncrossed(line: &[RowCol]) -> Vec<Vec<RowCol>> {
    let (mut parts, mut part) = (Vec::new(), Vec::new());
    for &cell in line {
        if let Some(&last) = part.last().filter(|_| part.contains(&cell)) {
            parts.push(std::mem::replace(&mut part, vec![last]));
        }
        part.push(cell);
    }
    parts.push(part);
    parts
}

/// Clues round the grid, side by side.
fn outside(key: &str, shape: Notation, items: &[RawClue], size: i32) -> Result<Value, Fault> {
    let mut sides = [(); 4].map(|()| vec![None; size as usize]);
    for item in items {
        let place = SIDES.iter().enumerate().find_map(|(side, name)| {
            Some((side, RowCol::along(name, size).position(|cell| Some(cell) == item.cell)?))
        });
        let Some((side, at)) = place else {
            return item.refuse(key, "that is not beside the grid");
        };
        // The bottom comes after the top, and the right after the left.
        let side = if shape == Notation::Sandwiches { side / 2 * 2 } else { side };
        let clue = item.number(key)?;
        if sides[side][at].replace(clue).is_some_and(|earlier| earlier != clue) {
            return item.refuse(key, "that differs from another for its line");
        }
    }
    let step = if shape == Notation::Sandwiches { 2 } else { 1 };
    Ok(object_of(SIDES.into_iter().zip(sides).step_by(step)).into())
}
