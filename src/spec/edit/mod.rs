//! Changing a spec's values and keeping the rest of its text, comments and all.

mod list;
mod switch;

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value as Json;
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, RawString, Table, Value};

use crate::error::Fault;
use crate::keys::{Absent, Key};
use crate::limits;

/// A change to one key of a spec, for [`Spec::edit`](crate::Spec::edit).
///
/// As JSON it is `{"key": "section.0.count", "to": 12}`, where `to` may be any value.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Change {
    /// Dotted, such as `section.0.count`. The place after a list's last table adds one.
    key: String,
    /// `null` takes the key out.
    #[serde(default)]
    to: Json,
    /// In place of `to`, for a table in a list: the place of the one that it changes places with.
    swap: Option<usize>,
    /// In place of `to`, for a table that is on by being there. While off, it waits as comments.
    on: Option<bool>,
}

impl Change {
    /// Gives a dotted key a value. Figures alone are written as a number, and all else as text.
    pub fn set(key: &str, to: &str) -> Change {
        let number = to.parse::<u32>().ok().filter(|number| number.to_string() == to);
        Change::to(key, number.map_or(to.into(), Json::from))
    }

    /// Takes a dotted key out.
    pub fn remove(key: &str) -> Change {
        Change::to(key, Json::Null)
    }

    pub(crate) fn to(key: &str, to: impl Into<Json>) -> Change {
        Change { key: key.into(), to: to.into(), swap: None, on: None }
    }
}

pub fn apply(text: &str, changes: &[Change]) -> Result<String, Fault> {
    if changes.len() > limits::CHANGES {
        return Err(Fault::new("these are too many changes at once", "edit the spec as text"));
    }
    let after = changes.iter().try_fold(text.replace("\r\n", "\n"), |text, change| {
        let cause = || format!("`{}` cannot be changed in this spec as it is written", change.key);
        changed(&text, change).ok_or_else(|| Fault::new(cause(), "mend the spec's text"))
    })?;
    Ok(if text.contains("\r\n") { after.replace('\n', "\r\n") } else { after })
}

fn changed(text: &str, Change { key, to, swap, on }: &Change) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let path: Vec<&str> = key.split('.').collect();
    if path.len() > 8 {
        return None;
    }
    if let &Some(on) = on {
        return if on { switch::on(text, key) } else { switch::off(text, key) };
    }
    match (swap, to) {
        (&Some(other), _) => exchange(document.as_item_mut(), &path, other)?,
        (None, Json::Null) => return Some(pruned(without(document, &path), &path)),
        (None, to) => set(document.as_item_mut(), &path, 0, value(to)?)?,
    }
    Some(document.to_string())
}

fn value(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(switch) => (*switch).into(),
        Json::Number(number) => {
            number.as_i64().map(Value::from).or(number.as_f64().map(Value::from))?
        }
        Json::String(text) => text.into(),
        Json::Array(items) => items.iter().map(value).collect::<Option<Value>>()?,
        Json::Object(entries) => {
            let entries = entries.iter().map(|(key, json)| Some((key, value(json)?)));
            entries.collect::<Option<InlineTable>>()?.into()
        }
    })
}

/// The last step of a path as the spec has typed it, or else as it is.
fn spelling(parent: &Item, path: &[&str]) -> String {
    let (name, key) = (path[path.len() - 1], Key::at(&path.join(".")));
    let mut typed = parent.as_table_like().into_iter().flat_map(|table| table.iter());
    let found = typed.find(|(typed, _)| key.is_some_and(|key| key.is_spelt(typed)));
    found.map_or(name, |(typed, _)| typed).into()
}

/// What the last step of a path leads to.
fn child<'a>(parent: &'a mut Item, path: &[&str]) -> Option<&'a mut Item> {
    if parent.is_array() || parent.is_array_of_tables() {
        return parent.get_mut(path.last()?.parse::<usize>().ok()?);
    }
    let name = spelling(parent, path);
    parent.as_table_like_mut()?.get_mut(&name).filter(|item| !item.is_none())
}

fn find<'a>(top: &'a mut Item, path: &[&str]) -> Option<&'a mut Item> {
    (1..=path.len()).try_fold(top, |item, depth| child(item, &path[..depth]))
}

/// `parent` is where the first `depth` steps of the path lead.
fn set(parent: &mut Item, path: &[&str], depth: usize, new: Value) -> Option<()> {
    let (here, rest) = path.split_at(depth + 1);
    let wants_list = rest.first().is_some_and(|step| step.parse::<usize>().is_ok());
    let can_hold = |item: &Item| match wants_list {
        true => item.is_array_of_tables() || item.is_array(),
        false => item.is_table_like(),
    };
    match child(parent, here) {
        Some(item) if !rest.is_empty() && can_hold(item) => return set(item, path, depth + 1, new),
        Some(Item::Value(old)) if rest.is_empty() && !new.is_inline_table() => {
            let decor = old.decor().clone();
            *old = list::with_remarks(old, &new).unwrap_or(new);
            *old.decor_mut() = decor;
            return Some(());
        }
        // A value such as `cover = true` becomes a table on its own line, where its comments are.
        Some(Item::Value(old)) if !wants_list => {
            let decor = old.decor().clone();
            *old = if rest.is_empty() { new.clone() } else { InlineTable::new().into() };
            *old.decor_mut() = decor;
        }
        _ if rest.is_empty() => return add(parent, here, new.clone().into()),
        _ if wants_list => add(parent, here, ArrayOfTables::new().into())?,
        _ => add(parent, here, InlineTable::new().into())?,
    }
    if rest.is_empty() { Some(()) } else { set(child(parent, here)?, path, depth + 1, new) }
}

