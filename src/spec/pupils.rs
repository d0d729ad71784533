//! A class, as teachers keep it: a count, a list, a text file or a spreadsheet's column.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::keys;
use super::roster::ClassList;
use super::table::Table;
use super::value::Value;
use crate::canvas::tidy;
use crate::error::{Fault, quote};
use crate::files::text::decode;
use crate::limits;

/// The pupils' names, which are empty if the spec only counts them.
pub fn read(top: &Table) -> Option<Vec<String>> {
    let mut names = if top.has_table("pupils") {
        let table = top.table("pupils", &keys::PUPILS);
        table.require("file", &keys::PUPILS, "\"class.csv\"");
        let column = table.get("column", |value| value.short_text());
        table.get("file", |value| file(&table, value, column.as_deref()))?
    } else if top.has_list("pupils") {
        let names = top.list("pupils", limits::PUPILS, |value| name(&value.short_text()?));
        top.get("pupils", |value| match value.is_empty_list() {
            true => Err(Fault::new("`pupils` is empty", "list their names, or give their number")),
            false => Ok(()),
        });
        names
    } else {
        top.get("pupils", |value| match value.short_text()?.parse::<f64>() {
            Ok(_) => Ok(vec![String::new(); value.number(1..=limits::PUPILS)?]),
            Err(_) => file(top, value, None),
        })?
    };
    number_namesakes(&mut names);
    (!names.is_empty()).then_some(names)
}

/// Namesakes must find their own answers, so each gets a number that no other name has.
fn number_namesakes(names: &mut [String]) {
    let typed: HashSet<String> = names.iter().cloned().collect();
    let mut numbers = HashMap::new();
    for name in names.iter_mut().filter(|name| !name.is_empty()) {
        let number = numbers.entry(name.clone()).or_insert(0);
        *number += 1;
        if *number > 1 {
            while typed.contains(&format!("{name} ({number})")) {
                *number += 1;
            }
            *name = format!("{name} ({number})");
        }
    }
}

pub(super) fn name(typed: &str) -> Result<String, Fault> {
    let name: String = tidy(&typed.replace('\u{A0}', " ")).nfc().collect();
    if name.is_empty() {
        Err(Fault::new("a pupil's name is empty", "write it in, or take it out"))
    } else if name.chars().count() > limits::NAME {
        let cause =
            format!("{} is longer than the limit of {} characters", quote(&name), limits::NAME);
        Err(Fault::new(cause, "give each pupil a line of their own"))
    } else if name.contains(char::is_control) {
        Err(Fault::new(format!("{} holds a control character", quote(&name)), "take it out"))
    } else {
        Ok(name)
    }
}

fn file(table: &Table, value: Value, column: Option<&str>) -> Result<Vec<String>, Fault> {
    let (path, inputs) = (value.file()?, &value.reader.inputs);
    inputs.borrow_mut().class_file = Some(path.clone());
    let bytes = value.reader.loader.read(&path, limits::SPEC_BYTES)?;
    let list = decode(&bytes).and_then(|text| ClassList::read(&path, &text, column));
    let list = list.map_err(|fault| fault.told_of(&path))?;
    list.warning().into_iter().for_each(|warning| table.warn(value, warning));
    Ok(inputs.borrow_mut().class_list.insert(list).names.clone())
}
