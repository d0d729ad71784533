//! A class, as teachers keep it: a count, a list, a text file or a spreadsheet's column.

use std::collections::{HashMap, HashSet};

use super::Spec;
use super::roster::{ClassList, name};
use crate::error::Fault;
use crate::files::text::decode;
use crate::keys::forms::*;
use crate::keys::{Form, Keys, Table, Takes, Value, keys};
use crate::limits;

/// They fill in the column, by which the file is then read.
fn rows() -> Keys<Option<String>> {
    keys! { Option<String> =>
        file "Class list" "" by_hand(NAMES_FILE).needed("class.csv");
        column "Column" "The heading of the column that has the names."
            Takes::value(Form::Text, |value| value.short_text()).common();
    }
}

pub fn forms() -> Takes<Spec> {
    let (count, list) = (whole_form(&(1..=limits::PUPILS)), Form::List { of: Form::Text.into() });
    by_hand(count).or(list).or(NAMES_FILE).or(rows().form())
}

/// The pupils' names, which are empty if the spec only counts them. Their file is noted in `spec`.
pub fn read(top: &Table, spec: &mut Spec) -> Option<Vec<String>> {
    let mut file = |table: &Table, value: Value, column: Option<&str>| {
        let path = spec.class_file.insert(value.file()?);
        let bytes = value.read(path, limits::SPEC_BYTES)?;
        let list = decode(&bytes).and_then(|text| ClassList::read(path, &text, column));
        let list = list.map_err(|fault| fault.told_of(path))?;
        list.warning().into_iter().for_each(|warning| table.warn(value, warning));
        Ok(spec.class_list.insert(list).names.clone())
    };
    let mut names = match top.get("pupils", |value| Ok(value.items()))? {
        _ if top.has_table("pupils") => {
            let table = top.table("pupils");
            table.require("file");
            let column = rows().read(&table);
            table.get("file", |value| file(&table, value, column.as_deref()))?
        }
        Some(0) => {
            let hint = "list their names, or give their number";
            top.refuse("pupils", Fault::new("`pupils` is empty", hint));
            return None;
        }
        Some(_) => top.list("pupils", limits::PUPILS, |value| name(&value.short_text()?)),
        None => top.get("pupils", |value| match value.short_text()?.parse::<f64>() {
            Ok(_) => Ok(vec![String::new(); value.number(1..=limits::PUPILS)?]),
            Err(_) => file(top, value, None),
        })?,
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