fn add(parent: &mut Item, path: &[&str], item: Item) -> Option<()> {
    let name = spelling(parent, path);
    let item = match item {
        Item::Value(Value::InlineTable(table)) if !parent.is_value() => {
            let mut table = table.into_table();
            // In the order of the forms, not of the alphabet.
            let keys = Key::at(&path.join(".")).map_or(&[][..], Key::keys);
            let place = |name: &str| keys.iter().position(|key| key.name == name);
            table.sort_values_by(|a, _, b, _| place(a).cmp(&place(b)));
            table.set_implicit(!is_switch(path));
            table.into()
        }
        other => other,
    };
    let is_next = |length: usize| name.parse() == Ok(length);
    match parent {
        Item::ArrayOfTables(tables) if is_next(tables.len()) => {
            tables.push(item.into_table().ok()?)
        }
        Item::Value(Value::Array(items)) if is_next(items.len()) => {
            items.push(item.into_value().ok()?)
        }
        _ => drop(parent.as_table_like_mut()?.insert(&name, item)),
    }
    Some(())
}

/// Whether a table means something by being there, even if it is empty.
fn is_switch(path: &[&str]) -> bool {
    path.last().is_some_and(|last| last.parse::<usize>().is_ok())
        || Key::at(&path.join(".")).is_some_and(|key| key.absent == Absent::Off)
}

fn without(mut document: DocumentMut, path: &[&str]) -> String {
    let before = document.to_string();
    let Some(parent) = find(document.as_item_mut(), &path[..path.len() - 1]) else { return before };
    let (name, is_inline) = (spelling(parent, path), parent.is_value());
    let mut kept = String::new();
    match child(parent, path) {
        None => return before,
        Some(Item::Value(_)) if !is_inline => return without_line(&before, path).unwrap_or(before),
        Some(Item::Table(table)) => kept = remarks_apart(table),
        Some(_) => {}
    }
    match (parent, name.parse::<usize>()) {
        (Item::ArrayOfTables(tables), Ok(at)) => drop(tables.remove(at)),
        (Item::Value(Value::Array(items)), Ok(at)) => drop(items.remove(at)),
        (parent, _) => drop(parent.as_table_like_mut().map(|table| table.remove(&name))),
    }
    let after = document.to_string();
    // The texts part where the table stood.
    let pairs = before.lines().zip(after.split_inclusive('\n'));
    let same = pairs.take_while(|(a, b)| *a == b.trim_end_matches('\n'));
    let (head, tail) = after.split_at(same.map(|(_, line)| line.len()).sum());
    format!("{head}{kept}{tail}")
}

/// The comments above a table that an empty line parts from it. They are not about the table.
fn remarks_apart(table: &Table) -> String {
    let above = table.decor().prefix().and_then(RawString::as_str).unwrap_or_default();
    let apart = above.rsplit_once("\n\n").map_or("", |(apart, _)| apart).trim_start();
    if apart.contains('#') { format!("{apart}\n\n") } else { String::new() }
}

/// The lines above a key stay. Its own goes, or becomes a comment if it ends in one.
fn without_line(text: &str, path: &[&str]) -> Option<String> {
    let mut item = toml_edit::Document::parse(text).ok()?.into_item();
    let span = find(&mut item, path)?.span()?;
    let Range { start, end } = whole_lines(text, span.clone());
    let is_list = text[span.clone()].starts_with('[');
    let has_remark = text[if is_list { span.start } else { span.end }..end].contains('#');
    let lines = text[start..end].lines().filter(|_| has_remark);
    let remark = String::from_iter(lines.map(|line| format!("# {line}\n")));
    Some(format!("{}{remark}{}", &text[..start], &text[end..]))
}

fn whole_lines(text: &str, span: Range<usize>) -> Range<usize> {
    let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    start..text[span.end..].find('\n').map_or(text.len(), |newline| span.end + newline + 1)
}

/// A table that has lost its last key goes too, unless that would change the book.
fn pruned(text: String, path: &[&str]) -> String {
    let parent = &path[..path.len() - 1];
    let Ok(mut document) = text.parse::<DocumentMut>() else { return text };
    let is_empty = |item: &mut Item| item.as_table_like().is_some_and(|table| table.is_empty());
    match !parent.is_empty() && find(document.as_item_mut(), parent).is_some_and(is_empty) {
        true if !is_switch(parent) => pruned(without(document, parent), parent),
        _ => text,
    }
}

fn exchange(top: &mut Item, path: &[&str], other: usize) -> Option<()> {
    let (own, list) = path.split_last()?;
    let (own, list) = (own.parse::<usize>().ok()?, find(top, list)?);
    let (mut a, mut b) = (list.get(own)?.clone(), list.get(other)?.clone());
    if let (Item::Table(a), Item::Table(b)) = (&mut a, &mut b) {
        // Each takes its own comment along, and leaves what stands apart above it.
        let parts = |table: &Table| {
            let above = table.decor().prefix().and_then(RawString::as_str).unwrap_or_default();
            let blank = above.rfind("\n\n").map(|at| at + 2);
            let (apart, own) =
                above.split_at(blank.unwrap_or(usize::from(above.starts_with('\n'))));
            (table.position(), apart.to_string(), own.to_string())
        };
        let (of_a, of_b) = (parts(a), parts(b));
        for (table, place, own) in [(a, &of_b, &of_a.2), (b, &of_a, &of_b.2)] {
            table.set_position(place.0);
            table.decor_mut().set_prefix(format!("{}{own}", place.1));
        }
    }
    *list.get_mut(own)? = b;
    *list.get_mut(other)? = a;
    Some(())
}
