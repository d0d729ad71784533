//! Turning a table off without losing it: its lines become comments that say so.

use std::ops::Range;

use toml_edit::{Document, Item};

use super::{Change, changed, find, whole_lines};

fn mark(key: &str) -> String {
    format!("# ({key} is off) ")
}

pub fn off(text: &str, key: &str) -> Option<String> {
    let mut top = Document::parse(text).ok()?.into_item();
    let Some(item) = find(&mut top, &[key]) else { return Some(text.into()) };
    let own = Vec::from_iter(spans(item).into_iter().map(|span| whole_lines(text, span)));
    let (mark, mut at) = (mark(key), 0);
    let lines = text.split_inclusive('\n').map(|line| {
        at += line.len();
        match line.strip_prefix(&mark) {
            _ if own.iter().any(|lines| lines.contains(&(at - 1))) => format!("{mark}{line}"),
            // An earlier table must not come back with this one.
            Some(earlier) => format!("# {earlier}"),
            None => line.into(),
        }
    });
    Some(lines.collect())
}

/// A table's heading and its values.
fn spans(item: &Item) -> Vec<Range<usize>> {
    let Some(table) = item.as_table() else { return Vec::from_iter(item.span()) };
    let heading = table.span().filter(|_| !table.is_implicit() && !table.is_dotted());
    let heading = heading.map(|span| span.start..span.start);
    heading.into_iter().chain(table.iter().flat_map(|(_, item)| spans(item))).collect()
}

pub fn on(text: &str, key: &str) -> Option<String> {
    let mark = mark(key);
    let lines = text.split_inclusive('\n').map(|line| line.strip_prefix(&mark).unwrap_or(line));
    let is_on = |text: &String| {
        let mut top = Document::parse(text).map(Document::into_item).unwrap_or_default();
        find(&mut top, &[key]).is_some_and(|item| item.as_bool() != Some(false))
    };
    let known = [text.into(), lines.collect()].into_iter().find(is_on);
    known.or_else(|| changed(text, &Change::to(key, serde_json::json!({}))))
}
